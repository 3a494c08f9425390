package ctldsim.controller.plugin;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SubmitPluginName;
import ctldsim.common.error.Notice;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lua.ScriptHost;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.job.JobRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs a site's plugins in their order, until one refuses. Without any it does nothing. */
public final class SubmitPlugins {
  private final Context context;
  private final AccountingDatabase database;
  private final Optional<ScriptHost> host;
  private final List<SubmitPlugin> chain = new ArrayList<>();
  private Consumer<String> toUser = line -> {};

  /** The {@code host} is empty where jobs have passed the plugins already, as those of a trace. */
  public SubmitPlugins(Context context, AccountingDatabase database, Optional<ScriptHost> host) {
    this.context = context;
    this.database = database;
    this.host = host;
  }

  /** Loads the plugins, which may ask {@code controller} what a client could. */
  public void start(Slurmctld controller) {
    if (host.isEmpty() || !context.conf().isSet(ConfKey.JOB_SUBMIT_PLUGINS)) {
      return;
    }
    for (SubmitPluginName name : SubmitPluginName.of(context.conf())) {
      switch (name) {
        case ALL_PARTITIONS -> chain.add(new AllPartitions(context.partitions()));
        case REQUIRE_TIMELIMIT -> chain.add(new RequireTimeLimit(context));
        case LUA ->
            LuaPlugin.load(
                    context,
                    host.get(),
                    new SiteRecords(context, database, controller),
                    this::tellUser)
                .ifPresent(chain::add);
      }
    }
  }

  /** Runs {@code action}, and {@code listener} gets the lines that plugins have for the user. */
  public <R> R withMessagesTo(Consumer<String> listener, Supplier<R> action) {
    Consumer<String> earlier = toUser;
    toUser = listener;
    try {
      return action.get();
    } finally {
      toUser = earlier;
    }
  }

  private void tellUser(String line) {
    toUser.accept(line);
  }

  /**
   * The request as the plugins leave it.
   *
   * @param component its place in a heterogeneous job, if it is part of one, which then begins each
   *     of the plugins' messages
   */
  public JobRequest submit(User caller, JobRequest request, OptionalInt component) {
    if (chain.isEmpty()) {
      return request;
    }
    // Root replays a trace's jobs, which their owners submitted.
    User submitter = request.work() instanceof BatchWork.Timed ? request.user() : caller;
    boolean isOperator = new Privileges(database).isOperator(submitter);
    JobDesc desc = SubmittedFields.of(request, context, isOperator);
    component.ifPresent(offset -> desc.give(DescField.HET_JOB_OFFSET, offset));
    Consumer<String> listener = toUser;
    String prefix = component.isPresent() ? component.getAsInt() + ": " : "";
    JobRequest changed =
        withMessagesTo(
            line -> listener.accept(prefix + line),
            () -> {
              chain.forEach(plugin -> plugin.submit(desc, submitter));
              return new RewrittenRequest(desc, context).of(request);
            });
    warnOfIgnored(desc, "a new job");
    return changed;
  }

  /** The update as the plugins leave it. */
  JobUpdate modify(User caller, Job job, JobUpdate update) {
    JobDesc desc = UpdatedFields.of(update, job.user(), context.clock().start());
    chain.forEach(plugin -> plugin.modify(desc, job, caller));
    JobUpdate changed = new RewrittenUpdate(desc, context, /* ofNewJob= */ false).of(update);
    warnOfIgnored(desc, "an update");
    return changed;
  }

  boolean isEmpty() {
    return chain.isEmpty();
  }

  private void warnOfIgnored(JobDesc desc, String subject) {
    for (String field : desc.ignoredChanges()) {
      String text =
          "job_submit.lua sets "
              + field
              + " of "
              + subject
              + ", which is not modelled; the simulation runs without it";
      host.orElseThrow().notices().accept(Notice.warning(null, text));
    }
  }
}
