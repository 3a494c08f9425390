package ctldsim.runner.live;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Optional;

/**
 * A command as a real process has called it.
 *
 * @param words the command's name, then its arguments
 * @param environment in which PWD is the caller's folder
 */
record CallRequest(ImmutableList<String> words, ImmutableMap<String, String> environment) {
  static final String USER = "CTLDSIM_USER";

  /** Tells which of the cluster's own processes a call comes from. */
  static final String PROCESS = "CTLDSIM_PROCESS";

  /**
   * Reads the name, the folder, the count of arguments, those, and the variables, each with a NUL.
   */
  static CallRequest parse(byte[] bytes) {
    List<String> fields = Splitter.on('\0').splitToList(LosslessText.decode(bytes));
    int variables = 3 + Integer.parseInt(fields.get(2));
    ImmutableMap.Builder<String, String> environment = ImmutableMap.builder();
    for (String variable : fields.subList(variables, fields.size())) {
      int sign = variable.indexOf('=');
      if (sign > 0) {
        environment.put(variable.substring(0, sign), variable.substring(sign + 1));
      }
    }
    // A folder that has been deleted has no name.
    environment.put("PWD", fields.get(1).isEmpty() ? "/" : fields.get(1));
    return new CallRequest(
        ImmutableList.<String>builder()
            .add(fields.get(0))
            .addAll(fields.subList(3, variables))
            .build(),
        environment.buildKeepingLast());
  }

  Optional<String> user() {
    return Optional.ofNullable(Strings.emptyToNull(environment.get(USER)));
  }

  /**
   * Whether a real batch script or task calls, as opposed to a user or a program such as Prolog.
   */
  boolean isFromJob() {
    return !process().isEmpty()
        && environment.containsKey("SLURM_JOB_ID")
        && !environment.containsKey("SLURM_SCRIPT_CONTEXT");
  }

  String process() {
    return environment.getOrDefault(PROCESS, "");
  }
}
