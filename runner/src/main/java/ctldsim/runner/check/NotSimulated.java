package ctldsim.runner.check;

import ctldsim.common.conf.Remark;
import java.util.stream.Stream;

/** Settings that Slurm obeys and the simulator does not. */
final class NotSimulated {
  private NotSimulated() {}

  static Stream<Finding> findIn(CheckedSite site) {
    return site.remarks(Remark.Kind.NOT_MODELLED)
        .map(
            remark ->
                new Finding(
                    "not-simulated",
                    Finding.Severity.NOTE,
                    remark.location(),
                    remark.subject() + ".",
                    "Change nothing, but allow for it when you read a simulation's results"));
  }
}
