package ctldsim.commands.json;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.kernel.ClockStart;
import ctldsim.protocol.accounting.AccountingStorage;
import java.util.ArrayList;
import java.util.List;

/** A whole answer: a command's own keys, and then {@code meta}, {@code errors} and warnings. */
public final class DataAnswer {
  private static final String PLUGIN = "data_parser/";
  private static final String LATEST = "v0.0.45";
  private static final ImmutableList<String> VERSIONS =
      ImmutableList.of("v0.0.43", "v0.0.42", LATEST, "v0.0.44");

  private final DataMap body;
  private final List<String> operands = new ArrayList<>();
  private final List<DataMap> warnings = new ArrayList<>();

  public DataAnswer(DataMap body) {
    this.body = body;
  }

  @CanIgnoreReturnValue
  public DataAnswer warn(String description) {
    return warn(description, "");
  }

  @CanIgnoreReturnValue
  public DataAnswer warn(String description, String source) {
    warnings.add(new DataMap().put("description", description).put("source", source));
    return this;
  }

  @CanIgnoreReturnValue
  public DataAnswer warnIf(boolean applies, String description) {
    return applies ? warn(description) : this;
  }

  /** For an answer that names TRES, which Slurm looks up in slurmdbd. */
  @CanIgnoreReturnValue
  public DataAnswer warnUnlessAccounted(SlurmConf conf) {
    return warnIf(
        !AccountingStorage.isSlurmdbd(conf),
        "Slurm accounting storage is disabled. Could not query the following: [TRES].");
  }

  /** Has {@code meta} list these words last, as it does once getopt has moved them there. */
  @CanIgnoreReturnValue
  public DataAnswer withOperandsLast(List<String> words) {
    operands.addAll(words);
    return this;
  }

  /** Prints it on the run's stdout; for {@code --json=list}, the layouts that Slurm has instead. */
  public void print(CommandRun run, DataFormat format) {
    if (format.parser().equals("list")) {
      run.stderr().line("Possible data_parser plugins:");
      VERSIONS.forEach(version -> run.stdout().line(PLUGIN + version));
      return;
    }
    requireLatest(format);
    boolean compact = isCompact(run, format.syntax());
    ClockStart clock = run.cluster().loop().start();
    body.put("meta", meta(run)).words("errors").put("warnings", warnings);

    run.stdout()
        .line(
            format.syntax() == DataFormat.Syntax.JSON
                ? SlurmJson.write(body, compact, clock)
                : SlurmYaml.write(body, compact, clock));
  }

  private static void requireLatest(DataFormat format) {
    String given = format.parser();
    String name = given.startsWith(PLUGIN) ? given.substring(PLUGIN.length()) : given;
    if (name.isEmpty() || name.equals("latest") || name.equals(LATEST)) {
      return;
    }
    String syntax = Ascii.toLowerCase(format.syntax().name());
    if (VERSIONS.stream().anyMatch(name::startsWith) || name.matches("(latest)?\\+.*")) {
      throw new NotModelledException("--" + syntax + "=" + given + " (only " + LATEST + " is)");
    }
    throw CommandFailure.error(
        "load_plugins: unable to find plugin: "
            + (PLUGIN + name)
            + "\ndata_parser_g_new: failure loading plugins: Plugin has invalid format or unable to"
            + " be loaded\n"
            + (format.syntax() == DataFormat.Syntax.JSON
                ? "application/json"
                : "application/x-yaml")
            + " output not supported by "
            + (PLUGIN + LATEST));
  }

  private static boolean isCompact(CommandRun run, DataFormat.Syntax syntax) {
    String flags = run.environment().getOrDefault("SLURM_" + syntax, "");
    boolean compact = false;
    for (String flag : Words.of(Ascii.toLowerCase(flags))) {
      if (!flag.equals("compact") && !flag.equals("pretty")) {
        throw CommandFailure.plain(
            1,
            run.name()
                + ": fatal: Unable to parse serializer \""
                + flags
                + "\" flags: Invalid argument");
      }
      compact = flag.equals("compact");
    }
    return compact;
  }

  private List<String> commandLine(CommandRun run) {
    List<String> words = new ArrayList<>(run.invocation().words());
    operands.forEach(operand -> words.add(words.remove(words.lastIndexOf(operand))));
    return words;
  }

  private DataMap meta(CommandRun run) {
    SlurmConf conf = run.cluster().config().slurm();
    String storage =
        conf.text(ConfKey.ACCOUNTING_STORAGE_TYPE)
            .filter(type -> !type.endsWith("none"))
            .orElse("");
    String release = run.cluster().version().release();
    List<String> version = Splitter.on('.').splitToList(release);
    String user = run.user().name();
    return new DataMap()
        .put(
            "plugin",
            new DataMap()
                .blank("type", "name")
                .put("data_parser", PLUGIN + LATEST)
                .put("accounting_storage", storage))
        .put("client", new DataMap().blank("source").put("user", user).put("group", user))
        .put("command", commandLine(run))
        .put(
            "slurm",
            new DataMap()
                .put(
                    "version",
                    new DataMap()
                        .put("major", version.get(0))
                        .put("micro", version.get(2))
                        .put("minor", version.get(1)))
                .put("release", release)
                .put("cluster", conf.clusterName()));
  }
}
