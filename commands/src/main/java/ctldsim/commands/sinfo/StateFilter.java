package ctldsim.commands.sinfo;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.function.Predicate;

/**
 * sinfo's {@code --states}: a comma means or, {@code &} or {@code +} and, and {@code ~} or {@code
 * !} not.
 */
final class StateFilter {
  static final String LISTED =
      "unknown,down,idle,allocated,mixed,future,drain,drained,draining,no_respond,reserved,planned,"
          + "blocked,cloud,completing,powering_down,powered_down,power_down,powering_up,power_up,"
          + "inval,fail,maint,reboot,reboot^,external,dynamic_future,dynamic_norm";

  private StateFilter() {}

  static Predicate<NodeStatus> parse(String list) {
    if (Ascii.equalsIgnoreCase(list, "all")) {
      return status -> true;
    }
    CharMatcher and = CharMatcher.anyOf("&+");
    boolean needsAll = and.matchesAnyOf(list);
    return Splitter.on(needsAll ? and : CharMatcher.is(','))
        .omitEmptyStrings()
        .splitToStream(list)
        .map(word -> word.matches("[~!].*") ? named(word.substring(1)).negate() : named(word))
        .reduce(needsAll ? Predicate::and : Predicate::or)
        .orElse(status -> true);
  }

  private static Predicate<NodeStatus> named(String word) {
    return switch (Ascii.toLowerCase(word)) {
      case "unknown", "unk" -> base(BaseState.UNKNOWN);
      case "down" -> base(BaseState.DOWN);
      case "idle" -> base(BaseState.IDLE);
      case "allocated", "alloc" -> base(BaseState.ALLOCATED).or(base(BaseState.MIXED));
      case "mixed", "mix" -> base(BaseState.MIXED);
      case "future", "futr" -> base(BaseState.FUTURE);
      case "drain" -> flag(NodeFlag.DRAIN);
      case "drained" -> flag(NodeFlag.DRAIN).and(status -> !NodeStateText.isBusy(status));
      case "draining", "drng" -> flag(NodeFlag.DRAIN).and(NodeStateText::isBusy);
      case "no_respond" -> flag(NodeFlag.NOT_RESPONDING);
      case "reserved", "resv" -> flag(NodeFlag.RESERVED);
      case "planned", "plnd" -> flag(NodeFlag.PLANNED);
      case "cloud" -> flag(NodeFlag.CLOUD);
      case "completing", "comp" -> flag(NodeFlag.COMPLETING);
      case "powering_down", "powring_dn" -> flag(NodeFlag.POWERING_DOWN);
      case "powered_down", "powered_dn" -> flag(NodeFlag.POWERED_DOWN);
      case "power_down", "pow_dn" -> flag(NodeFlag.POWER_DOWN);
      case "powering_up" -> flag(NodeFlag.POWERING_UP);
      case "power_up", "pow_up" -> flag(NodeFlag.POWER_UP);
      case "inval", "invalid", "invalid_reg" -> flag(NodeFlag.INVALID_REG);
      case "fail" -> flag(NodeFlag.FAIL);
      case "dynamic_future" -> flag(NodeFlag.DYNAMIC_FUTURE);
      case "dynamic_norm" -> flag(NodeFlag.DYNAMIC_NORM);
      case "maint" -> flag(NodeFlag.MAINTENANCE);
      case "blocked", "block" -> flag(NodeFlag.BLOCKED);
      case "reboot", "boot", "reboot_requested" -> flag(NodeFlag.REBOOT_REQUESTED);
      case "reboot^", "boot^", "reboot_issued" -> flag(NodeFlag.REBOOT_ISSUED);
      case "external" -> status -> false;
      default ->
          throw CommandFailure.error("Bad state string: \"" + word + "\"\nvalid states: " + LISTED);
    };
  }

  private static Predicate<NodeStatus> base(BaseState state) {
    return status -> status.base() == state;
  }

  private static Predicate<NodeStatus> flag(NodeFlag flag) {
    return status -> status.has(flag);
  }
}
