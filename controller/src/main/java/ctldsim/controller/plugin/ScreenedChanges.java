package ctldsim.controller.plugin;

import ctldsim.common.process.User;
import ctldsim.controller.admin.JobUpdater;
import ctldsim.controller.job.Job;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.JobUpdateBuilder;
import ctldsim.protocol.plugin.LuaConstants;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Shows the plugins each update of a job. To them a hold and a release are updates too. */
public final class ScreenedChanges {
  private final SubmitPlugins plugins;
  private final JobUpdater updater;

  public ScreenedChanges(SubmitPlugins plugins, JobUpdater updater) {
    this.plugins = plugins;
    this.updater = updater;
  }

  public void update(User caller, Job job, JobUpdate asked) {
    updater.authorize(caller, job, asked);
    updater.apply(caller, job, passesBy(job) ? asked : screened(caller, job, asked));
  }

  public void hold(User caller, Job job, Runnable hold) {
    setPriority(caller, job, 0, hold);
  }

  public void release(User caller, Job job, Runnable release) {
    setPriority(caller, job, LuaConstants.INFINITE, release);
  }

  private void setPriority(User caller, Job job, long priority, Runnable order) {
    if (passesBy(job)) {
      order.run();
      return;
    }
    JobUpdate nothing = RewrittenUpdate.NOTHING;
    updater.authorize(caller, job, nothing);
    JobUpdate changed =
        screened(caller, job, JobUpdateBuilder.builder(nothing).priority(priority).build());
    if (Objects.equals(changed.priority(), priority)) {
      order.run();
      changed = JobUpdateBuilder.builder(changed).priority(null).build();
    }
    if (!changed.equals(nothing)) {
      updater.apply(caller, job, changed);
    }
  }

  private boolean passesBy(Job job) {
    return plugins.isEmpty() || job.status().isFinished();
  }

  /** For an array, the messages follow the error's text (scenario lua-sees-every-field). */
  private JobUpdate screened(User caller, Job job, JobUpdate asked) {
    if (job.status().array() == null) {
      return plugins.modify(caller, job, asked);
    }
    List<String> messages = new ArrayList<>();
    try {
      return plugins.withMessagesTo(messages::add, () -> plugins.modify(caller, job, asked));
    } catch (SlurmRefusal refusal) {
      throw messages.isEmpty()
          ? refusal
          : new SlurmRefusal(
              new SlurmError(refusal.error().text() + " (" + String.join("\n", messages) + ")"));
    }
  }
}
