package ctldsim.common.topology;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of a host list such as {@code switch{s1}} and {@code blockwith{n5}}. */
public final class TopologyFunction {
  private static final Pattern CALL = Pattern.compile("(?:switch|block)(with)?\\{(.+)\\}");

  private TopologyFunction() {}

  public static boolean isCall(String word) {
    return word.endsWith("}") && CALL.matcher(word).matches();
  }

  /** The nodes that {@code word} stands for. If it names no unit, that is the word itself. */
  public static Set<String> expand(String word, Topology topology) {
    Matcher call = CALL.matcher(word);
    if (!call.matches()) {
      return ImmutableSet.of(word);
    }
    String name = call.group(2);
    if (call.group(1) != null) {
      return Sets.union(topology.nodesAround(List.of(name)), ImmutableSet.of(name));
    }
    int place = topology.placeOf(name);
    return place < 0 ? ImmutableSet.of(word) : new SwitchTree(topology.units()).nodesBelow(place);
  }
}
