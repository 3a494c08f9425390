package ctldsim.runner.check;

import ctldsim.common.conf.Remark;
import ctldsim.runner.scenario.Condition;
import java.util.stream.Stream;

/** Settings that Slurm skips, corrects or reads otherwise than they look. */
final class IgnoredSetting {
  private static final String ID = "ignored-setting";
  private static final String FIX = "Correct the setting, or remove it";

  private IgnoredSetting() {}

  static Stream<Finding> findIn(CheckedSite site) {
    return Stream.concat(
        site.remarks(Remark.Kind.MISREAD).map(IgnoredSetting::silent),
        site.remarks(Remark.Kind.LOGGED).map(remark -> logged(site, remark)));
  }

  private static Finding silent(Remark remark) {
    return new Finding(
        ID,
        Finding.Severity.WARNING,
        remark.location(),
        remark.subject() + (remark.subject().endsWith("?") ? "" : "."),
        FIX);
  }

  private static Finding logged(CheckedSite site, Remark remark) {
    String line = (remark.subject().startsWith("warning: ") ? "" : "error: ") + remark.subject();
    return new Finding(
        ID,
        Finding.Severity.NOTE,
        remark.location(),
        "slurmctld does not take every setting as written, and logs \"" + line + "\".",
        FIX,
        () ->
            Stream.of(
                new Proof(site, "slurmctld logs a complaint as it starts")
                    .expect(Condition.logHas(line))));
  }
}
