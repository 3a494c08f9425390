package ctldsim.commands.scancel;

import com.google.common.collect.ImmutableMap;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.Controller;
import ctldsim.controller.admin.JobChoice;
import ctldsim.controller.admin.JobSignals;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** One run of scancel: it picks its victims, and then signals each. */
final class Cancellation {
  /** scancel exits with the low byte of the highest number among Slurm's errors. */
  private static final ImmutableMap<SlurmError, Integer> ERROR_NUMBERS =
      ImmutableMap.of(
          CommandRun.UNREACHABLE, 1800,
          SlurmError.ACCESS_DENIED, 2002,
          SlurmError.INVALID_JOB_ID, 2017,
          AdminErrors.NO_SCRIPT, 2019,
          AdminErrors.NOT_NOW, 2020,
          AdminErrors.ALREADY_DONE, 2021);

  private static final int TRIES = 10;
  private static final long FIRST_PAUSE = 5;

  private final CommandRun run;
  private final ScancelOptions options;
  private final int signal;
  private int unanswered;
  private int highestError;

  Cancellation(CommandRun run, ScancelOptions options) {
    this.run = run;
    this.options = options;
    this.signal = options.signal.orElse(ExitStatus.SIGKILL);
  }

  void begin() {
    if (options.onlyCancelsJobsById()) {
      signalAll(options.named);
      return;
    }
    run.callController(
        controller -> signalAll(pick(controller.context().jobs())),
        refusal -> {
          throw CommandFailure.plain(1, "slurm_load_jobs error: " + refusal.error().text());
        });
  }

  /** Pending jobs come first, so that none starts in the place of one that was cancelled. */
  private List<Victim> pick(JobTable jobs) {
    List<Victim> pending = new ArrayList<>();
    List<Victim> running = new ArrayList<>();
    for (Victim named : options.named.isEmpty() ? everyJob(jobs) : options.named) {
      List<Job> active =
          named.jobs().recordsIn(jobs).stream().filter(job -> !job.status().isFinished()).toList();
      if (active.isEmpty()) {
        reportGone(named);
      }
      for (Job job : active) {
        if (options.filters.pass(job)
            && (named.step().isEmpty() || job.status().holdsResources())) {
          (job.status().isPending() ? pending : running)
              .add(Victim.within(job, named.jobs(), named.step()));
        }
      }
    }
    pending.addAll(running);
    if (pending.isEmpty() && options.verbosity > 0 && !options.filters.isEmpty()) {
      run.error("No active jobs match ALL job filters, including: " + options.filters.describe());
    }
    return pending;
  }

  private static List<Victim> everyJob(JobTable jobs) {
    return jobs.all().stream()
        .filter(job -> !job.status().isFinished())
        .map(job -> JobChoice.of(JobChoice.exactly(job).id()))
        .distinct()
        .map(choice -> new Victim(Long.toString(choice.id()), choice, OptionalInt.empty()))
        .toList();
  }

  private void reportGone(Victim victim) {
    highestError = Math.max(highestError, 1);
    if (options.verbosity >= 0) {
      String id = victim.step().isEmpty() ? "id " + victim.name() : "step id " + stepName(victim);
      run.error("Kill job error on job " + id + ": " + SlurmError.INVALID_JOB_ID.text());
    }
  }

  private void signalAll(List<Victim> victims) {
    unanswered = victims.size() + 1;
    for (Victim victim : victims) {
      if (options.verbosity > 0) {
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
    String whom = victim.step().isEmpty() ? kind + victim.name() : "step " + stepName(victim);
    run.info((options.signal.isEmpty() ? "Terminating " : "Signal " + signal + " to ") + whom);
  }

  private static String stepName(Victim victim) {
    return victim.name() + "." + victim.step().getAsInt();
  }

  /** A pending job cannot take a signal, so scancel tries again for a while. */
  private void attempt(Victim victim, int tries) {
    run.callController(
        controller -> {
          send(controller, victim);
          answered();
        },
        refusal -> {
          if (!refusal.error().equals(AdminErrors.NOT_NOW)) {
            refused(victim, refusal.error());
          } else if (tries < TRIES) {
            run.after(FIRST_PAUSE + tries - 1, () -> attempt(victim, tries + 1));
          } else {
            run.after(FIRST_PAUSE + tries - 1, () -> refused(victim, refusal.error()));
          }
        });
  }

  private void send(Controller controller, Victim victim) {
    JobSignals signals =
        new JobSignals(
            controller.context(), controller.ender(), controller.arrays(), controller.steps());
    if (victim.step().isEmpty()) {
      signals.signal(run.user(), victim.jobs(), signal, options.target());
      return;
    }
    for (Job job : victim.jobs().recordsIn(controller.context().jobs())) {
      signals.signalStep(run.user(), job, victim.step().getAsInt(), signal);
    }
  }

  /** That a job is gone is no error to someone who wanted it gone. */
  private void refused(Victim victim, SlurmError error) {
    boolean gone =
        error.equals(AdminErrors.ALREADY_DONE)
            || (error.equals(SlurmError.INVALID_JOB_ID) && victim.step().isEmpty());
    if (!gone || options.verbosity > 0) {
      String kind = victim.step().isEmpty() ? "job id " : "job step id ";
      run.error("Kill job error on " + kind + victim.name() + ": " + error.text());
    }
    if (!gone || signal != ExitStatus.SIGKILL) {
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
