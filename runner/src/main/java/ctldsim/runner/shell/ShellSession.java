package ctldsim.runner.shell;

import static java.util.stream.Collectors.joining;

import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.format.Durations;
import ctldsim.common.journal.Entry;
import ctldsim.protocol.Logged;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Printer.Style;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.CommandResult;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.text.WordUtils;

/** The story so far and the way back through it. What fails leaves it as it was. */
final class ShellSession {
  private static final int MOST_EVENTS = 40;
  private static final String HANGING = "      ";

  /** The cluster and the steps as they were before a line was {@code typed}. */
  private record Checkpoint(String typed, ClusterSetup setup, List<ShellStep> steps) {}

  private final Terminal terminal;
  private final Deque<Checkpoint> checkpoints = new ArrayDeque<>();
  private final Set<Notice> noticesShown = new HashSet<>();
  private ShellStory story;
  private int width = Integer.MAX_VALUE;

  ShellSession(ClusterSetup setup, Terminal terminal) {
    this.terminal = terminal;
    this.story = new ShellStory(setup, List.of(), this::notice);
  }

  /** Has sentences broken between words from now on, to fit so many columns. */
  void fitTo(int columns) {
    width = columns;
  }

  ShellStory story() {
    return story;
  }

  void play(ShellStep step) {
    Checkpoint before = checkpoint(step.typed());
    int seen = story.events().size();
    List<CommandResult> written = story.backgroundOutput();
    ShellStory.Played played = orReturnTo(before, () -> story.play(step));
    if (played.changed()) {
      checkpoints.push(before);
    }
    if (played.seconds() > 0 || !(step.action() instanceof Action.Run)) {
      tellNews(seen);
    }
    boolean prose = step.typed().startsWith("why ");
    played
        .result()
        .ifPresent(
            result -> tell(prose ? fitted(result.stdout()) : result.stdout(), result.stderr()));
    tellBackground(written);
  }

  void next(String typed) {
    Checkpoint before = checkpoint(typed);
    int seen = story.events().size();
    List<CommandResult> written = story.backgroundOutput();
    if (orReturnTo(before, () -> story.playNext(typed))) {
      checkpoints.push(before);
      tellNews(seen);
      tellBackground(written);
    } else {
      returnTo(before);
      terminal.out().line("Nothing more is going to happen by itself.");
    }
  }

  /** Plays the same commands at the same times on another cluster. */
  void replayOn(String typed, ClusterSetup setup) {
    setup.checkMachinesAgainst(setup.readConfig());
    ShellStory replayed = new ShellStory(setup, story.timedSteps(), this::notice);
    checkpoints.push(checkpoint(typed));
    story = replayed;
    terminal
        .out()
        .line(
            story.steps().isEmpty()
                ? "Changed."
                : "Changed from the beginning: the story so far was played again.");
  }

  void undo() {
    if (checkpoints.isEmpty()) {
      throw new InputException("there is nothing to take back");
    }
    Checkpoint last = checkpoints.pop();
    returnTo(last);
    terminal.out().line("Took back: " + last.typed());
  }

  void save(Path file, ScenarioWriter writer, Outputs outputs) {
    String text = story.text(writer);
    Verdict verdict =
        new ScenarioRun(new ScenarioReader(HostFiles.ANYWHERE).read(file, text)).play();
    outputs.write(file, text);
    terminal.out().line("Saved " + file + ".");
    verdict
        .problem()
        .ifPresent(
            problem -> Diagnostics.print(terminal.err(), "warning: it does not pass", problem));
  }

  private Checkpoint checkpoint(String typed) {
    return new Checkpoint(typed, story.setup(), story.steps());
  }

  private <T> T orReturnTo(Checkpoint before, Supplier<T> attempt) {
    try {
      return attempt.get();
    } catch (RuntimeException | StackOverflowError failure) {
      returnTo(before);
      throw failure;
    }
  }

  private void returnTo(Checkpoint checkpoint) {
    story = new ShellStory(checkpoint.setup(), checkpoint.steps(), this::notice);
  }

  private void tellNews(int from) {
    List<Entry> news = story.news(from);
    int skipped = Math.max(0, news.size() - MOST_EVENTS);
    if (skipped > 0) {
      terminal.out().line(Style.FAINT, "(" + skipped + " earlier events are not shown)");
    }
    for (Entry entry : news.subList(skipped, news.size())) {
      fitted(
              Durations.clock(story.setup().start(), entry.time())
                  + (entry.event() instanceof Logged ? "  slurmctld: " : "  ")
                  + entry.event().describe())
          .lines()
          .forEach(line -> terminal.out().line(Style.FAINT, line));
    }
  }

  private String fitted(String text) {
    return text.lines()
        .map(
            line -> {
              String words = line.stripLeading();
              String indent = line.substring(0, line.length() - words.length());
              return line.length() < width
                  ? line
                  : indent
                      + WordUtils.wrap(
                          words,
                          width - HANGING.length() - 1,
                          "\n" + HANGING,
                          /* wrapLongWords= */ false);
            })
        .collect(joining("\n"));
  }

  private void tellBackground(List<CommandResult> before) {
    List<CommandResult> now = story.backgroundOutput();
    for (int place = 0; place < now.size(); place++) {
      CommandResult told = place < before.size() ? before.get(place) : new CommandResult(0, "", "");
      tell(
          now.get(place).stdout().substring(told.stdout().length()),
          now.get(place).stderr().substring(told.stderr().length()));
    }
  }

  private void tell(String stdout, String stderr) {
    terminal.out().flush();
    stderr.lines().forEach(terminal.err()::line);
    terminal.err().flush();
    stdout.lines().forEach(terminal.out()::line);
  }

  void notice(Notice notice) {
    if (noticesShown.add(notice)) {
      Diagnostics.print(terminal.err(), notice, "ctldsim");
      terminal.err().flush();
    }
  }
}
