package ctldsim.controller.license;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import java.util.List;

/**
 * Deals with the jobs that ask for licenses which a new slurm.conf has removed or lowered (scenario
 * licenses-that-are-gone-hold-a-job). Such a job is held now if it waits, and else when it is
 * requeued. One that runs, or is released, forgets the licenses that no longer exist.
 */
final class OutdatedLicenses {
  private final Context context;
  private final Licenses licenses;

  OutdatedLicenses(Context context, Licenses licenses) {
    this.context = context;
    this.licenses = licenses;
  }

  /** Looks at a job that a restart has brought. */
  void review(Job job) {
    if (job.status().holdsResources()) {
      forgetUnknown(job);
    } else {
      holdIfInvalid(job);
    }
  }

  /** The job is changed once the other listeners have heard of this change. */
  void jobChanged(Job job, JobChanged change) {

    if (change.cause() == JobCause.RELEASED) {
      context.timers().atEndOfSecond(Actor.CONTROLLER, () -> forgetUnknown(job));
    } else if (change.requeued() || change.cause() == JobCause.CLEANED_UP) {
      context.timers().atEndOfSecond(Actor.CONTROLLER, () -> holdIfInvalid(job));
    }
  }

  private void holdIfInvalid(Job job) {
    JobStatus status = job.status();
    if (!status.isPending()
        || status.completing()
        || status.hold() != Hold.NONE
        || licenses.canEverLend(job.request(), /* mayExceed= */ false)) {
      return;
    }
    String asked = String.valueOf(job.request().licenses());
    PendingReason reason = new PendingReason(ReasonCode.LICENSES_INVALID, asked);
    context
        .jobs()
        .change(
            job,
            status.toBuilder().hold(Hold.ADMIN).eligibleTime(Clock.UNSET).build(),
            JobCause.HELD);
    context
        .jobs()
        .setObstacle(
            job,
            new Obstacle(
                reason,
                () ->
                    "Licenses no longer has " + asked + ", so it is held until scontrol release"));
    context.log(status.logName() + " " + reason.text());
  }

  private void forgetUnknown(Job job) {
    String asked = Strings.nullToEmpty(job.request().licenses());
    List<String> items =
        Splitter.on(CharMatcher.anyOf(",;|")).omitEmptyStrings().splitToList(asked);
    List<String> existing =
        items.stream().filter(item -> licenses.exists(item.replaceFirst("[:=].*", ""))).toList();
    if (existing.size() < items.size()) {
      String known = String.join(asked.contains("|") ? "|" : ",", existing);
      JobRequest request = job.request().toBuilder().licenses(Strings.emptyToNull(known)).build();
      context
          .jobs()
          .change(
              job,
              job.status().toBuilder().request(request).build(),
              JobCause.UPDATED,
              "Licenses=" + known);
      context.passes().request();
    }
  }
}
