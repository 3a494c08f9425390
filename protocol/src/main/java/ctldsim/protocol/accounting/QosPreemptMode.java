package ctldsim.protocol.accounting;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.conf.PreemptMode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A QOS's PreemptMode.
 *
 * @param action what becomes of its jobs. With qualifiers alone it is OFF, and they are never
 *     preempted (scenario qos-preempts-within-and-by-priority)
 */
public record QosPreemptMode(PreemptMode action, ImmutableSet<Qualifier> qualifiers) {
  /** The mode of a QOS that leaves the matter to slurm.conf. */
  public static final QosPreemptMode CLUSTER =
      new QosPreemptMode(PreemptMode.OFF, ImmutableSet.of());

  /** The words beside the action. */
  public enum Qualifier {
    /** Only shown, since gang scheduling is set for the whole cluster. */
    GANG,
    /** Its jobs also preempt those of the same QOS that have a lower priority. */
    WITHIN,
    /** Its jobs preempt only those that have a lower priority. */
    PRIORITY
  }

  /** Empty for an unknown word, or for two actions. */
  public static Optional<QosPreemptMode> parse(String text) {
    Set<Qualifier> qualifiers = EnumSet.noneOf(Qualifier.class);
    List<PreemptMode> actions = new ArrayList<>();
    for (String word : Splitter.on(',').omitEmptyStrings().split(Ascii.toUpperCase(text))) {
      switch (word) {
        case "GANG", "WITHIN", "PRIORITY" -> qualifiers.add(Qualifier.valueOf(word));
        case "CANCEL", "REQUEUE", "SUSPEND", "OFF" -> actions.add(PreemptMode.valueOf(word));
        case "CLUSTER" -> actions.add(PreemptMode.OFF);
        default -> {
          return Optional.empty();
        }
      }
    }
    return actions.size() > 1
        ? Optional.empty()
        : Optional.of(
            new QosPreemptMode(
                actions.isEmpty() ? PreemptMode.OFF : actions.get(0),
                Sets.immutableEnumSet(qualifiers)));
  }

  public boolean has(Qualifier qualifier) {
    return qualifiers.contains(qualifier);
  }

  /** Its qualifiers, and then its action unless that is OFF. */
  public List<String> words() {
    return Stream.concat(
            qualifiers.stream(), Stream.of(action).filter(own -> own != PreemptMode.OFF))
        .map(Enum::name)
        .toList();
  }

  /** As sacctmgr prints it, which has no words for what follows the first of two qualifiers. */
  @Override
  public String toString() {
    return qualifiers.size() > 1 ? words().get(0) + ",UNKNOWN" : String.join(",", words());
  }
}
