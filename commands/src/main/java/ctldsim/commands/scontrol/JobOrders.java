package ctldsim.commands.scontrol;

import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.process.User;
import ctldsim.controller.Controller;
import ctldsim.controller.admin.JobChoice;
import ctldsim.controller.admin.JobHolds;
import ctldsim.controller.admin.JobRanking;
import ctldsim.controller.admin.JobRequeues;
import ctldsim.controller.admin.JobUpdate;
import ctldsim.controller.admin.JobUpdater;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** hold, uhold, release, requeue, requeuehold, top, and the update of jobs. */
final class JobOrders {
  private static final Pattern BY_NAME = Pattern.compile("(?i)(?:job)?name=(.*)");
  private static final Pattern SPECIAL_EXIT = Pattern.compile("(?i)state=(specialexit|se).*");
  private static final String AFTER_HOLD_ERROR = "slurm_suspend error";

  /** What these requests make of a controller that stays down. */
  private static final String NO_ANSWER = "Unexpected message received";

  private JobOrders() {}

  static void hold(ScontrolRun session, List<String> words, Hold hold) {
    changeHolds(session, words, (holds, job) -> holds.hold(session.run.user(), job, hold));
  }

  static void release(ScontrolRun session, List<String> words) {
    changeHolds(session, words, (holds, job) -> holds.release(session.run.user(), job));
  }

  private static void changeHolds(
      ScontrolRun session, List<String> words, BiConsumer<JobHolds, Job> order) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    session.call(
        controller -> {
          JobHolds holds = new JobHolds(controller.context(), controller.priorities());
          for (String word : words.subList(1, words.size())) {
            new JobLists(session, controller, JobLists.Kind.HOLD)
                .forEach(
                    idsToHold(session, controller, word),
                    choice -> {},
                    job -> order.accept(holds, job))
                .ifPresent(error -> session.fail(AFTER_HOLD_ERROR + ":" + error.text()));
          }
        },
        refusal -> {
          failFor(session, words.get(1));
          session.fail(AFTER_HOLD_ERROR + ":" + NO_ANSWER);
        });
  }

  /**
   * By name, started tasks are passed over, and any other started job is taken with a complaint.
   */
  private static List<String> idsToHold(ScontrolRun session, Controller controller, String word) {
    Matcher byName = BY_NAME.matcher(word);
    if (!byName.matches()) {
      return JobLists.idsIn(word);
    }
    List<Job> jobs =
        controller.context().jobs().all().stream()
            .filter(job -> job.request().name().equals(byName.group(1)))
            .filter(job -> job.status().isPending() || job.status().array() == null)
            .toList();
    if (jobs.stream().anyMatch(job -> job.status().holdsResources())) {
      session.fail(AFTER_HOLD_ERROR);
    }
    return jobs.stream().map(JobOrders::idOf).toList();
  }

  static void requeue(ScontrolRun session, List<String> words, JobRequeues.Afterwards asked) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    Predicate<String> incomplete = word -> Keywords.matches("i[ncomplete]", word);
    Predicate<String> specialExit = SPECIAL_EXIT.asMatchPredicate();
    boolean onlyIfRunning = words.stream().anyMatch(incomplete);
    JobRequeues.Afterwards afterwards =
        words.stream().anyMatch(specialExit) ? JobRequeues.Afterwards.SPECIAL_EXIT : asked;
    List<String> ids =
        words.stream()
            .skip(1)
            .dropWhile(incomplete.or(specialExit))
            .flatMap(word -> JobLists.idsIn(word).stream())
            .toList();
    session.call(
        controller -> {
          JobRequeues requeues = new JobRequeues(controller.context(), controller.requeuer());
          new JobLists(session, controller, JobLists.Kind.REQUEUE)
              .forEach(
                  ids,
                  choice -> {},
                  job -> requeues.requeue(session.run.user(), job, afterwards, onlyIfRunning));
        },
        refusal -> ids.forEach(id -> failFor(session, id)));
  }

  static void top(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, 1);
    session.call(
        controller -> {
          JobRanking ranking = new JobRanking(controller.context(), controller.priorities());
          new JobLists(session, controller, JobLists.Kind.UPDATE)
              .forEach(
                  Lists.reverse(JobLists.idsIn(words.get(1))),
                  choice -> {},
                  job -> ranking.moveToTop(session.run.user(), job));
        },
        refusal -> failFor(session, words.get(1)));
  }

  static void update(ScontrolRun session, List<String> words) {
    JobDraft draft = JobKeys.read(session.run, words);
    session.call(
        controller -> {
          Context context = controller.context();
          List<String> ids =
              draft.id == null ? idsByName(context, draft) : JobLists.idsIn(draft.id);
          JobUpdate update = draft.build(context);
          JobUpdater updater =
              new JobUpdater(context, controller.submitter(), controller.priorities());
          new JobLists(session, controller, JobLists.Kind.UPDATE)
              .forEach(
                  ids,
                  choice -> updater.checkTarget(choice, update),
                  job -> updater.update(session.run.user(), job, update));
        },
        refusal -> failFor(session, Objects.requireNonNullElse(draft.id, words.get(0))));
  }

  /** Without a JobId, JobName picks the jobs instead of renaming one. */
  private static List<String> idsByName(Context context, JobDraft draft) {
    User owner = draft.owner;
    List<String> ids =
        context.jobs().all().stream()
            .filter(job -> job.request().name().equals(draft.name))
            .filter(job -> owner == null || job.user().equals(owner))
            .map(JobOrders::idOf)
            .toList();
    if (ids.isEmpty()) {
      String whose = owner == null ? "" : "user ID " + owner.uid() + " and ";
      throw CommandFailure.error("No jobs with " + whose + "name '" + draft.name + "'");
    }
    return ids;
  }

  private static String idOf(Job job) {
    JobChoice choice = JobChoice.exactly(job);
    return choice.id()
        + (choice.tasks().isEmpty() ? "" : "_[" + Ranges.format(choice.tasks()) + "]");
  }

  private static void failFor(ScontrolRun session, String id) {
    session.fail(NO_ANSWER + " for job " + id);
  }
}
