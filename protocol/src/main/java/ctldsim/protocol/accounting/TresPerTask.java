package ctldsim.protocol.accounting;

import com.google.common.base.Splitter;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.job.Submission;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the items of {@code --tres-per-task}, such as {@code cpu=2,gres/gpu:1,license/cad:3}. */
public final class TresPerTask {
  private static final String LICENSE = TresNames.LICENSE;
  private static final Pattern LICENSE_ITEM =
      Pattern.compile(LICENSE + "([^:=]+)(?:[:=](\\d{1,9}))?");

  /** So many of a license for each task. */
  public record LicenseCount(String name, long count) {}

  private TresPerTask() {}

  public static boolean countsCpus(String item) {
    return item.matches("cpu[:=].*");
  }

  public static boolean namesGres(String item) {
    return item.startsWith("gres/") || item.startsWith("gres:");
  }

  public static Optional<LicenseCount> license(String item) {
    Matcher parts = LICENSE_ITEM.matcher(item);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String count = parts.group(2);
    return Optional.of(new LicenseCount(parts.group(1), count == null ? 1 : Long.parseLong(count)));
  }

  /**
   * Whether it names only CPUs, GRES and licenses of AccountingStorageTRES (scenario
   * licenses-for-each-task).
   */
  public static boolean isValidIn(Submission submission, SlurmConf conf) {
    String list = submission.tres().get("TresPerTask");
    return list == null
        || Splitter.on(',')
            .omitEmptyStrings()
            .splitToStream(list)
            .filter(item -> !countsCpus(item) && !namesGres(item))
            .allMatch(item -> license(item).filter(asked -> isTracked(asked, conf)).isPresent());
  }

  private static boolean isTracked(LicenseCount asked, SlurmConf conf) {
    return asked.count() == 0
        || TresNames.trackedBy(conf).contains(TresNames.canonical(LICENSE + asked.name()));
  }
}
