package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.commands.ClusterOption;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;

/** The options of one run, each with the last value that it was given, whose syntax is checked. */
public final class JobOptions {
  private static final int NAME_WIDTH = 20;

  private final CommandRun run;
  private final Map<JobOption, String> values = new LinkedHashMap<>();
  private final Set<JobOption> inherited = EnumSet.noneOf(JobOption.class);

  public JobOptions(CommandRun run) {
    this.run = run;
  }

  public CommandRun run() {
    return run;
  }

  Client client() {
    return Client.valueOf(Ascii.toUpperCase(run.name()));
  }

  void give(JobOption option, String value) {
    option.syntax.check(option.form, value, run);
    replace(option, value);
  }

  /**
   * A plain {@code --requeue} keeps an earlier expedite (scenario
   * expedited-requeue-must-be-enabled).
   */
  private void replace(JobOption option, String value) {
    String kept =
        option == JobOption.REQUEUE && value.isEmpty() ? values.getOrDefault(option, "") : value;
    drop(option);
    values.put(option, kept);
  }

  void inherit(JobOption option, String value) {
    give(option, value);
    inherited.add(option);
  }

  void markAllInherited() {
    inherited.addAll(values.keySet());
  }

  void drop(JobOption option) {
    values.remove(option);
    inherited.remove(option);
  }

  /** Lets every option of {@code stronger} replace this one's. */
  public void overrideWith(JobOptions stronger) {
    stronger.values.forEach(this::replace);
    inherited.addAll(stronger.inherited);
  }

  public boolean has(JobOption option) {
    return values.containsKey(option);
  }

  /** Whether it comes from a variable. */
  boolean isInherited(JobOption option) {
    return inherited.contains(option);
  }

  /** Whether it comes from the command line or a directive. */
  public boolean isTyped(JobOption option) {
    return has(option) && !isInherited(option);
  }

  /** Whether a flag is given, and not turned off by its argument. */
  public boolean isOn(JobOption option) {
    String value = values.get(option);
    return value != null && !List.of("0", "off", "no").contains(Ascii.toLowerCase(value));
  }

  boolean hasGresFlag(String flag) {
    return Words.contain(text(JobOption.GRES_FLAGS).orElse(""), flag);
  }

  /** The cluster's name, if {@code -M} names it. */
  public Optional<String> cluster() {
    return ClusterOption.resolve(run, values.get(JobOption.CLUSTERS));
  }

  /** Which of two options that undo each other came last. */
  Optional<JobOption> lastOf(JobOption one, JobOption other) {
    return values.keySet().stream().filter(key -> key == one || key == other).reduce((a, b) -> b);
  }

  /** Its argument, unless that is empty. */
  public Optional<String> text(JobOption option) {
    return Optional.ofNullable(Strings.emptyToNull(values.get(option)));
  }

  /** Zero if it is not given. */
  public int count(JobOption option) {
    return text(option).map(text -> (int) Amounts.parseCount(text).orElseThrow()).orElse(0);
  }

  long mebibytes(JobOption option) {
    return text(option).map(text -> Amounts.parseMemory(text).orElseThrow()).orElse(0L);
  }

  /** A limit of 0 means none. */
  OptionalLong limit(JobOption option) {
    return text(option).stream()
        .mapToLong(text -> SlurmTime.parseLimit(text).orElseThrow())
        .map(seconds -> seconds == 0 ? SlurmTime.INFINITE : seconds)
        .findFirst();
  }

  long moment(JobOption option) {
    return text(option)
        .map(text -> SlurmTime.parseMoment(text, run.now()).orElseThrow())
        .orElse(Clock.UNSET);
  }

  /** For how many seconds it will wait: 1 stands for not at all, and 0 for ever. */
  public int patience() {
    return text(JobOption.IMMEDIATE).isPresent()
        ? count(JobOption.IMMEDIATE)
        : has(JobOption.IMMEDIATE) ? 1 : 0;
  }

  /** Prints what {@code --quiet} silences. */
  public void inform(String text) {
    if (!has(JobOption.QUIET)) {
      run.info(text);
    }
  }

  /** Prints what {@code --verbose} adds. */
  public void explain(String text) {
    if (has(JobOption.VERBOSE)) {
      run.info(text);
    }
  }

  /** Lists the options, as {@code --verbose} begins by doing. */
  public void explainAll() {
    if (!has(JobOption.VERBOSE)) {
      return;
    }
    String rule = "-".repeat(NAME_WIDTH) + " " + "-".repeat(NAME_WIDTH);
    Map<String, String> byName = new TreeMap<>(Comparator.comparing(name -> name.replace("-", "")));
    values.forEach(
        (option, value) ->
            byName.put(
                option.longName().substring("--".length()), value.isEmpty() ? "set" : value));
    byName.put("verbose", "1");
    if (has(JobOption.JOB_ID) && run.environment().containsKey("SLURM_JOB_NODELIST")) {
      // The job's nodes are an option too, but one without a name.
      byName.put("(null)", run.environment().get("SLURM_JOB_NODELIST"));
    }
    run.info("defined options");
    run.info(rule);
    byName.forEach((name, value) -> run.info(Strings.padEnd(name, NAME_WIDTH, ' ') + ": " + value));
    run.info(rule);
    run.info("end of defined options");
  }

  public CommandFailure fatal(String text) {
    return CommandFailure.plain(1, run.name() + ": fatal: " + text);
  }
}
