package ctldsim.commands.scontrol;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.Connection;
import ctldsim.commands.jobdata.JobData;
import ctldsim.commands.jobdata.StepData;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.show.JobListing;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.FetchBatchScript;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.step.ListSteps;
import ctldsim.protocol.step.StepView;
import java.util.List;
import java.util.Optional;

/** Picks the jobs and steps that scontrol prints. */
final class ShowJobs {
  private static final String LOAD_ERROR = "slurm_load_jobs error: ";

  private ShowJobs() {}

  static void jobs(ScontrolRun session, Optional<String> id) {
    JobQuery query =
        new JobQuery(id.map(ShowJobs::parseJob).orElse(null), session.all, session.details);
    session.connect(
        LOAD_ERROR,
        controller ->
            session
                .format()
                .ifPresentOrElse(
                    format -> jobData(session, controller, query).print(session.run, format),
                    () -> printJobs(session, controller.ask(new ListJobs(query)), id)));
  }

  private static JobRef parseJob(String id) {
    return JobRef.parseJob(id)
        .filter(ref -> ref.tasks().length() <= 1)
        .orElseThrow(
            () ->
                CommandFailure.plain(
                    1, "scontrol_print_job error: " + SlurmError.INVALID_JOB_ID.text()));
  }

  /** As data, one task brings its whole array, and an unknown job is no error. */
  private static DataAnswer jobData(ScontrolRun session, Connection controller, JobQuery query) {
    SlurmConf conf = controller.ask(new ShowConfig()).slurm();
    JobRef named = query.job();
    if (named == null) {
      return JobData.answer(
          conf, controller.ask(new ListJobs(query.withDetails(true))), session.run.now());
    }
    return JobData.answerById(
        conf, JobListing.orNone(controller, JobQuery.of(named.whole()).withDetails(true)));
  }

  private static void printJobs(ScontrolRun session, List<JobView> jobs, Optional<String> id) {
    Optional<JobRef> named = id.map(ShowJobs::parseJob);
    for (JobView job : jobs) {
      JobView shown = named.map(ref -> withNamedTask(job, ref)).orElse(job);
      session.print(new JobRecord(shown, session.style).lines(session.details, session.oneLine));
    }
    if (jobs.isEmpty()) {
      id.ifPresentOrElse(
          text -> session.fail("Job " + text + " not found"),
          () -> session.remark("No jobs in the system"));
    }
  }

  /** One waiting task is printed as if it had a record of its own. */
  private static JobView withNamedTask(JobView job, JobRef named) {
    ArrayPlace array = job.status().array();
    return array == null || named.tasks().isEmpty()
        ? job
        : job.withTasks(array.single(named.tasks().get(0)));
  }

  static void steps(ScontrolRun session, Optional<String> id) {
    session.connect(
        controller -> {
          JobQuery query = id.map(ShowJobs::parseStep).map(JobQuery::of).orElse(JobQuery.ALL);
          session
              .format()
              .ifPresentOrElse(
                  format -> stepData(session, controller, query).print(session.run, format),
                  () -> printSteps(session, controller.ask(new ListSteps(query)), id));
        },
        refusal -> {
          throw CommandFailure.error(
              "scontrol_print_step: slurm_get_job_steps("
                  + id.orElse("(null)")
                  + ") failed: "
                  + refusal.error().text());
        });
  }

  private static JobRef parseStep(String id) {
    return JobRef.parseSingle(id).orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID));
  }

  private static DataAnswer stepData(ScontrolRun session, Connection controller, JobQuery query) {
    SlurmConf conf = controller.ask(new ShowConfig()).slurm();
    return StepData.answer(conf, JobListing.stepsOrNone(controller, query), session.run.now());
  }

  private static void printSteps(ScontrolRun session, List<StepView> steps, Optional<String> id) {
    steps.forEach(step -> session.print(StepLines.lines(step, session.style)));
    if (steps.isEmpty()) {
      id.ifPresentOrElse(
          text ->
              session.failOnStdout(
                  "Job step " + text + (text.contains(".") ? "" : ".") + " not found"),
          () -> session.remark("No job steps in the system"));
    }
  }

  static void completing(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 0, 0);
    session.connect(
        LOAD_ERROR,
        controller ->
            controller.ask(new ListJobs(JobQuery.ALL)).stream()
                .filter(job -> job.status().completing())
                .forEach(job -> session.run.stdout().line(completingLine(job, session))));
  }

  private static String completingLine(JobView job, ScontrolRun session) {
    long end = job.status().endTime();
    return "JobId="
        + job.id()
        + " EndTime="
        + session.style.moment(end)
        + " CompletingTime="
        + SlurmTime.padded(session.run.now() - end)
        + " Nodes(COMPLETING)="
        + HostList.compress(job.completingNodes())
        + " ";
  }

  /**
   * A refusal leaves the exit status at 0, as commands/operators-change-the-jobs-of-others shows.
   */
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
    session.connect(
        controller -> {
          JobRef job =
              JobRef.parseJob(words.get(2))
                  .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID));
          String script = controller.ask(new FetchBatchScript(job));
          if (file.equals("-")) {
            session.run.stdout().write(script);
          } else {
            session.run.openFile(file, /* append= */ false).write(script);
            session.remark("batch script for job " + words.get(2) + " written to " + file);
          }
        },
        refusal ->
            session.run.stderr().line("job script retrieval failed: " + refusal.error().text()));
  }
}
