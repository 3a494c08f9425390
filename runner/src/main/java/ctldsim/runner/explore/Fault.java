package ctldsim.runner.explore;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import ctldsim.common.error.InputException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The kinds of fault that a story may contain. */
public enum Fault {
  SLOW_BOOT,
  FAILED_BOOT,
  MISSING_GPU,
  MISSING_MEMORY,
  LOST_MACHINE,
  HANG,
  ADMIN,
  RESTART,
  RECONFIGURE,
  DELAY,
  REPEAT,
  RESERVATION,
  DYNAMIC,
  REBOOT;

  private static final String NONE = "none";
  private static final String ALL = "all";

  /** Its name on the command line. */
  public String label() {
    return Ascii.toLowerCase(name()).replace('_', '-');
  }

  /** The kinds that a user means by these words. */
  public static ImmutableSet<Fault> labelled(List<String> words) {
    ImmutableMap<String, Fault> byLabel = Maps.uniqueIndex(Arrays.asList(values()), Fault::label);
    Set<Fault> chosen = EnumSet.noneOf(Fault.class);
    for (String word : words) {
      Fault fault = byLabel.get(word);
      if (fault != null) {
        chosen.add(fault);
      } else if (word.equals(ALL)) {
        chosen.addAll(byLabel.values());
      } else if (!word.equals(NONE)) {
        throw new InputException(
            null,
            "\"" + word + "\" is not a kind of fault",
            "choose from " + String.join(", ", byLabel.keySet()) + ", " + ALL + ", " + NONE);
      }
    }
    return Sets.immutableEnumSet(chosen);
  }
}
