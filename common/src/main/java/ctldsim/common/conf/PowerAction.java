package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;

/**
 * A program that powers nodes up or down, or reboots them: a PowerAction line, or what a path in a
 * key such as RebootProgram amounts to.
 *
 * @param name that of its line, or else the key that gives its path
 * @param onController whether it runs once beside slurmctld, and not on each node
 * @param arguments those that come before Slurm's own
 */
public record PowerAction(String name, boolean onController, ImmutableList<String> arguments) {
  static PowerAction read(ConfLine line, Reading reading) {
    Setting head = line.head();
    Map<String, Setting> keys = LineKeys.POWER_ACTION.index(line.rest(), reading);
    String subject = "PowerAction '" + head.value() + "'";
    Setting location = keys.get("Location");
    if (location == null) {
      throw head.refusal(subject + " requires Location=slurmctld or Location=slurmd", null);
    }
    if (!location.hasValue("slurmctld") && !location.hasValue("slurmd")) {
      throw head.refusal(
          "Invalid Location '" + location.value() + "' for " + subject,
          "write slurmctld or slurmd");
    }
    Setting program = keys.get("Program");
    List<String> words =
        Splitter.on(' ').omitEmptyStrings().splitToList(program == null ? "" : program.value());
    if (words.isEmpty()) {
      throw head.refusal(subject + " requires Program= with a non-empty path", null);
    }
    return new PowerAction(
        head.value(),
        location.hasValue("slurmctld"),
        ImmutableList.copyOf(words.subList(1, words.size())));
  }

  public boolean isNamed(String wanted) {
    return Ascii.equalsIgnoreCase(name, wanted);
  }
}
