package ctldsim.common.process;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;

/**
 * One call of a program that Slurm runs as root.
 *
 * @param key its key in slurm.conf, such as ResumeProgram
 * @param inputFiles texts that it is handed as files, by the variable that holds the file's path
 */
public record ProgramCall(
    String key,
    List<String> arguments,
    Map<String, String> environment,
    Map<String, String> inputFiles) {
  public ProgramCall(String key, List<String> arguments, Map<String, String> environment) {
    this(key, arguments, environment, ImmutableMap.of());
  }
}
