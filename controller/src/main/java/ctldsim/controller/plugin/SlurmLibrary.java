package ctldsim.controller.plugin;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.controller.lua.LuaSandbox;
import ctldsim.controller.lua.ScriptQuestions;
import ctldsim.controller.lua.ScriptValues;
import ctldsim.controller.state.Context;
import ctldsim.protocol.plugin.LuaConstants;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Answers the questions of job-submit.lua, which is the table {@code slurm} and the records. */
final class SlurmLibrary implements ScriptQuestions {
  /** The values of SlurmctldDebug, from the one that {@code slurm.log_info} needs. */
  private static final ImmutableList<String> LEVELS =
      ImmutableList.of("info", "verbose", "debug", "debug2", "debug3", "debug4", "debug5");

  private static final int LEVELS_BELOW_INFO = 3;

  /** How much text one call may log, say and write into the job. */
  private static final int MOST_CHARACTERS = 8 << 20;

  private final Context context;
  private final SiteRecords site;
  private final List<String> messages = new ArrayList<>();
  private @Nullable LuaSandbox sandbox;
  private JobDesc desc = new JobDesc(User.ROOT);
  private User caller = User.ROOT;
  private long characters;

  SlurmLibrary(Context context, SiteRecords site) {
    this.context = context;
    this.site = site;
  }

  void answerFor(LuaSandbox running) {
    sandbox = running;
    characters = 0;
    site.forget();
  }

  /** Makes this the request that the script sees. */
  void show(JobDesc request, User sender) {
    desc = request;
    caller = sender;
  }

  /** What the script has had to say to the user since the last call ended. */
  String endCall() {
    String said = String.join("\n", messages);
    messages.clear();
    return said;
  }

  @Override
  public List<@Nullable Object> answer(String question, ScriptValues arguments) {
    String first = arguments.text(0);
    switch (question) {
      case "log" -> log(arguments.number(0), kept(arguments.text(1)));
      case "log error" -> context.log("error: lua: " + kept(first));
      case "tell user" -> messages.add(kept(first));
      case "set variable" -> setVariable(kept(first), kept(arguments.text(1)));
      case "set field" -> ScriptedDesc.write(desc, first, requireNonNull(arguments.get(1)));
      case "from json" -> {
        return JsonValues.parse(first);
      }
      default -> {
        return ScriptQuestions.just(value(question, first, arguments.text(1)));
      }
    }
    return List.of();
  }

  private @Nullable Object value(String question, String subject, String field) {
    return switch (question) {
      case "constants" -> constants();
      case "minutes" -> minutes(subject);
      case "qos priority" -> site.qosPriority(subject);
      case "list" -> site.keys(subject, desc.owner(), caller);
      case "variable" -> variable(field);
      case "kind of field" -> kindOf(subject);
      case "field" ->
          known(
              "job_desc." + subject,
              site.ofAssociation(desc, subject).orElseGet(() -> ScriptedDesc.read(desc, subject)));
      default -> known("a " + question + "'s " + field, site.record(question, subject).get(field));
    };
  }

  private @Nullable Object known(String field, @Nullable Object value) {
    if (value == ScriptRecord.NOT_MODELLED) {
      throw new NotModelledException(place(), field + ", which the script reads,", null);
    }
    return value;
  }

  private @Nullable SourceLocation place() {
    return requireNonNull(sandbox).place().orElse(null);
  }

  private String kept(String text) {
    characters += text.length() + 80L;
    if (characters > MOST_CHARACTERS) {
      throw new InputException(
          place(), "the script was stopped at its limit of 8 MiB of messages in one call");
    }
    return text;
  }

  private Map<String, Object> constants() {
    Map<String, Object> constants = new LinkedHashMap<>();
    LuaConstants.ALL.forEach(
        (name, value) ->
            constants.put(
                name,
                name.endsWith("64") || name.equals("MEM_PER_CPU")
                    ? ScriptRecord.unsigned(value)
                    : value.doubleValue()));
    constants.put("CLUSTER_NAME", context.conf().clusterName());
    return constants;
  }

  private void log(long level, String text) {
    String setting = Ascii.toLowerCase(context.conf().text(ConfKey.SLURMCTLD_DEBUG).orElse("info"));
    Integer number = Ints.tryParse(setting);
    int shown = number == null ? LEVELS.indexOf(setting) : number - LEVELS_BELOW_INFO;
    int wanted = (int) Math.min(level, LEVELS.indexOf("debug4"));
    if (level >= 0 && wanted <= shown) {
      String label = wanted < LEVELS.indexOf("debug") ? "" : LEVELS.get(wanted) + ":";
      context.log((label.isEmpty() ? "" : Strings.padEnd(label, 8, ' ')) + "lua: " + text);
    }
  }

  /** No limit is -1, and what is no time -2. */
  private static double minutes(String text) {
    OptionalLong seconds = SlurmTime.parseSeconds(text);
    if (SlurmTime.meansNoLimit(text) && !text.equals("0")) {
      return -1;
    }
    return seconds.isEmpty() ? -2 : (double) ScriptRecord.minutes(seconds.getAsLong());
  }

  private @Nullable String kindOf(String field) {
    String kind = ScriptedDesc.kindOf(field);
    if (kind == null) {
      context.log("error: _set_job_field: unrecognized field: " + kept(field));
    }
    return kind;
  }

  private @Nullable String variable(String name) {
    return environment().map(variables -> variables.get(name)).orElse(null);
  }

  private void setVariable(String name, String value) {
    environment().ifPresent(variables -> variables.put(name, value));
  }

  private Optional<Map<String, String>> environment() {
    if (desc.environment().isEmpty()) {
      context.log(kept("environment only accessible for batch jobs."));
    }
    return desc.environment();
  }
}
