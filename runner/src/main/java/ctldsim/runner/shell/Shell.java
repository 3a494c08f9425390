package ctldsim.runner.shell;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.commands.table.Commands;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Spelling;
import ctldsim.common.process.User;
import ctldsim.nodesim.script.ShellWords;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.StepFailure;
import ctldsim.runner.scenario.read.ClusterOverrides;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.Simulation;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out typed lines, one at a time. No mistake ends it. */
public final class Shell {
  private static final String END = "END";
  private static final String CLEAN = " clean";

  private final Terminal terminal;
  private final ShellSession session;
  private final Path source;
  private final ScenarioWriter writer;
  private final List<String> textSoFar = new ArrayList<>();
  private @Nullable String fileBeingWritten;
  private String user = User.ROOT.name();
  private boolean over;

  /** The {@code cluster} was read from {@code source}, which {@code save} must spare. */
  public Shell(ClusterSetup cluster, Path source, ScenarioWriter writer, Terminal terminal) {
    this.source = source;
    this.writer = writer;
    this.terminal = terminal;
    this.session = new ShellSession(cluster, terminal);
  }

  /** Carries out lines until one says exit or they run out. */
  public void readAll(Iterator<String> lines) {
    while (!isOver() && lines.hasNext()) {
      accept(lines.next());
    }
  }

  void accept(String line) {
    try {
      if (fileBeingWritten != null) {
        continueWriting(fileBeingWritten, line);
      } else if (!line.isBlank() && !line.strip().startsWith("#")) {
        carryOut(line.strip());
      }
    } catch (StepFailure failure) {
      report("failed", failure.unplaced());
      terminal
          .err()
          .line(
              "The line was taken back, so the clock still reads " + session.story().clock() + ".");
    } catch (RuntimeException | StackOverflowError failure) {
      report(Diagnostics.labelOf(Outcome.of(failure)), Problem.of(failure, null));
    }
    terminal.flush();
  }

  private void report(String label, Problem problem) {
    boolean typed =
        problem.location() == null || problem.location().file().equals(ShellStep.SOURCE);
    List<String> details =
        Lists.transform(
            problem.details(),
            detail -> detail.replace("with background: true", "with & at the end of the line"));
    terminal.out().flush();
    Diagnostics.print(
        terminal.err(),
        label,
        typed ? new Problem(null, List.of(), problem.summary(), details) : problem);
  }

  private void carryOut(String typed) {
    String line = typed.startsWith("- ") ? typed.substring(2).strip() : typed;
    List<String> parts =
        Splitter.on(CharMatcher.whitespace()).trimResults().limit(2).splitToList(line);
    String word = CharMatcher.is(':').trimTrailingFrom(parts.get(0));
    String rest = parts.size() > 1 ? parts.get(1) : "";
    Optional<Verb> verb = Verb.named(word);
    if (line.startsWith("{")) {
      session.play(ShellStep.ofYaml(typed, line));
    } else if (verb.isPresent()) {
      verb.get().check(rest);
      carryOut(verb.get(), rest, typed);
    } else {
      run(word.equals("run") ? rest : line, typed);
    }
  }

  private void carryOut(Verb verb, String rest, String typed) {
    ClusterSetup setup = session.story().setup();
    switch (verb) {
      case NEXT -> session.next(typed);
      case ADVANCE, HANG, CONTINUE, SAY -> session.play(ShellStep.ofKey(typed, verb.word(), rest));
      case AWAIT, EXPECT ->
          session.play(
              rest.startsWith("{")
                  ? ShellStep.ofYaml(typed, "{" + verb.word() + ": " + rest + "}")
                  : ShellStep.ofKey(typed, verb.word(), rest));
      case STOP, START, RESTART -> session.play(switching(verb, rest, typed));
      case WRITE -> fileBeingWritten = rest;
      case LOAD ->
          write(String.valueOf(path(rest).getFileName()), HostFiles.read(path(rest)), typed);
      case USER -> user = oneWord(Verb.USER, rest);
      case SET -> session.replayOn(typed, withSetting(setup, rest));
      case SLURM ->
          session.replayOn(
              typed,
              ClusterOverrides.apply(
                  setup, Overrides.NONE.withVersion(Overrides.versionLabelled(rest))));
      case UNDO -> session.undo();
      case SAVE -> save(path(rest));
      case HELP -> help(rest);
      case EXIT -> over = true;
    }
  }

  private static ShellStep switching(Verb verb, String rest, String typed) {
    if (!rest.endsWith(CLEAN)) {
      return ShellStep.ofKey(typed, verb.word(), rest);
    }
    String target = rest.substring(0, rest.length() - CLEAN.length()).strip();
    if (!(ShellStep.ofKey(typed, verb.word(), target).action()
            instanceof Action.SwitchController controller)
        || verb == Verb.STOP) {
      throw new InputException("only a start or a restart of the controller can be clean");
    }
    return ShellStep.of(typed, new Action.SwitchController(controller.change(), /* clean= */ true));
  }

  private void run(String line, String typed) {
    boolean background = line.endsWith("&") && !line.endsWith("\\&");
    String command =
        ShellVariables.expand(
            background ? line.substring(0, line.length() - 1).strip() : line,
            user,
            session::notice);
    List<String> words = CommandLine.split(command);
    String name = words.get(0);
    if (!name.contains("=") && !Commands.isKnown(name)) {
      String hint = Spelling.didYouMean(name, Verb.firstWords());
      throw new InputException(
          null, "unknown command " + name, hint != null ? hint : "help lists the commands");
    }
    if (!background) {
      InteractiveShells.refuse(words);
    }
    session.play(
        ShellStep.of(
            typed,
            new Action.Run(CommandLine.of(command, user), ExpectedResult.SUCCESS, background)));
  }

  private void save(Path file) {
    Outputs outputs = new Outputs(terminal, List.of(source), /* jsonOnStdout= */ false);
    outputs.claim("save", file, OutputKind.SAVED_SESSION);
    session.save(file, writer, outputs);
  }

  private void continueWriting(String file, String line) {
    if (line.strip().equals(END)) {
      String text = String.join("\n", textSoFar) + "\n";
      stopWriting();
      write(file, text, "write " + file);
    } else {
      textSoFar.add(line);
    }
  }

  /** Gives up a file that was being typed. */
  void stopWriting() {
    fileBeingWritten = null;
    textSoFar.clear();
  }

  private void write(String file, String text, String typed) {
    session.play(
        ShellStep.of(typed, new Action.Write(file, new ConfigText(text, ShellStep.SOURCE, 1))));
  }

  private static ClusterSetup withSetting(ClusterSetup setup, String rest) {
    List<String> parts = Splitter.on('=').trimResults().limit(2).splitToList(rest);
    if (parts.size() < 2 || parts.get(0).isEmpty()) {
      throw Verb.SET.misuse();
    }
    return ClusterOverrides.apply(
        setup, Overrides.NONE.withSettings(ImmutableMap.of(parts.get(0), parts.get(1))));
  }

  private static String oneWord(Verb verb, String rest) {
    List<String> words = ShellWords.split(rest);
    if (words.size() != 1 || words.get(0).isEmpty()) {
      throw verb.misuse();
    }
    return words.get(0);
  }

  private static Path path(String rest) {
    List<String> words =
        rest.startsWith("'") || rest.startsWith("\"") ? ShellWords.split(rest) : List.of(rest);
    String name = String.join(" ", words);
    try {
      return Path.of(
          name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    } catch (InvalidPathException invalid) {
      throw new InputException("\"" + name + "\" cannot name a file");
    }
  }

  private void help(String topic) {
    Printer out = terminal.out();
    Optional<Verb> verb = Verb.named(topic);
    if (verb.isPresent()) {
      out.line(verb.get().helpLine());
    } else if (!topic.isEmpty()) {
      Commands.printHelp(topic, text -> text.lines().forEach(out::line));
    } else {
      out.line("Slurm's commands, which go on in the background if the line ends with &:");
      out.line(
          "  "
              + Commands.names().stream()
                  .filter(name -> !name.equals("why"))
                  .collect(joining(" ")));
      out.line("Questions:");
      out.line("  why job N, why node NAME, why step J.S");
      out.line("The shell's own:");
      Arrays.stream(Verb.values()).forEach(each -> out.line(each.helpLine()));
      out.line(
          "A line in braces is any step of a scenario, such as {run: sbatch job.sh, runtime: 2h}.");
    }
  }

  String prompt() {
    return fileBeingWritten != null
        ? fileBeingWritten + " (END ends it)> "
        : "["
            + session.story().clock()
            + "] "
            + user
            + (user.equals(User.ROOT.name()) ? "# " : "$ ");
  }

  void fitTo(int columns) {
    session.fitTo(columns);
  }

  boolean isOver() {
    return over || terminal.out().failure().isPresent();
  }

  Simulation simulation() {
    return session.story().simulation();
  }
}
