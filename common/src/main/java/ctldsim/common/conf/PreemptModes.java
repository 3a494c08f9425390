package ctldsim.common.conf;

import ctldsim.common.error.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a PreemptMode, of the cluster or of a partition. */
final class PreemptModes {
  private PreemptModes() {}

  /** As Slurm prints it: a qualifier such as GANG first, then the mode. */
  static String normalise(Setting setting) {
    List<String> qualifiers = new ArrayList<>();
    List<String> modes = new ArrayList<>();
    for (String word : setting.withValue(setting.upperCase()).list()) {
      switch (word) {
        case "GANG", "WITHIN", "PRIORITY" -> qualifiers.add(word);
        case "OFF", "CLUSTER" -> modes.add("OFF");
        case "SUSPEND", "ON" -> modes.add("SUSPEND");
        case "CANCEL", "REQUEUE" -> modes.add(word);
        default -> throw invalid(setting);
      }
    }
    if (modes.size() > 1) {
      throw invalid(setting);
    }
    modes.remove("OFF");
    qualifiers.addAll(modes);
    return qualifiers.isEmpty() ? "OFF" : String.join(",", qualifiers);
  }

  /** The mode of a normalised value, without its qualifiers. */
  static PreemptMode modeOf(String normalised) {
    return Arrays.stream(PreemptMode.values())
        .filter(mode -> normalised.endsWith(mode.name()))
        .findFirst()
        .orElse(PreemptMode.OFF);
  }

  private static InputException invalid(Setting setting) {
    return setting.refusal(setting + " invalid", "write OFF, CANCEL, REQUEUE or SUSPEND,GANG");
  }
}
