package ctldsim.commands.sinfo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeStateTextTest {
  private static NodeStatus status(String text) {
    List<String> words = Splitter.on('+').splitToList(text);
    return new NodeStatus(BaseState.valueOf(words.get(0)), ImmutableSet.of(), null)
        .with(words.stream().skip(1).map(NodeFlag::valueOf).toArray(NodeFlag[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "IDLE+CLOUD+POWERED_DOWN, idle~, idle~",
    "MIXED+CLOUD+NOT_RESPONDING+POWERING_UP, mix#, mixed#",
    "MIXED+DRAIN+POWER_DOWN, drng!, draining!",
    "DOWN+POWERING_DOWN, down%, down%",
    "DOWN+DRAIN+NOT_RESPONDING, drain*, drained*",
    "IDLE+DRAIN+COMPLETING, drng, draining",
    "UNKNOWN+DRAIN+INVALID_REG+NOT_RESPONDING, inval, inval",
    "UNKNOWN+NOT_RESPONDING, unk*, unknown*",
    "ALLOCATED+COMPLETING, alloc+, allocated+",
    "MIXED+COMPLETING, comp, completing",
    "MIXED+FAIL+POWERING_UP, failg, failing",
    "IDLE+MAINTENANCE+RESERVED+POWERED_DOWN, maint, maint",
    "MIXED+MAINTENANCE+RESERVED, mix$, mixed$",
    "IDLE+RESERVED+PLANNED, resv, reserved",
    "IDLE+RESERVED+POWERED_DOWN, idle~, idle~",
    "IDLE+PLANNED, plnd, planned",
    "MIXED+PLANNED, mix-, mixed-"
  })
  void reducesFlagsToOneWordAndOneSign(String flags, String compact, String full) {
    assertThat(NodeStateText.compact(status(flags))).isEqualTo(compact);
    assertThat(NodeStateText.full(status(flags))).isEqualTo(full);
  }

  @Test
  void anyFlagOutweighsTheBaseState() {
    assertThat(
            Stream.of(
                    "DOWN",
                    "IDLE",
                    "ALLOCATED",
                    "MIXED",
                    "IDLE+CLOUD",
                    "IDLE+DRAIN",
                    "MIXED+DRAIN",
                    "DOWN+NOT_RESPONDING",
                    "IDLE+PLANNED")
                .map(NodeStateTextTest::status))
        .isSortedAccordingTo(NodeStateText.ORDER);
  }

  @Test
  void everyFlagHasAWeight() {
    for (NodeFlag flag : NodeFlag.values()) {
      assertThat(NodeStateText.ORDER.compare(status("IDLE+" + flag), status("FUTURE")))
          .isPositive();
    }
  }
}
