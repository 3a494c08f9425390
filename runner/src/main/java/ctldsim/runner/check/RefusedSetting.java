package ctldsim.runner.check;

import ctldsim.common.conf.Remark;
import java.util.stream.Stream;

/** Settings with which Slurm does not work, and plugins that it does not come with. */
final class RefusedSetting {
  private RefusedSetting() {}

  static Stream<Finding> findIn(CheckedSite site) {
    return Stream.concat(
        site.remarks(Remark.Kind.FAULT)
            .map(remark -> finding("refused", Finding.Severity.ERROR, remark)),
        site.remarks(Remark.Kind.UNKNOWN_PLUGIN)
            .map(remark -> finding("unknown-plugin", Finding.Severity.WARNING, remark)));
  }

  private static Finding finding(String id, Finding.Severity severity, Remark remark) {
    String message = remark.subject() + (remark.subject().endsWith(".") ? "" : ".");
    return new Finding(id, severity, remark.location(), message, Finding.asFix(remark.cure()));
  }
}
