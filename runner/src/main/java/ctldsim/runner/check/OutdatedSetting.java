package ctldsim.runner.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import ctldsim.common.conf.Outdated;
import ctldsim.common.conf.Remark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Settings that belong to another version of Slurm. */
final class OutdatedSetting {
  private OutdatedSetting() {}

  static Stream<Finding> findIn(CheckedSite site) {
    String slurm = "Slurm " + site.version().label();
    Map<List<String>, List<Outdated>> alike =
        site.config().outdated().stream()
            .collect(
                groupingBy(
                    setting -> List.of(setting.setting(), setting.cure()),
                    LinkedHashMap::new,
                    toList()));
    return Stream.concat(
        alike.values().stream().map(settings -> older(slurm, settings)),
        site.remarks(Remark.Kind.TOO_NEW).map(remark -> newer(slurm, remark)));
  }

  private static Finding older(String slurm, List<Outdated> settings) {
    Outdated first = settings.get(0);
    int others = settings.size() - 1;
    return new Finding(
        "outdated",
        first.refused() ? Finding.Severity.ERROR : Finding.Severity.NOTE,
        first.location(),
        first.setting()
            + (others == 0
                ? ""
                : ", here and on " + others + (others == 1 ? " more line," : " more lines,"))
            + " belongs to an older Slurm. "
            + slurm
            + (first.refused()
                ? " refuses to start with it; it is simulated as if it were fixed."
                : " still starts with it."),
        Finding.asFix(first.cure()));
  }

  private static Finding newer(String slurm, Remark remark) {
    return new Finding(
        "too-new",
        Finding.Severity.ERROR,
        remark.location(),
        slurm + " does not have " + remark.subject() + " yet, and refuses the file.",
        "Remove it, or upgrade Slurm");
  }
}
