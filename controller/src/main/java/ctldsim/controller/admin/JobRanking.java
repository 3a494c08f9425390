package ctldsim.controller.admin;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableLongArray;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.StoredOption;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** Changes a job's place in the queue: its priority, its nice value, and {@code scontrol top}. */
public final class JobRanking {
  private final Context context;
  private final Priorities priorities;
  private final Permissions permissions;

  public JobRanking(Context context, Priorities priorities, Permissions permissions) {
    this.context = context;
    this.priorities = priorities;
    this.permissions = permissions;
  }

  /** An operator's value stays. An owner may only lower it, until it is next computed. */
  void setPriority(User user, Job job, long priority) {
    if (job.status().hold() != Hold.NONE) {
      throw new SlurmRefusal(AdminErrors.HELD);
    }
    if (priority == job.priority()) {
      return;
    }
    if (permissions.isOperator(user)) {
      JobRequest fixed =
          job.request().toBuilder().priority(OptionalLong.of(priority)).nice(0).build();
      rerank(job, fixed, "Priority=" + priority);
    } else if (priority < job.priority()) {
      context.jobs().setPriorities(job, ImmutableLongArray.of(priority));
      throw new SlurmRefusal(AdminErrors.PRIORITY_NOT_PERSISTENT);
    } else {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
  }

  /** A job whose priority was set by hand ignores it. */
  void setNice(User user, Job job, int nice) {
    if (nice == job.request().nice() || job.request().priority().isPresent()) {
      return;
    }
    if (nice < 0 && !permissions.isOperator(user)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    rerank(job, job.request().toBuilder().nice(nice).build(), "Nice=" + nice);
  }

  void setSiteFactor(User user, Job job, int factor) {
    if (!permissions.isOperator(user)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    RequestEdit edit =
        RequestEditBuilder.builder()
            .words("SiteFactor=" + factor)
            .stored(ImmutableMap.of(StoredOption.SITE_FACTOR, Integer.toString(factor)))
            .build();
    rerank(job, new RequestEditor(edit).withLabels(job.request()), edit.words());
  }

  void resetAccrueTime(Job job) {
    if (!job.status().isPending()) {
      throw new SlurmRefusal(AdminErrors.NOT_PENDING);
    }
    priorities.restartAge(job.status());
  }

  /**
   * Puts a job ahead of its owner's other jobs of the same partition, account and QOS. They pay for
   * what it gains, through their nice values.
   */
  public void moveToTop(User user, Job job) {
    if (!permissions.isOperator(user) && !context.conf().has(ConfWord.ENABLE_USER_TOP)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    permissions.requireOwnerOrOperator(user, job, SlurmError.ACCESS_DENIED);
    if (!job.status().isPending()) {
      throw new SlurmRefusal(AdminErrors.NOT_PENDING);
    }
    if (job.request().partitions().size() > 1) {
      throw new SlurmRefusal(SlurmError.PARTITION_CONFIGURATION);
    }
    if (job.status().hold() != Hold.NONE) {
      throw new SlurmRefusal(AdminErrors.HELD);
    }
    List<Job> rivals =
        context.jobs().inListOrder().stream().filter(other -> competes(other, job)).toList();
    long top = rivals.stream().mapToLong(Job::priority).reduce(job.priority(), Math::max);
    long gain = top - job.priority();
    addNice(job, -gain);
    for (int place = 0; place < rivals.size(); place++) {
      Job rival = rivals.get(place);
      long loss = Math.max(gain / (rivals.size() - place), rival.priority() - top + 1);
      addNice(rival, loss);
      gain -= loss;
    }
    context.passes().request();
  }

  private static boolean competes(Job other, Job job) {
    return other.id() != job.id()
        && other.status().isPending()
        && other.priority() > 1
        && other.user().equals(job.user())
        && other.request().partitions().equals(job.request().partitions())
        && Objects.equals(other.request().account(), job.request().account())
        && Objects.equals(other.request().qos(), job.request().qos());
  }

  private void addNice(Job job, long change) {
    int nice = Ints.saturatedCast(job.request().nice() + change);
    rerank(job, job.request().toBuilder().nice(nice).build(), "Nice=" + nice);
  }

  void rerank(Job job, JobRequest next, String what) {
    if (!next.equals(job.request())) {
      context
          .jobs()
          .change(job, job.status().toBuilder().request(next).build(), JobCause.UPDATED, what);
    }
    context.jobs().setPriorities(job, priorities.of(job.status()));
  }
}
