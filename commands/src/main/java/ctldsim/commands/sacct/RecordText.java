package ctldsim.commands.sacct;

import static com.google.common.base.Strings.nullToEmpty;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.controller.slurmdbd.StepRecord;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.NodeClaim;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The values of those of sacct's fields that take a rule to work out. */
final class RecordText {
  private static final String PARTITION_LIMIT = "Partition_Limit";

  private RecordText() {}

  /** A step that began on the node that failed never reported its exit. */
  static String exit(RecordRow row) {
    StepRecord step = row.step();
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

  static String stepStart(StepRecord step) {
    return SlurmTime.moment(step.step().startTime());
  }

  static String limit(RecordRow row, LongFunction<String> finite) {
    if (row.awaitsPartitionLimit()) {
      return PARTITION_LIMIT;
    }
    long limit = row.job().timeLimit().orElseThrow();
    return limit == SlurmTime.INFINITE ? SlurmTime.padded(limit) : finite.apply(limit);
  }

  static String flags(@Nullable Allocation allocation) {
    if (allocation == null) {
      return "StartReceived";
    }
    return switch (allocation.source()) {
      case SUBMISSION -> "SchedSubmit,StartReceived";
      case MAIN_SCHEDULER -> "SchedMain,StartReceived";
      case BACKFILL -> "SchedBackfill,StartReceived";
    };
  }

  static String exclusive(@Nullable Allocation allocation) {
    return switch (allocation == null ? NodeClaim.OWN_CPUS : allocation.claim()) {
      case WHOLE_NODES -> "NODE";
      case USER_NODES -> "USER";
      case OWN_CPUS, SHARED_CPUS -> "NO";
    };
  }

  static String deviceMemory(RecordRow row) {
    StepRecord step = row.step();
    return step == null || step.deviceMemory().isEmpty()
        ? ""
        : "gres/gpumem=" + row.query().options().memory(step.deviceMemory().getAsLong());
  }

  static String comment(RecordRow row) {
    boolean stored = row.query().conf().has(ConfWord.JOB_COMMENT);
    return stored ? nullToEmpty(row.request().submission().comment()) : "";
  }
}
