package ctldsim.common.process;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;

/**
 * A command as it is started.
 *
 * @param words the command's name, then its arguments, already split and unquoted
 * @param runtime for how many seconds a script that cannot be interpreted works
 */
@RecordBuilder
public record Invocation(
    ImmutableList<String> words,
    User user,
    ImmutableMap<String, String> environment,
    SharedFiles files,
    Input stdin,
    Output stdout,
    Output stderr,
    OptionalLong runtime) {
  /** The folder in which it runs. */
  public String folder() {
    return environment.getOrDefault("PWD", SharedFiles.WORKING_FOLDER);
  }
}
