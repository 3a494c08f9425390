package ctldsim.commands.submit;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.process.Input;
import ctldsim.common.process.Output;
import ctldsim.common.process.SharedFiles;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.step.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where the tasks of a step read and write: through srun, or the files that its patterns name. */
final class TaskStreams {
  private final CommandRun run;
  private final CreatedStep created;
  private final int taskCount;
  private final int firstInFileNames;
  private final Step step;
  private final Submission given;
  private final List<String> nodes;
  private final boolean labelled;
  private final Map<String, Output> opened = new HashMap<>();

  /** Tasks go by their ranks among all those of their {@code group}. */
  TaskStreams(CreatedStep created, StepGroup group) {
    JobOptions options = created.part().options();
    this.run = options.run();
    this.created = created;
    this.taskCount = group.taskCount();
    this.firstInFileNames = firstInFileNames(created, group);
    this.step = created.step();
    this.given = step.request().submission();
    this.nodes = step.nodes();
    this.labelled = options.isOn(JobOption.LABEL);
  }

  /**
   * In {@code %t} a part's tasks count from the number of parts before it, and from -1 if the step
   * is in only one component (scenario file-names-count-tasks-from-the-offset).
   */
  private static int firstInFileNames(CreatedStep created, StepGroup group) {
    if (group.isHeterogeneous()) {
      return group.placeOf(created.part());
    }
    return created.job().het() == null ? 0 : -1;
  }

  /** Ends the run if a task's {@code --input} file is missing. */
  void requireInput() {
    if (given.text(StoredOption.STDIN) != null) {
      step.shares()
          .forEach(share -> created.ranksOn(share).forEach(task -> stdin(task, share.node())));
    }
  }

  @CanIgnoreReturnValue
  Input stdin(int task, String node) {
    String pattern = requireNonNullElse(given.text(StoredOption.STDIN), "all");
    Integer onlyTask = Ints.tryParse(pattern);
    if (Ascii.equalsIgnoreCase(pattern, "all") || Objects.equals(onlyTask, task)) {
      return run.invocation().stdin();
    }
    if (Ascii.equalsIgnoreCase(pattern, "none")
        || pattern.equals("/dev/null")
        || onlyTask != null) {
      return Input.EMPTY;
    }
    return Input.of(
        run.readFile(pathOf(pattern, task, node))
            .orElseThrow(
                () ->
                    CommandFailure.error("Could not open stdin file: No such file or directory")));
  }

  Output stdout(int task, String node) {
    return open(given.stdout(), run.stdout(), task, node);
  }

  /** Errors go where the output goes, unless they have a pattern of their own. */
  Output stderr(int task, String node) {
    return open(given.stderr() != null ? given.stderr() : given.stdout(), run.stderr(), task, node);
  }

  private Output open(@Nullable String pattern, Output ofSrun, int task, String node) {
    Output target = ofSrun;
    Integer onlyTask = pattern == null ? null : Ints.tryParse(pattern);
    if (onlyTask != null && onlyTask < taskCount) {
      target = onlyTask == task ? ofSrun : Output.DISCARD;
    } else if (pattern != null && !Ascii.toLowerCase(pattern).startsWith("all")) {
      // Slurm takes any name that begins with "all" for that keyword.
      target =
          opened.computeIfAbsent(
              pathOf(pattern, task, node), path -> run.openFile(path, given.append()));
    }
    return labelled ? withLabel(target, task) : target;
  }

  private String pathOf(String pattern, int task, String node) {
    int number = firstInFileNames + task - created.firstTask();
    FilePattern names =
        new FilePattern(created.job(), step.suffix(), node, nodes.indexOf(node), number);
    return SharedFiles.resolve(given.workDir(), names.expand(pattern));
  }

  private Output withLabel(Output target, int task) {
    int width = Integer.toString(taskCount - 1).length();
    String label = Strings.padStart(Integer.toString(task), width, ' ') + ": ";
    return text -> text.lines().forEach(line -> target.line(label + line));
  }
}
