package ctldsim.commands.show;

import ctldsim.common.process.SharedFiles;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A batch job's files as squeue and sacct name them: empty if it has none. */
public final class JobFiles {
  private JobFiles() {}

  /** A name that was given is shown with its folder, and the default one without. */
  public static String output(JobStatus job, boolean expanded) {
    String given = job.request().submission().stdout();
    if (!job.request().isBatch()) {
      return "";
    }
    String pattern = FilePattern.batchOutput(job);
    return given == null && !expanded ? pattern : path(job, pattern, expanded);
  }

  public static String input(JobStatus job, boolean expanded) {
    String given = job.request().submission().text(StoredOption.STDIN);
    if (!job.request().isBatch()) {
      return "";
    }
    return given == null ? "/dev/null" : path(job, given, expanded);
  }

  public static String errors(JobStatus job, boolean expanded) {
    String given = job.request().submission().stderr();
    return given == null || !job.request().isBatch() ? "" : path(job, given, expanded);
  }

  /** The file that {@code pattern} names for a step's first task; empty if it was given none. */
  public static Optional<String> ofStep(StepView view, @Nullable String pattern) {
    Step step = view.step();
    return Optional.ofNullable(pattern)
        .filter(given -> step.isNumbered())
        .map(new FilePattern(view.job(), step.suffix(), step.nodes().get(0), 0, 0)::path);
  }

  private static String path(JobStatus job, String pattern, boolean expanded) {
    return expanded
        ? FilePattern.ofBatch(job, job.batchHost().orElse(null)).path(pattern)
        : SharedFiles.resolve(job.request().submission().workDir(), pattern);
  }
}
