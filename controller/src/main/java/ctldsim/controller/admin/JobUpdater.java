package ctldsim.controller.admin;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.McsSettings;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobResizer;
import ctldsim.controller.sched.UnfitJobs;
import ctldsim.controller.state.Context;
import ctldsim.controller.submit.Submitter;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.McsLabels;
import ctldsim.protocol.job.Sizing;
import ctldsim.protocol.job.StoredOption;
import java.util.List;

/** Applies an update part by part. As in Slurm, the parts before a refusal stay. */
public final class JobUpdater {
  private final Context context;
  private final Submitter submitter;
  private final JobHolds holds;
  private final JobRanking ranking;
  private final TimeChanges times;
  private final SizeChanges sizes;
  private final Permissions permissions;

  public JobUpdater(
      Context context,
      Submitter submitter,
      JobHolds holds,
      JobRanking ranking,
      JobResizer resizer,
      Permissions permissions) {
    this.context = context;
    this.submitter = submitter;
    this.holds = holds;
    this.ranking = ranking;
    this.times = new TimeChanges(context, submitter, permissions);
    this.sizes = new SizeChanges(context, resizer, permissions);
    this.permissions = permissions;
  }

  /** Refuses a throttle for anything but a whole array. */
  public void checkTarget(JobRef choice, JobUpdate update) {
    JobLookup lookup = new JobLookup(context.jobs());
    boolean wholeArray = choice.tasks().isEmpty() && lookup.namesTasks(choice);
    if (update.throttle() != null && !wholeArray && !lookup.records(choice).isEmpty()) {
      throw new SlurmRefusal(
          AdminErrors.NOT_SUPPORTED, "Update of ArrayTaskThrottle is only allowed on ArrayJobId");
    }
  }

  /** Refuses what {@code user} may not even ask for. The submit plugins come after this. */
  public void authorize(User user, Job job, JobUpdate update) {
    permissions.requireOwnerOrOperator(user, job, SlurmError.INVALID_USER);
    boolean setsReboot = update.edit().stored().containsKey(StoredOption.REBOOT);
    if ((setsReboot || update.edit().stored().containsKey(StoredOption.ADMIN_COMMENT))
        && !permissions.isAdministrator(user)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
  }

  public void apply(User user, Job job, JobUpdate update) {
    permissions.requireOperatorIfExpediting(user, job);
    String label = update.edit().stored().get(StoredOption.MCS_LABEL);
    if (label != null) {
      relabel(job, label);
    }
    int nodesBefore = job.status().nodes().size();
    RequestEdit edit =
        job.status().holdsResources() ? sizes.apply(user, job, update.edit()) : update.edit();
    // Nodes that a job gives up wait for the next periodic pass (scenario shrink-frees-nodes).
    if (job.status().nodes().size() == nodesBefore) {
      context.passes().request();
    }
    if (update.throttle() != null) {
      setThrottle(job, update.throttle());
    }
    if (job.status().isFinished()) {
      if (update.throttle() == null) {
        throw new SlurmRefusal(SlurmError.JOB_FINISHED);
      }
      return;
    }

    editUntilRefused(job, UpdateOrder.beforeTimes(edit));
    times.update(user, job, update);
    rank(user, job, update);
    if (update.edit().stored().containsKey(StoredOption.REBOOT) && !job.status().isPending()) {
      throw new SlurmRefusal(AdminErrors.NOT_PENDING);
    }
    editUntilRefused(job, UpdateOrder.afterTimes(edit));
    if (update.specializes()) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
  }

  /** An empty label is the plugin's default. Without a plugin nothing changes. */
  private void relabel(Job job, String asked) {
    if (!job.status().isPending()) {
      throw new SlurmRefusal(AdminErrors.NOT_PENDING);
    }
    McsSettings mcs = context.conf().mcs();
    if (mcs.plugin() != McsSettings.Plugin.NONE) {
      String label = McsLabels.choose(job.request(), Strings.emptyToNull(asked), mcs);
      edit(
          job,
          RequestEditBuilder.builder()
              .words("MCSLabel=" + asked)
              .stored(ImmutableMap.of(StoredOption.MCS_LABEL, Strings.nullToEmpty(label)))
              .build());
    }
  }

  private void rank(User user, Job job, JobUpdate update) {
    if (update.priority() == null) {
      UnfitJobs.release(context.jobs(), job);
    }
    if (update.priority() != null && update.priority() == 0) {
      holds.hold(user, job, Hold.ADMIN);
    } else if (update.priority() != null) {
      ranking.setPriority(user, job, update.priority());
    }
    if (update.nice() != null) {
      ranking.setNice(user, job, update.nice());
    }
    if (update.siteFactor() != null) {
      ranking.setSiteFactor(user, job, update.siteFactor());
    }
    if (update.resetsAccrueTime()) {
      ranking.resetAccrueTime(job);
    }
  }

  /**
   * Applies the longest of {@code beginnings} that is accepted. It is applied in one piece, since
   * the job's totals follow from its keys together.
   */
  private void editUntilRefused(Job job, List<RequestEdit> beginnings) {
    SlurmRefusal earliest = null;
    for (RequestEdit beginning : Lists.reverse(beginnings)) {
      try {
        checkCounts(job, beginning);
        edit(job, beginning);
        break;
      } catch (SlurmRefusal refusal) {
        earliest = refusal;
      }
    }
    if (earliest != null) {
      if (earliest.error().equals(SlurmError.INVALID_TASK_COUNT)) {
        showCpusOfRefusedTasks(job, beginnings.get(beginnings.size() - 1));
      }
      throw earliest;
    }
  }

  /** NumTasks implies NumCPUs, which comes first (scenario update-of-num-nodes-to-all-or-none). */
  private static void showCpusOfRefusedTasks(Job job, RequestEdit edit) {
    Sizing sizing = job.status().sizing();
    Integer tasks = edit.tasks();
    if (sizing != null && tasks != null && tasks > 0 && edit.cpus() == null) {
      job.trial().sized(sizing.withCpus(tasks));
    }
  }

  private static void checkCounts(Job job, RequestEdit edit) {
    JobStatus status = job.status();
    Integer nodes = edit.minNodes();
    if (nodes != null && nodes == 0) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_COUNT);
    }
    if (edit.tasks() != null
        && status.isPending()
        && edit.tasks() < (nodes != null ? nodes : status.requested().nodes())) {
      throw new SlurmRefusal(SlurmError.INVALID_TASK_COUNT);
    }
  }

  private void setThrottle(Job job, int throttle) {
    ArrayPlace array = requireNonNull(job.status().array()).withThrottle(throttle);
    JobStatus next = job.status().toBuilder().array(array).build();
    context.jobs().change(job, next, JobCause.UPDATED, "ArrayTaskThrottle=" + throttle);
  }

  private void edit(Job job, RequestEdit edit) {
    RequestEditor editor = new RequestEditor(edit);
    String what = edit.words();
    JobRequest labelled = editor.withLabels(job.request());
    JobRequest resized = editor.withSize(labelled);
    if (!resized.equals(labelled) && job.status().holdsResources()) {
      throw new NotModelledException("changing a running job's memory or licenses (" + what + ")");
    }
    JobRequest next = editor.withTerms(resized);
    if (!next.equals(labelled) || edit.dependency() != null || edit.begin() != null) {
      if (!job.status().isPending()) {
        throw new SlurmRefusal(AdminErrors.NOT_PENDING);
      }
      requireKnownGres(next);
      submitter.revise(job, next, what);
    } else if (!next.equals(job.request())) {
      context
          .jobs()
          .change(job, job.status().toBuilder().request(next).build(), JobCause.UPDATED, what);
    }
  }

  /** For a new job, the submitting command checks this. */
  private void requireKnownGres(JobRequest request) {
    List<String> known = context.conf().list(ConfKey.GRES_TYPES);
    if (!request.resources().gres().stream().allMatch(gres -> known.contains(gres.name()))) {
      throw new SlurmRefusal(SlurmError.INVALID_GRES);
    }
  }
}
