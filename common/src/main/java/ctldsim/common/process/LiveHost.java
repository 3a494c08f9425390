package ctldsim.common.process;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The real machine under a live cluster. Its processes never end, or call {@code onExit}, within
 * the call that starts them.
 */
public interface LiveHost {
  /** The real files, which users' commands and jobs see in place of the simulated ones. */
  SharedFiles files();

  /** Whether batch scripts and tasks really run. */
  boolean executesJobs();

  /** Starts a task. With a {@code script}, the words after the first are the script's arguments. */
  RunningGroup startTask(Invocation task, @Nullable String script, Consumer<ExitStatus> onExit);

  /** Whether a real program stands for this key of slurm.conf, such as ResumeProgram. */
  boolean hasProgram(String key);

  RunningGroup startProgram(ProgramCall call, Consumer<ExitStatus> onExit);

  /** Brings in what programs have changed in the real copy of the configuration. */
  void rereadConfiguration();

  /** Reports that a command met wrong input or a missing feature, and gives its exit status. */
  int reportFailure(Invocation command, RuntimeException failure);
}
