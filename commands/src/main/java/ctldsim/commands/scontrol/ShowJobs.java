package ctldsim.commands.scontrol;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.JobSelector;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.User;
import ctldsim.controller.Controller;
import ctldsim.controller.admin.JobChoice;
import ctldsim.controller.admin.Permissions;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Picks the jobs and steps that scontrol prints. */
final class ShowJobs {
  private static final String LOAD_ERROR = "slurm_load_jobs error: ";

  private ShowJobs() {}

  static void jobs(ScontrolRun session, Optional<String> id) {
    if (id.isPresent()) {
      JobChoice choice =
          JobChoice.parse(id.get())
              .filter(parsed -> parsed.tasks().length() <= 1)
              .orElseThrow(
                  () ->
                      CommandFailure.plain(
                          1, "scontrol_print_job error: " + SlurmError.INVALID_JOB_ID.text()));
      session.call(LOAD_ERROR, controller -> printChosen(session, controller, choice));
      return;
    }
    session.call(
        LOAD_ERROR,
        controller -> {
          List<Job> jobs =
              controller.context().jobs().all().stream()
                  .filter(job -> sees(session, controller, job))
                  .toList();
          jobs.forEach(job -> print(session, controller, job, job.status()));
          if (jobs.isEmpty()) {
            session.remark("No jobs in the system");
          }
        });
  }

  private static boolean sees(ScontrolRun session, Controller controller, Job job) {
    List<Partition> partitions = controller.context().partitions().named(job.status().partitions());
    return partitions.isEmpty() || partitions.stream().anyMatch(session::sees);
  }

  /** One waiting task is printed as if it had a record of its own. */
  private static void printChosen(ScontrolRun session, Controller controller, JobChoice choice) {
    JobTable table = controller.context().jobs();
    if (JobChoice.of(choice.id()).recordsIn(table).isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    List<Job> records =
        choice.recordsIn(table).stream()
            .sorted(
                Comparator.comparing((Job job) -> job.id() != choice.id())
                    .thenComparingLong(job -> -job.id()))
            .toList();
    for (Job job : records) {
      JobStatus status = job.status();
      ArrayPlace array = status.array();
      if (array != null && !choice.tasks().isEmpty()) {
        status = status.toBuilder().array(array.single(choice.tasks().get(0))).build();
      }
      print(session, controller, job, status);
    }
    if (records.isEmpty()) {
      session.fail("Job " + choice.id() + "_" + choice.tasks().get(0) + " not found");
    }
  }

  private static void print(ScontrolRun session, Controller controller, Job job, JobStatus status) {
    session.print(new JobRecord(controller, job, status).lines(session.details, session.oneLine));
  }

  static void steps(ScontrolRun session, Optional<String> id) {
    session.call(
        controller -> printSteps(session, controller, id),
        refusal -> {
          throw CommandFailure.error(
              "scontrol_print_step: slurm_get_job_steps("
                  + id.orElse("(null)")
                  + ") failed: "
                  + refusal.error().text());
        });
  }

  private static void printSteps(ScontrolRun session, Controller controller, Optional<String> id) {
    Optional<JobSelector> selector =
        id.map(
            text ->
                JobSelector.parse(text)
                    .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID)));
    JobTable table = controller.context().jobs();
    List<Job> jobs =
        selector.map(given -> JobChoice.of(given.id()).recordsIn(table)).orElseGet(table::all);
    if (selector.isPresent() && jobs.isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    int printed = 0;
    for (Job job : jobs) {
      // The extern step is the oldest, and the batch step the next.
      for (Step step :
          ImmutableList.sortedCopyOf(
              Comparator.comparingInt(Step::id), controller.steps().of(job.id()))) {
        if (selector.map(given -> given.matches(job.status(), step.suffix())).orElse(true)) {
          session.print(StepLines.lines(job.status(), step));
          printed++;
        }
      }
    }
    if (printed == 0) {
      id.ifPresentOrElse(
          text ->
              session.failOnStdout(
                  "Job step " + text + (text.contains(".") ? "" : ".") + " not found"),
          () -> session.remark("No job steps in the system"));
    }
  }

  static void completing(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 0, 0);
    session.call(
        LOAD_ERROR,
        controller -> {
          for (Job job : controller.context().jobs().all()) {
            JobStatus status = job.status();
            if (status.completing()) {
              List<String> nodes =
                  job.allocation().nodes().stream()
                      .filter(name -> controller.context().nodes().get(name).isCompleting())
                      .toList();
              session
                  .run
                  .stdout()
                  .line(
                      "JobId="
                          + job.id()
                          + " EndTime="
                          + JobTimeLines.moment(status.endTime())
                          + " CompletingTime="
                          + SlurmTime.padded(session.run.now() - status.endTime())
                          + " Nodes(COMPLETING)="
                          + HostList.compress(nodes)
                          + " ");
            }
          }
        });
  }

  static void writeScript(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, 3);
    if (Keywords.matches("config", words.get(1))) {
      throw new NotModelledException("scontrol write config");
    }
    if (!Keywords.matches("batch[_script]", words.get(1))) {
      throw CommandFailure.plain(1, "invalid write argument:" + words.get(1));
    }
    ScontrolRun.requireArguments(words, 2, 3);
    String file = words.size() > 3 ? words.get(3) : "slurm-" + words.get(2) + ".sh";
    session.call(
        "job script retrieval failed: ",
        controller -> {
          String script = scriptOf(session.run.user(), controller.context().jobs(), words.get(2));
          if (file.equals("-")) {
            session.run.stdout().write(script);
          } else {
            session.run.cluster().files().write(file, script);
            session.remark("batch script for job " + words.get(2) + " written to " + file);
          }
        });
  }

  private static String scriptOf(User user, JobTable jobs, String id) {
    Job job =
        JobChoice.parse(id)
            .flatMap(choice -> jobs.find(choice.id()))
            .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID));
    Permissions.requireOwner(user, job, SlurmError.INVALID_USER);
    if (job.request().work() instanceof BatchWork.Script script) {
      return script.text();
    }
    throw new SlurmRefusal(AdminErrors.NO_SCRIPT);
  }
}
