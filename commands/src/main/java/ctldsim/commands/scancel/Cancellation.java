package ctldsim.commands.scancel;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.show.JobListing;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.JobUpdateBuilder;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.admin.SignalJobs;
import ctldsim.protocol.admin.UpdateJobs;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.StoredOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One run of scancel: it picks its victims, and then signals each. */
final class Cancellation {
  /** scancel exits with the low byte of the highest number among Slurm's errors. */
  private static final ImmutableMap<SlurmError, Integer> ERROR_NUMBERS =
      ImmutableMap.of(
          CommandRun.UNREACHABLE,
          1800,
          SlurmError.ACCESS_DENIED,
          2002,
          SlurmError.INVALID_JOB_ID,
          2017,
          AdminErrors.NO_SCRIPT,
          2019,
          AdminErrors.NOT_NOW,
          2020,
          AdminErrors.ALREADY_DONE,
          2021,
          AdminErrors.NOT_WHOLE_HET_JOB,
          2108);

  private static final int INVALID_USER_STATUS = 218;
  private static final int TRIES = 10;
  private static final long FIRST_PAUSE = 5;

  private final CommandRun run;
  private final ScancelOptions options;
  private final int signal;

  /**
   * With {@code --ctld} nothing is tried again, and a job that is refused does not change the
   * status.
   */
  private final boolean byController;

  private int unanswered;
  private int highestError;

  Cancellation(CommandRun run, ScancelOptions options) {
    this.run = run;
    this.options = options;
    this.byController = options.filters.areControllers;
    this.signal = options.signal.orElse(ExitStatus.SIGKILL);
  }

  void begin() {
    if (options.onlyCancelsJobsById()) {
      signalAll(options.named);
      return;
    }
    run.connect(
        controller -> signalAll(pick(controller)),
        refusal -> {
          throw CommandFailure.plain(1, "slurm_load_jobs error: " + refusal.error().text());
        });
  }

  /** Pending jobs come first, so that none starts in the place of one that was cancelled. */
  private List<Victim> pick(Connection controller) {
    List<Victim> pending = new ArrayList<>();
    List<Victim> running = new ArrayList<>();
    for (Victim victim : options.named) {
      List<JobStatus> active =
          ImmutableList.sortedCopyOf(
              Comparator.comparingLong(JobStatus::id),
              activeJobs(controller, JobQuery.of(victim.jobs())));
      if (active.isEmpty()) {
        reportGone(victim);
      }
      for (JobStatus job : active) {
        Optional<String> mismatch = options.filters.mismatch(job);
        if (mismatch.isPresent() && byController) {
          run.error(
              "Kill job error on job id "
                  + Victim.within(job, victim.jobs()).name()
                  + ": "
                  + mismatch.get()
                  + ": Cannot signal job");
        } else if (mismatch.isEmpty() && (!victim.isStep() || job.holdsResources())) {
          (job.isPending() ? pending : running).add(Victim.within(job, victim.jobs()));
        }
      }
    }
    if (options.named.isEmpty()) {
      for (JobStatus job : activeJobs(controller, JobQuery.ALL)) {
        if (options.filters.mismatch(job).isEmpty()) {
          (job.isPending() ? pending : running).add(Victim.within(job, JobRef.of(job.id())));
        }
      }
    }
    pending.addAll(running);
    Set<JobRef> picked = pending.stream().map(Victim::jobs).collect(Collectors.toSet());
    pending.removeIf(victim -> victim.leader().filter(picked::contains).isPresent());
    if (pending.isEmpty() && options.verbosity > 0 && !options.filters.isEmpty()) {
      run.error("No active jobs match ALL job filters, including: " + options.filters.describe());
    }
    return pending;
  }

  /** In the controller's order (scenario scancel-by-filter-follows-job-list). */
  private static List<JobStatus> activeJobs(Connection controller, JobQuery query) {
    return JobListing.orNone(controller, query).stream()
        .map(JobView::status)
        .filter(job -> !job.isFinished())
        .toList();
  }

  private void reportGone(Victim victim) {
    highestError = Math.max(highestError, byController ? 0 : 1);
    if (options.verbosity >= (byController ? 1 : 0)) {
      String id = victim.isStep() ? "step id " + victim.stepName() : "id " + victim.name();
      run.error("Kill job error on job " + id + ": " + SlurmError.INVALID_JOB_ID.text());
    }
  }

  private void signalAll(List<Victim> victims) {
    unanswered = victims.size() + 1;
    for (Victim victim : victims) {
      if (options.verbosity > 0 && !byController) {
        announce(victim);
      }
      attempt(victim, 1);
    }
    answered();
  }

  private void announce(Victim victim) {
    String kind =
        switch (options.target()) {
          case BATCH_SHELL -> "batch job ";
          case EVERYTHING -> "full job ";
          case NUMBERED_STEPS, ONE_STEP -> "job ";
        };
    String whom = victim.isStep() ? "step " + victim.stepName() : kind + victim.name();
    run.info((options.signal.isEmpty() ? "Terminating " : "Signal " + signal + " to ") + whom);
  }

  /** A pending job cannot take a signal, so scancel tries again for a while. */
  private void attempt(Victim victim, int tries) {
    run.connect(
        controller -> {
          leaveComment(controller, victim);
          controller.ask(
              new SignalJobs(
                  victim.jobs(), signal, options.target(), /* partsWaitingJob= */ byController));
          if (options.verbosity > 0 && byController) {
            announce(victim);
          }
          answered();
        },
        refusal -> {
          if (byController || !refusal.error().equals(AdminErrors.NOT_NOW)) {
            refused(victim, refusal.error());
          } else if (tries < TRIES) {
            run.after(FIRST_PAUSE + tries - 1, () -> attempt(victim, tries + 1));
          } else {
            run.after(FIRST_PAUSE + tries - 1, () -> refused(victim, refusal.error()));
          }
        });
  }

  /**
   * Whoever may not leave the comment may not cancel with it. Other refusals are the signal's too.
   */
  private void leaveComment(Connection controller, Victim victim) {
    String comment = options.adminComment;
    if (comment == null) {
      return;
    }
    RequestEdit edit =
        RequestEditBuilder.builder()
            .words("AdminComment=" + comment)
            .stored(ImmutableMap.of(StoredOption.ADMIN_COMMENT, comment))
            .build();
    try {
      controller.ask(new UpdateJobs(victim.jobs(), JobUpdateBuilder.builder().edit(edit).build()));
    } catch (SlurmRefusal refusal) {
      if (refusal.error().equals(SlurmError.ACCESS_DENIED)) {
        throw CommandFailure.error(INVALID_USER_STATUS, SlurmError.INVALID_USER.text());
      }
    }
  }

  /** That a job is gone is no error to someone who wanted it gone. */
  private void refused(Victim victim, SlurmError error) {
    boolean gone =
        error.equals(AdminErrors.ALREADY_DONE)
            || (error.equals(SlurmError.INVALID_JOB_ID) && !victim.isStep());
    if (!gone || options.verbosity > 0) {
      String kind = victim.isStep() ? "job step id " : "job id ";
      run.error("Kill job error on " + kind + victim.name() + ": " + error.text());
    }
    if (byController
        ? error.equals(CommandRun.UNREACHABLE)
        : !gone || signal != ExitStatus.SIGKILL) {
      highestError = Math.max(highestError, ERROR_NUMBERS.getOrDefault(error, 1));
    }
    answered();
  }

  private void answered() {
    unanswered--;
    if (unanswered == 0) {
      run.exit(highestError);
    }
  }
}
