package ctldsim.controller.plugin;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.SubmitPluginName;
import ctldsim.common.effort.Chore;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.BundledText;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lua.LuaSandbox;
import ctldsim.controller.lua.ScriptHost;
import ctldsim.controller.lua.ScriptSystem;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.plugin.ErrorCodes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The plugin lua, which hands each request to the site's job_submit.lua. */
final class LuaPlugin implements SubmitPlugin {
  private static final String PATH = ScriptSystem.FOLDER + SubmitPluginName.SCRIPT;
  private static final String LIBRARY = BundledText.of(LuaPlugin.class, "job-submit.lua");
  private static final ImmutableList<String> REQUIRED =
      ImmutableList.of("slurm_job_submit", "slurm_job_modify");
  private static final SlurmError RUNTIME_ERROR =
      ErrorCodes.named("ESLURM_LUA_FUNC_FAILED_RUNTIME_ERROR");

  /** So many of Lua's instructions take as long as one step of a job's script. */
  private static final int INSTRUCTIONS_PER_STEP = 8;

  /** Why a script cannot be used, as slurmctld logs it. */
  private record LoadFailure(String cause, SourceLocation place) {}

  private final Context context;
  private final ScriptHost host;
  private final SlurmLibrary library;
  private final Consumer<String> toUser;
  private @Nullable LuaSandbox script;
  private @Nullable ConfigText loaded;

  private LuaPlugin(Context context, ScriptHost host, SiteRecords site, Consumer<String> toUser) {
    this.context = context;
    this.host = host;
    this.library = new SlurmLibrary(context, site);
    this.toUser = toUser;
  }

  /**
   * Empty if there is no script, which reading the configuration has reported.
   *
   * @throws InputException if the script does not load, so that slurmctld would not start
   */
  static Optional<LuaPlugin> load(
      Context context, ScriptHost host, SiteRecords site, Consumer<String> toUser) {
    if (host.files().read(SubmitPluginName.SCRIPT).isEmpty()) {
      return Optional.empty();
    }
    LuaPlugin plugin = new LuaPlugin(context, host, site, toUser);
    plugin.refresh();
    return Optional.of(plugin);
  }

  /** Loads the file if it has changed. If that fails, the script that was loaded stays. */
  private void refresh() {
    if (script != null && script.isStopped()) {
      script = null;
    }
    ConfigText file = host.files().read(SubmitPluginName.SCRIPT).orElse(loaded);
    if (script != null && Objects.equals(file, loaded)) {
      return;
    }
    LuaSandbox next = new LuaSandbox(host, context.clock(), LIBRARY, library);
    LoadFailure failure = run(next, requireNonNull(file)).orElse(null);
    if (failure == null) {
      script = next;
      loaded = file;
    } else if (script != null) {
      context.log(
          "error: job_submit/lua: " + PATH + ": " + failure.cause + ", using previous script");
    } else {
      throw new InputException(
          failure.place, "slurmctld does not start: job_submit/lua: " + failure.cause);
    }
  }

  private Optional<LoadFailure> run(LuaSandbox next, ConfigText file) {
    LuaSandbox.Ending ending = enter(next, "load", PATH);
    SourceLocation start = new SourceLocation(file.file(), file.firstLine(), "");
    if (!ending.succeeded()) {
      String message = messageOf(ending);
      return Optional.of(
          new LoadFailure(message, next.placeNamedIn(message).or(ending::place).orElse(start)));
    }
    if (ending.value() instanceof Double code && code.intValue() != 0) {
      return Optional.of(new LoadFailure("returned " + code.intValue() + " on load", start));
    }
    List<String> missing =
        REQUIRED.stream()
            .filter(name -> !Boolean.TRUE.equals(next.enter("defines", name).value()))
            .toList();
    for (String name : missing) {
      context.log("error: job_submit/lua: " + PATH + ": missing required function " + name);
    }
    String which = script == null ? ": " + String.join(", ", missing) : "";
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(new LoadFailure("required function(s) not present" + which, start));
  }

  @Override
  public void submit(JobDesc desc, User caller) {
    call("job_submit", desc, caller, "submit", (double) caller.uid());
  }

  @Override
  public void modify(JobDesc desc, Job job, User caller) {
    call("job_modify", desc, caller, "modify", Long.toString(job.id()), (double) caller.uid());
  }

  private void call(String hook, JobDesc desc, User caller, String entry, Object... arguments) {
    refresh();
    library.show(desc, caller);
    LuaSandbox.Ending ending = enter(requireNonNull(script), entry, arguments);
    String messages = library.endCall();
    if (!ending.succeeded()) {
      throw failed(hook, ending);
    }
    messages.lines().filter(line -> !line.isEmpty()).forEach(toUser);
    if (!(ending.value() instanceof Double code)) {
      context.log(hook + "/lua: " + PATH + ": non-numeric return code");
    } else if (code.intValue() != 0) {
      throw new SlurmRefusal(ErrorCodes.errorOf(code.intValue()));
    }
  }

  private SlurmRefusal failed(String hook, LuaSandbox.Ending ending) {
    String message = messageOf(ending);
    context.log("error: " + hook + "/lua: " + PATH + ": " + message);
    message.lines().forEach(toUser);
    if (!message.contains(".lua:")) {
      String text = "the script failed here, with a message that names no line: " + message;
      host.notices().accept(new Notice(Notice.Level.NOTE, ending.place().orElse(null), text));
    }
    return new SlurmRefusal(RUNTIME_ERROR);
  }

  private static String messageOf(LuaSandbox.Ending ending) {
    return ending.value() instanceof String text ? text : RUNTIME_ERROR.text();
  }

  private LuaSandbox.Ending enter(LuaSandbox sandbox, String entry, Object... arguments) {
    library.answerFor(sandbox);
    LuaSandbox.Ending ending = sandbox.enter(entry, arguments);
    context.effort().spend(Chore.SCRIPT_STEP, ending.instructions() / INSTRUCTIONS_PER_STEP);
    return ending;
  }
}
