package ctldsim.runner.live;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.InvocationBuilder;
import ctldsim.common.process.Output;
import ctldsim.common.process.SharedFiles;
import ctldsim.protocol.job.JobChanged;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.simulation.CommandLine;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What callers did to a live cluster, and when, for {@code --save}. It is used only within turns.
 */
final class Transcript {
  static final String NAME = "A live session";

  /** The variables that stand for options. The rest of a caller's may be secret. */
  private static final Pattern OPTION_VARIABLE =
      Pattern.compile(
          "(?!SLURM_(CONF|RESUME_FILE)$)S(LURM|BATCH|RUN|ALLOC|CANCEL|QUEUE|INFO|CONTROL|ACCT|PRIO|SHARE)_\\w+");

  private static final ImmutableSet<String> SUBMITTERS =
      ImmutableSet.of("sbatch", "srun", "salloc");
  private static final int LONGEST_OUTPUT = 100_000;

  /** An action at a moment. A command that has ended expects what it gave. */
  static final class Move {
    final long moment;
    Action action;

    /** The first job that it submitted, or 0. */
    long jobId;

    Move(long moment, Action action) {
      this.moment = moment;
      this.action = action;
    }
  }

  private final Clock clock;
  private final boolean kept;
  private final List<Move> moves = new ArrayList<>();
  private final Map<String, String> filesWritten = new HashMap<>();
  private int pipedScripts;

  /** Unless it is {@code kept}, it forgets each move at once. */
  Transcript(Simulation simulation, boolean kept) {
    this.clock = simulation.loop();
    this.kept = kept;
    if (kept) {
      simulation.journal().subscribe(this::read);
    }
  }

  private void read(Entry entry) {
    Move last = Iterables.getLast(moves, null);
    if (entry.event() instanceof JobChanged change
        && change.before() == null
        && last != null
        && last.jobId == 0
        && last.moment == entry.time()) {
      last.jobId = change.after().id();
    }
  }

  List<Move> moves() {
    return moves;
  }

  private void add(Action action) {
    if (kept) {
      moves.add(new Move(clock.now(), action));
    }
  }

  /** Adds a file that the latest move has read. */
  void beforeLast(Action.Write file) {
    if (!moves.isEmpty()) {
      moves.add(moves.size() - 1, new Move(moves.get(moves.size() - 1).moment, file));
    }
  }

  private void fileWasRead(String path, String text) {
    if (!text.equals(filesWritten.put(path, text))) {
      beforeLast(new Action.Write(path, new ConfigText(text, path, 1)));
    }
  }

  void stepBegins(Action action, Map<String, String> environment) {
    if (action instanceof Action.Run run) {
      add(new Action.Run(within(environment, run.command()), run.result(), run.background()));
    } else if (!(action instanceof Action.Expect || action instanceof Action.Await)) {
      add(action);
    }
  }

  /** A condition is kept as of the moment at which it held. */
  void stepPassed(Action action) {
    if (action instanceof Action.Await await) {
      add(new Action.Expect(await.condition()));
    } else if (action instanceof Action.Expect) {
      add(action);
    }
  }

  /** A job's own commands are left out, since the scenario interprets its script. */
  Command command(Invocation invocation, boolean fromJob) {
    return new Command(invocation, kept && !fromJob);
  }

  private static CommandLine within(Map<String, String> environment, CommandLine line) {
    ImmutableList.Builder<String> words = ImmutableList.builder();
    new TreeMap<>(environment)
        .forEach(
            (name, value) -> {
              if (OPTION_VARIABLE.matcher(name).matches()
                  || (name.equals("PWD") && SUBMITTERS.contains(line.words().get(0)))) {
                words.add(name + "=" + value);
              }
            });
    return new CommandLine(words.addAll(line.words()).build(), line.user(), line.runtime());
  }

  /** One command from its start to its end. It stands between the command and the real files. */
  final class Command implements SharedFiles {
    private final Invocation invocation;
    private final boolean noted;
    private final StringBuilder stdout = new StringBuilder();
    private final StringBuilder stderr = new StringBuilder();
    private CommandLine line;
    private Move move;

    private Command(Invocation invocation, boolean noted) {
      this.noted = noted;
      this.invocation = invocation;
      begin(invocation.words());
    }

    private void begin(ImmutableList<String> words) {
      CommandLine typed = new CommandLine(words, invocation.user().name(), OptionalLong.empty());
      line = noted ? within(invocation.environment(), typed) : typed;
      move =
          new Move(
              clock.now(), new Action.Run(line, ExpectedResult.SUCCESS, /* background= */ true));
      if (noted) {
        moves.add(move);
      }
    }

    /** The invocation to start in place of the caller's. */
    Invocation watched() {
      return noted
          ? InvocationBuilder.builder(invocation)
              .files(this)
              .stdout(copying(invocation.stdout(), stdout))
              .stderr(copying(invocation.stderr(), stderr))
              .build()
          : invocation;
    }

    private static Output copying(Output output, StringBuilder copy) {
      return text -> {
        output.write(text);
        copy.append(copy.length() <= LONGEST_OUTPUT ? text : "");
      };
    }

    @Override
    public Optional<String> read(String path) {
      Optional<String> text = invocation.files().read(path);
      text.ifPresent(content -> fileWasRead(path, content));
      return text;
    }

    @Override
    public Output open(String path, boolean append) {
      return invocation.files().open(path, append);
    }

    @Override
    public Output openForScript(String path, boolean append) {
      return invocation.files().openForScript(path, append);
    }

    /** A scenario has no stdin, so the script becomes a file whose name gives the same job name. */
    void readScript(String text) {
      if (!noted) {
        return;
      }
      String path = "/stdin/" + ++pipedScripts + "/sbatch";
      List<String> words = new ArrayList<>(invocation.words());
      if (!Collections.replaceAll(words, "/dev/stdin", path)) {
        words.add(path);
      }
      moves.remove(move);
      begin(ImmutableList.copyOf(words));
      fileWasRead(path, text);
    }

    void ended(ExitStatus status) {
      ExpectedResult result =
          ExpectedResult.of(
              status.shellCode(),
              stdout.length() > LONGEST_OUTPUT ? null : stdout.toString(),
              stderr.isEmpty() || stderr.length() > LONGEST_OUTPUT ? null : stderr.toString());
      move.action = new Action.Run(line, result, /* background= */ false);
    }
  }
}
