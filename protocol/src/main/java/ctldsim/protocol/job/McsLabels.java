package ctldsim.protocol.job;

import ctldsim.common.conf.McsSettings;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The labels of Multi-Category Security: which one a job gets, and when that keeps it apart. */
public final class McsLabels {
  private static final SlurmError INVALID = new SlurmError("Invalid mcs_label specified");

  private McsLabels() {}

  /**
   * The label of a job that shares its nodes only with jobs of which the same holds; for any other
   * job null (scenario mcs-labels-keep-jobs-apart).
   */
  public static @Nullable String onNodes(JobRequest job, SlurmConf conf) {
    boolean keepsApart =
        switch (conf.mcs().selection()) {
          case NEVER -> false;
          case ON_DEMAND -> asksToBeApart(job);
          case ALWAYS -> true;
        };
    return keepsApart ? job.submission().text(StoredOption.MCS_LABEL) : null;
  }

  public static boolean asksToBeApart(JobRequest job) {
    return job.resources().sharing() == ResourceRequest.Sharing.EXCLUSIVE_MCS;
  }

  /** A new job's request with the label that the plugin gives it. */
  public static JobRequest assign(JobRequest job, McsSettings mcs) {
    String label = choose(job, job.submission().text(StoredOption.MCS_LABEL), mcs);
    return label == null
        ? job
        : job.toBuilder().submission(job.submission().with(StoredOption.MCS_LABEL, label)).build();
  }

  /**
   * The label for a job that has {@code asked} for one or not. Refuses one that it may not have.
   */
  public static @Nullable String choose(JobRequest job, @Nullable String asked, McsSettings mcs) {
    if (asked == null && !mcs.enforced() && !asksToBeApart(job)) {
      return null;
    }
    return switch (mcs.plugin()) {
      case NONE, LABEL -> asked;
      case USER -> among(List.of(job.user().name()), asked);
      case ACCOUNT ->
          job.account() == null && asked == null
              ? null
              : among(Stream.ofNullable(job.account()).toList(), asked);
      case GROUP ->
          among(mcs.groups().stream().filter(group -> runsIn(job, group)).toList(), asked);
    };
  }

  private static boolean runsIn(JobRequest job, String group) {
    return job.group().name().equals(group) || job.user().isInAnyOf(List.of(group));
  }

  private static String among(List<String> allowed, @Nullable String asked) {
    return allowed.stream()
        .filter(label -> asked == null || asked.equals(label))
        .findFirst()
        .orElseThrow(() -> new SlurmRefusal(INVALID));
  }
}
