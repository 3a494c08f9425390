package ctldsim.simulation.snapshot;

import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Reads a node's {@code State=}, such as {@code IDLE+CLOUD+POWERED_DOWN} or 20.11's {@code DOWN*}.
 */
final class NodeStateWords {
  private static final ImmutableMap<Character, String> MARKS =
      ImmutableMap.of(
          '*', "NOT_RESPONDING",
          '~', "POWERED_DOWN",
          '#', "POWERING_UP",
          '%', "POWERING_DOWN",
          '!', "POWER_DOWN",
          '$', "MAINTENANCE",
          '@', "REBOOT_REQUESTED",
          '^', "REBOOT_ISSUED",
          '-', "PLANNED");
  private static final CharMatcher MARK = CharMatcher.forPredicate(MARKS::containsKey);
  private static final ImmutableMap<String, String> OLD_WORDS =
      ImmutableMap.of(
          "POWER", "POWERED_DOWN",
          "MAINT", "MAINTENANCE",
          "INVAL", "INVALID_REG",
          "DRAINED", "DRAIN",
          "DRAINING", "DRAIN",
          "FAILING", "FAIL",
          "REBOOT", "REBOOT_REQUESTED");

  /** These follow from the node's jobs and from backfill's plans. */
  private static final ImmutableSet<String> DERIVED =
      ImmutableSet.of("ALLOCATED", "BLOCKED", "MIXED", "COMPLETING", "PLANNED");

  private NodeStateWords() {}

  /** Empty if it begins with no state. Each flag that is not modelled goes to {@code unknown}. */
  static Optional<NodeStatus> parse(String text, Consumer<String> unknown) {
    NodeStatus status = new NodeStatus(BaseState.IDLE, ImmutableSet.of(), null);
    List<String> words = wordsOf(text);
    for (String word : words) {
      BaseState base = Enums.getIfPresent(BaseState.class, word).orNull();
      NodeFlag flag = Enums.getIfPresent(NodeFlag.class, word).orNull();
      if (DERIVED.contains(word)) {
        continue;
      }
      if (base != null) {
        status = status.withBase(base);
      } else if (flag != null) {
        status = status.with(flag);
      } else if (word.equals(words.get(0))) {
        return Optional.empty();
      } else {
        unknown.accept(word);
      }
    }
    if (status.has(NodeFlag.REBOOT_ISSUED) && words.get(0).startsWith("REBOOT")) {
      // 20.11 prints REBOOT^, which hides that the node is DOWN.
      status = status.without(NodeFlag.REBOOT_REQUESTED).withBase(BaseState.DOWN);
    }
    // Before 21.08 a node kept the flag of power saving on its way up and down.
    return Optional.of(
        status.has(NodeFlag.POWERING_UP) || status.has(NodeFlag.POWERING_DOWN)
            ? status.without(NodeFlag.POWERED_DOWN)
            : status);
  }

  private static List<String> wordsOf(String text) {
    List<String> words = new ArrayList<>();
    for (String word : Splitter.on('+').omitEmptyStrings().split(MARK.removeFrom(text))) {
      words.add(OLD_WORDS.getOrDefault(word, word));
    }
    MARKS.forEach(
        (mark, word) -> {
          if (text.indexOf(mark) >= 0) {
            words.add(word);
          }
        });
    return words;
  }
}
