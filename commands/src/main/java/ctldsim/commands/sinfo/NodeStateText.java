package ctldsim.commands.sinfo;

import static ctldsim.protocol.node.NodeFlag.COMPLETING;
import static ctldsim.protocol.node.NodeFlag.DRAIN;
import static ctldsim.protocol.node.NodeFlag.FAIL;
import static ctldsim.protocol.node.NodeFlag.INVALID_REG;
import static ctldsim.protocol.node.NodeFlag.MAINTENANCE;
import static ctldsim.protocol.node.NodeFlag.NOT_RESPONDING;
import static ctldsim.protocol.node.NodeFlag.PLANNED;
import static ctldsim.protocol.node.NodeFlag.RESERVED;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.Comparator;
import java.util.Optional;

/** The one word, and the one sign after it, to which sinfo reduces a node's state and flags. */
public final class NodeStateText {
  private enum Word {
    INVAL("inval"),
    MAINT("maint"),
    REBOOT("boot"),
    DRAINING("drng"),
    DRAINED("drain"),
    FAILING("failg"),
    FAIL("fail"),
    DOWN("down"),
    ALLOCATED("alloc"),
    COMPLETING("comp"),
    MIXED("mix"),
    RESERVED("resv"),
    BLOCKED("block"),
    PLANNED("plnd"),
    IDLE("idle"),
    FUTURE("futr"),
    UNKNOWN("unk");

    private final String compact;

    Word(String compact) {
      this.compact = compact;
    }
  }

  /** Of the flags that have a sign, the first that is set is shown. */
  private static final ImmutableMap<NodeFlag, String> SIGNS =
      ImmutableMap.of(
          MAINTENANCE,
          "$",
          NodeFlag.REBOOT_ISSUED,
          "^",
          NodeFlag.REBOOT_REQUESTED,
          "@",
          NodeFlag.POWERING_UP,
          "#",
          NodeFlag.POWERING_DOWN,
          "%",
          NodeFlag.POWERED_DOWN,
          "~",
          NodeFlag.POWER_DOWN,
          "!",
          NOT_RESPONDING,
          "*");

  static final Comparator<NodeStatus> ORDER =
      Comparator.comparingInt(NodeStateText::weightOfFlags).thenComparing(NodeStatus::base);

  private NodeStateText() {}

  static String full(NodeStatus status) {
    Word word = word(status);
    return Ascii.toLowerCase(word.name()) + sign(word, status);
  }

  public static String compact(NodeStatus status) {
    Word word = word(status);
    return word.compact + sign(word, status);
  }

  /** Whether a job runs there, or is still leaving. */
  static boolean isBusy(NodeStatus status) {
    return hasJobs(status) || status.has(COMPLETING);
  }

  private static boolean hasJobs(NodeStatus status) {
    return status.base() == BaseState.ALLOCATED || status.base() == BaseState.MIXED;
  }

  private static Word word(NodeStatus status) {
    if (status.has(INVALID_REG)) {
      return Word.INVAL;
    } else if (status.has(MAINTENANCE)
        && !status.has(DRAIN)
        && !hasJobs(status)
        && !status.isDown()) {
      return Word.MAINT;
    } else if (status.isMarkedForReboot() && !hasJobs(status)) {
      return Word.REBOOT;
    } else if (status.has(DRAIN)) {
      return isBusy(status) ? Word.DRAINING : Word.DRAINED;
    } else if (status.has(FAIL)) {
      return isBusy(status) ? Word.FAILING : Word.FAIL;
    }
    boolean completing = status.has(COMPLETING);
    return switch (status.base()) {
      case DOWN -> Word.DOWN;
      case ALLOCATED -> Word.ALLOCATED;
      case MIXED -> completing ? Word.COMPLETING : Word.MIXED;
      case IDLE -> completing ? Word.COMPLETING : idleWord(status);
      case FUTURE -> Word.FUTURE;
      case UNKNOWN -> completing ? Word.COMPLETING : Word.UNKNOWN;
    };
  }

  private static Word idleWord(NodeStatus status) {
    if (firstSign(status).isPresent()) {
      return Word.IDLE;
    } else if (status.has(RESERVED)) {
      return Word.RESERVED;
    } else if (status.has(NodeFlag.BLOCKED)) {
      return Word.BLOCKED;
    }
    return status.has(PLANNED) ? Word.PLANNED : Word.IDLE;
  }

  private static String sign(Word word, NodeStatus status) {
    String silence = status.has(NOT_RESPONDING) ? "*" : "";
    return switch (word) {
      case INVAL -> "";
      case REBOOT -> status.has(NodeFlag.REBOOT_ISSUED) ? "^" : silence;
      case MAINT, FAIL, FAILING, UNKNOWN -> silence;
      case ALLOCATED -> firstSign(status).orElse(status.has(COMPLETING) ? "+" : "");
      case MIXED -> firstSign(status).orElse(status.has(PLANNED) ? "-" : "");
      default -> firstSign(status).orElse("");
    };
  }

  private static Optional<String> firstSign(NodeStatus status) {
    return SIGNS.keySet().stream().filter(status::has).findFirst().map(SIGNS::get);
  }

  private static int weightOfFlags(NodeStatus status) {
    return status.flags().stream().mapToInt(flag -> 1 << NodeFlag.BY_BIT.indexOf(flag)).sum();
  }
}
