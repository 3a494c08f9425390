package ctldsim.commands.sacct;

import static com.google.common.base.Strings.nullToEmpty;

import ctldsim.commands.show.JobFiles;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.RecordedStep;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Exclusivity;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The values of sacct's fields that need a rule, for the table and for JSON alike. */
final class RecordText {
  static final String START_RECEIVED = "StartReceived";
  private static final String PARTITION_LIMIT = "Partition_Limit";

  private RecordText() {}

  /** A step that began on the node that failed never reported its exit. */
  static String exit(RecordRow row) {
    RecordedStep step = row.step();
    if (step == null) {
      return row.run().exit().toString();
    }
    boolean lost =
        step.state() == JobState.CANCELLED
            && step.step().nodes().get(0).equals(row.run().failedNode());
    return lost ? "" : step.exit().toString();
  }

  static String jobState(RecordRow row) {
    return state(row.run().state(), Optional.ofNullable(row.job().cancelledBy()));
  }

  static String state(String name, Optional<User> canceller) {
    return name.equals(JobState.CANCELLED.name())
        ? name + canceller.map(user -> " by " + user.uid()).orElse("")
        : name;
  }

  static String orStepStart(RecordRow row, long ofJob) {
    RecordedStep step = row.step();
    return row.query().style().moment(step == null ? ofJob : step.step().startTime());
  }

  static String limit(RecordRow row, LongFunction<String> finite) {
    if (row.awaitsPartitionLimit()) {
      return PARTITION_LIMIT;
    }
    long limit = row.job().timeLimit().orElseThrow();
    return limit == SlurmTime.INFINITE ? SlurmTime.padded(limit) : finite.apply(limit);
  }

  static String flags(@Nullable Allocation allocation) {
    return (allocation == null ? "" : flag(allocation.source()) + ",") + START_RECEIVED;
  }

  static String flag(Allocation.Source scheduler) {
    return switch (scheduler) {
      case SUBMISSION -> "SchedSubmit";
      case MAIN_SCHEDULER -> "SchedMain";
      case BACKFILL -> "SchedBackfill";
    };
  }

  static String nodes(RecordRow row) {
    Allocation allocation = row.job().allocation();
    return allocation == null ? "None assigned" : HostList.compressSorted(allocation.nodes());
  }

  static String overSubscribe(RecordRow row) {
    return row.job().oversubscribes() ? "YES" : "NO";
  }

  static String askedQos(RecordRow row) {
    if (!row.request().qosChoices().isEmpty()) {
      return stored(row, StoredOption.QOS);
    }
    return row.request().submission().given().contains(Submission.Given.QOS) ? row.run().qos() : "";
  }

  static String reservation(RecordRow row) {
    return row.job().allocation() == null ? "" : nullToEmpty(row.request().reservation());
  }

  static String input(RecordRow row) {
    return JobFiles.input(row.job(), row.query().options().expandsPatterns);
  }

  static String stored(RecordRow row, StoredOption option) {
    return nullToEmpty(row.request().submission().text(option));
  }

  static String extra(RecordRow row) {
    return row.query().conf().has(ConfWord.JOB_EXTRA) ? stored(row, StoredOption.EXTRA) : "";
  }

  static String layout(RecordedStep record) {
    return record.step().isNumbered() ? record.step().distribution().title() : "Unknown";
  }

  static String submitLine(RecordedStep record) {
    return record.step().isNumbered() ? record.step().request().submission().submitLine() : "";
  }

  static String exclusive(JobStatus job) {
    Allocation allocation = job.allocation();
    return (allocation == null ? Exclusivity.NO : allocation.exclusivity()).name();
  }

  static String deviceMemory(RecordRow row) {
    RecordedStep step = row.step();
    return step == null || step.deviceMemory().isEmpty()
        ? ""
        : "gres/gpumem=" + row.query().options().memory(step.deviceMemory().getAsLong());
  }

  static String comment(RecordRow row) {
    boolean stored = row.query().conf().has(ConfWord.JOB_COMMENT);
    return stored ? nullToEmpty(row.request().submission().comment()) : "";
  }
}
