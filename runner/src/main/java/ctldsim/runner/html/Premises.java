package ctldsim.runner.html;

import static java.util.stream.Collectors.joining;

import ctldsim.common.error.Notice;
import ctldsim.common.version.SlurmVersion;
import java.util.Collection;
import java.util.List;

/**
 * What a result rests on. A page is read without its terminal, so it must say this itself.
 *
 * @param slurm the version, or the several that are compared
 * @param overrides the options that changed the result, as they were typed
 */
public record Premises(String slurm, List<String> overrides, List<ShownNotice> notices) {
  /** A notice as the terminal words it. */
  public record ShownNotice(Notice.Level level, String place, String text) {}

  public static Premises of(
      Collection<SlurmVersion> versions, List<String> overrides, List<Notice> notices) {
    return new Premises(
        versions.stream().distinct().map(SlurmVersion::label).collect(joining(" and ")),
        overrides,
        notices.stream()
            .map(
                notice ->
                    new ShownNotice(
                        notice.level(),
                        notice.location() == null ? "" : notice.location().toString(),
                        notice.text()))
            .distinct()
            .toList());
  }
}
