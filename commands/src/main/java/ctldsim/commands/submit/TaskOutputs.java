package ctldsim.commands.submit;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.process.Output;
import ctldsim.common.process.SharedFiles;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.step.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the tasks of a step write: through srun, or to the files that its patterns name. */
final class TaskOutputs {
  private final CommandRun run;
  private final JobStatus job;
  private final Step step;
  private final Submission given;
  private final List<String> nodes;
  private final boolean labelled;
  private final Map<String, Output> opened = new HashMap<>();

  TaskOutputs(JobOptions options, JobStatus job, Step step) {
    this.run = options.run();
    this.job = job;
    this.step = step;
    this.given = step.request().submission();
    this.nodes = step.nodes();
    this.labelled = options.isOn(JobOption.LABEL);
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
    if (onlyTask != null && onlyTask < step.tasks()) {
      target = onlyTask == task ? ofSrun : Output.DISCARD;
    } else if (pattern != null && !Ascii.toLowerCase(pattern).startsWith("all")) {
      // Slurm takes any name that begins with "all" for that keyword.
      String name =
          new FilePattern(job, step.suffix(), node, nodes.indexOf(node), task).expand(pattern);
      target =
          opened.computeIfAbsent(
              SharedFiles.resolve(given.workDir(), name),
              path -> run.openFile(path, given.append()));
    }
    return labelled ? withLabel(target, task) : target;
  }

  private Output withLabel(Output target, int task) {
    int width = Integer.toString(step.tasks() - 1).length();
    String label = Strings.padStart(Integer.toString(task), width, ' ') + ": ";
    return text -> text.lines().forEach(line -> target.line(label + line));
  }
}
