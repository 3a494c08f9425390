package ctldsim.commands.scontrol;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.Connection;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.process.User;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.admin.ChangeJobs;
import ctldsim.protocol.admin.HoldJobs;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.MoveJobsToTop;
import ctldsim.protocol.admin.NotifyJob;
import ctldsim.protocol.admin.ReleaseJobs;
import ctldsim.protocol.admin.RequeueJobs;
import ctldsim.protocol.admin.UpdateJobs;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * hold, uhold, release, requeue, requeuehold, suspend, resume, top, notify, and the update of jobs.
 */
final class JobOrders {
  private static final Pattern BY_NAME = Pattern.compile("(?i)(?:job)?name=(.*)");
  private static final Pattern SPECIAL_EXIT = Pattern.compile("(?i)state=(specialexit|se).*");
  private static final String AFTER_HOLD_ERROR = "slurm_suspend error";

  /** What these requests make of a controller that stays down. */
  private static final String NO_ANSWER = "Unexpected message received";

  private JobOrders() {}

  static void hold(ScontrolRun session, List<String> words, Hold hold) {
    changeHolds(session, words, jobs -> new HoldJobs(jobs, hold));
  }

  static void release(ScontrolRun session, List<String> words) {
    changeHolds(session, words, ReleaseJobs::new);
  }

  private static void changeHolds(
      ScontrolRun session, List<String> words, Function<JobRef, ChangeJobs> order) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    session.connect(
        controller -> {
          for (String word : words.subList(1, words.size())) {
            new JobLists(session, controller)
                .forEach(idsToHold(session, controller, word), order)
                // Its number is -1, which scontrol takes for no error here (lua-sees-every-field).
                .filter(error -> !error.equals(SlurmError.UNSPECIFIED))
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
  private static List<String> idsToHold(ScontrolRun session, Connection controller, String word) {
    Matcher byName = BY_NAME.matcher(word);
    if (!byName.matches()) {
      return JobLists.idsIn(word);
    }
    List<JobStatus> jobs =
        named(controller, byName.group(1))
            .filter(job -> job.isPending() || job.array() == null)
            .toList();
    if (jobs.stream().anyMatch(JobStatus::holdsResources)) {
      session.fail(AFTER_HOLD_ERROR);
    }
    return jobs.stream().map(JobOrders::idOf).toList();
  }

  static void requeue(ScontrolRun session, List<String> words, RequeueJobs.Afterwards asked) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    Predicate<String> incomplete = word -> Keywords.matches("i[ncomplete]", word);
    Predicate<String> specialExit = SPECIAL_EXIT.asMatchPredicate();
    boolean onlyIfRunning = words.stream().anyMatch(incomplete);
    RequeueJobs.Afterwards afterwards =
        words.stream().anyMatch(specialExit) ? RequeueJobs.Afterwards.SPECIAL_EXIT : asked;
    List<String> ids =
        words.stream()
            .skip(1)
            .dropWhile(incomplete.or(specialExit))
            .flatMap(word -> JobLists.idsIn(word).stream())
            .toList();
    session.connect(
        controller ->
            new JobLists(session, controller)
                .forEach(ids, jobs -> new RequeueJobs(jobs, afterwards, onlyIfRunning)),
        refusal -> ids.forEach(id -> failFor(session, id)));
  }

  /** An order that takes nothing but lists of jobs. */
  static void order(ScontrolRun session, List<String> words, Function<JobRef, ChangeJobs> order) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    List<String> ids =
        words.stream().skip(1).flatMap(word -> JobLists.idsIn(word).stream()).toList();
    session.connect(
        controller -> new JobLists(session, controller).forEach(ids, order),
        refusal -> ids.forEach(id -> failFor(session, id)));
  }

  static void top(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, 1);
    session.connect(
        controller ->
            new JobLists(session, controller)
                .forEach(Lists.reverse(JobLists.idsIn(words.get(1))), MoveJobsToTop::new),
        refusal -> failFor(session, words.get(1)));
  }

  static void notifyUser(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 2, Integer.MAX_VALUE);
    String lead = "job notify failure: ";
    JobRef job =
        JobRef.parseJob(words.get(1))
            .orElseThrow(
                () ->
                    CommandFailure.plain(1, "Invalid job_id " + words.get(1) + lead + "No error"));
    String text = String.join(" ", words.subList(2, words.size()));
    session.connect(lead, controller -> controller.ask(new NotifyJob(job.id(), text)));
  }

  static void update(ScontrolRun session, List<String> words) {
    JobDraft draft = JobKeys.read(session.run, words);
    session.connect(
        controller -> {
          List<String> ids =
              draft.id == null ? idsByName(controller, draft) : JobLists.idsIn(draft.id);
          JobUpdate update = draft.build(controller);
          if (ResizeScripts.changesSize(update.edit())) {
            requireOneRecord(controller, draft.id == null ? String.join(",", ids) : draft.id);
          }

          boolean refused =
              new JobLists(session, controller)
                  .forEach(ids, jobs -> new UpdateJobs(jobs, update))
                  .isPresent();
          if (!refused && ResizeScripts.areWantedBy(session.run, update.edit())) {
            List<Long> plain = ids.stream().map(Longs::tryParse).filter(Objects::nonNull).toList();
            controller.ask(FindJobs.of(plain)).stream()
                .map(JobView::status)
                .filter(JobStatus::holdsResources)
                .forEach(job -> ResizeScripts.write(session.run, job));
          }
        },
        refusal -> failFor(session, Objects.requireNonNullElse(draft.id, words.get(0))));
  }

  /**
   * scontrol itself refuses to change the nodes of several records at once (scenario
   * size-of-several-records-cannot-be-updated).
   */
  private static void requireOneRecord(Connection controller, String id) {
    JobRef ref =
        JobRef.parseSingle(id).orElseThrow(() -> CommandFailure.error("Invalid job ID " + id));
    if (ref.sluid() != null) {
      return;
    }
    long records = listed(controller).filter(ref.whole()::matches).count();
    if (records == 0) {
      throw CommandFailure.error(
          "Could not load state information for job "
              + id
              + ": "
              + SlurmError.INVALID_JOB_ID.text());
    } else if (records > 1 && ref.tasks().isEmpty()) {
      throw CommandFailure.error("Job resizing not supported for job arrays");
    }
  }

  /** Without a JobId, JobName picks the jobs instead of renaming one. */
  private static List<String> idsByName(Connection controller, JobDraft draft) {
    User owner = draft.owner;
    List<String> ids =
        named(controller, draft.edit.name())
            .filter(job -> owner == null || job.request().user().equals(owner))
            .map(JobOrders::idToUpdate)
            .toList();
    if (ids.isEmpty()) {
      String whose = owner == null ? "" : "user ID " + owner.uid() + " and ";
      throw CommandFailure.error("No jobs with " + whose + "name '" + draft.edit.name() + "'");
    }
    return ids;
  }

  private static Stream<JobStatus> named(Connection controller, @Nullable String name) {
    return listed(controller).filter(job -> job.request().name().equals(name));
  }

  private static Stream<JobStatus> listed(Connection controller) {
    return controller.ask(new ListJobs(JobQuery.ALL)).stream().map(JobView::status);
  }

  /** The tasks that still share a record go by that record's id. */
  private static String idToUpdate(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null || array.gathered()
        ? Long.toString(job.id())
        : array.arrayId() + "_" + array.task();
  }

  private static String idOf(JobStatus job) {
    JobRef choice = JobRef.exactly(job);
    return choice.id()
        + (choice.tasks().isEmpty() ? "" : "_[" + Ranges.format(choice.tasks()) + "]");
  }

  private static void failFor(ScontrolRun session, String id) {
    session.fail(NO_ANSWER + " for job " + id);
  }
}
