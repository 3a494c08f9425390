package ctldsim.commands.jobdata;

import ctldsim.common.conf.MemorySpec;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The lists of words in a job's record, and its reason. */
final class JobFlags {
  private final List<String> words = new ArrayList<>();

  private JobFlags() {}

  /** The base state, and then its flags. */
  static List<String> state(JobStatus job) {
    JobState held = job.isPending() ? job.heldState() : null;
    return new JobFlags()
        .add(job.state().name(), true)
        .add("COMPLETING", job.completing())
        .add("CONFIGURING", job.configuring())
        .add("POWER_UP_NODE", job.configuring() && job.powersUp())
        .add("STOPPED", job.stoppedBySignal())
        .add(String.valueOf(held), held != null)
        .words;
  }

  static List<String> flags(JobView view) {
    JobStatus job = view.status();
    JobRequest request = job.request();
    ResourceRequest asked = request.resources();
    Set<Submission.Given> given = request.submission().given();
    boolean hasRun = job.allocation() != null;
    boolean neverLookedAt = request.hold() && job.hold() != Hold.NONE;
    return new JobFlags()
        .add("KILL_INVALID_DEPENDENCY", Objects.equals(request.killOnInvalidDependency(), true))
        .add("NO_KILL_INVALID_DEPENDENCY", Objects.equals(request.killOnInvalidDependency(), false))
        .add("GRES_BINDING_ENFORCED", asked.enforceBinding())
        .add("SKIP_TRES_STRING_ACCOUNTING", hasRun && job.isFinished() && request.isBatch())
        .add("EXACT_TASK_COUNT_REQUESTED", asked.tasks() > 0)
        .add("EXACT_CPU_COUNT_REQUESTED", asked.cpusPerTask() > 0)
        .add("JOB_WAS_RUNNING", job.holdsResources() || job.completing())
        .add(
            "EXACT_MEMORY_REQUESTED",
            given.contains(Submission.Given.MEMORY) && view.memory().per() != MemorySpec.Per.GPU)
        .add("USING_DEFAULT_ACCOUNT", !given.contains(Submission.Given.ACCOUNT))
        .add("USING_DEFAULT_PARTITION", !given.contains(Submission.Given.PARTITION))
        .add("USING_DEFAULT_QOS", !given.contains(Submission.Given.QOS))
        .add("USING_DEFAULT_WCKEY", request.submission().text(StoredOption.WCKEY) == null)
        .add("DEPENDENT", view.dependency() != null || neverLookedAt)
        .add("PARTITION_ASSIGNED", !given.contains(Submission.Given.PARTITION))
        .add("EXPEDITED_REQUEUE", request.submission().text(StoredOption.EXPEDITED_REQUEUE) != null)
        .add("SPREAD_SEGMENTS", asked.topology().spreadSegments())
        .add("CONSOLIDATE_SEGMENTS", asked.topology().consolidateSegments())
        .add("JOB_IMPLICIT_MAX_NODES", !hasRun && asked.maxNodes() == 0 && asked.tasks() > 0)
        .words;
  }

  private JobFlags add(String word, boolean applies) {
    if (applies) {
      words.add(word);
    }
    return this;
  }

  /** The one word for a reason. Where squeue prints a sentence, that is the state's description. */
  static String reasonWord(JobView job) {
    return switch (job.reason().code()) {
      case NODES_UNAVAILABLE -> PendingReason.RESOURCES.text();
      case REQUIRED_NODE_NOT_AVAILABLE -> "ReqNodeNotAvail";
      case RAISED_SIGNAL -> "RaisedSignal";
      case RESERVATION_DELETED -> "ReservationDeleted";
      case GROUP_DENIED -> "AccountNotAllowed";
      case QOS_DENIED -> "QOSNotAllowed";
      case LAUNCH_FAILURE_LIMIT -> "JobHoldMaxRequeue";
      case LICENSES_INVALID -> PendingReason.HELD_BY_ADMIN.text();
      case REQUEUED_HELD, LAUNCH_FAILED -> PendingReason.HELD_BY_USER.text();
      default -> job.reason().withoutDetails().text();
    };
  }
}
