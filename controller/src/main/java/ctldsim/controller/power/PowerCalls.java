package ctldsim.controller.power;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.PowerAction;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.PowerProgram;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.PowerRequest;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The calls that one scan makes: one for each program, and for each PowerAction that was chosen.
 */
final class PowerCalls {
  private static final ImmutableList<PowerProgram> ORDER =
      ImmutableList.of(
          PowerProgram.SUSPEND, PowerProgram.RESUME, PowerProgram.RESUME_FAIL, PowerProgram.REBOOT);

  private final Context context;
  private final Map<PowerProgram, Map<PowerAction, BitSet>> calls =
      new EnumMap<>(PowerProgram.class);

  PowerCalls(Context context) {
    this.context = context;
  }

  /** Uses up the PowerAction that was chosen for the node. */
  void add(PowerProgram program, Node node) {
    PowerRequest request = node.powerRequest();
    context.nodes().setPowerRequest(node, request.carriedOut());
    program
        .action(context.conf(), request.action())
        .ifPresent(
            action ->
                calls
                    .computeIfAbsent(program, unused -> new LinkedHashMap<>())
                    .computeIfAbsent(action, unused -> new BitSet())
                    .set(node.index()));
  }

  void send() {
    for (PowerProgram program : ORDER) {
      calls
          .getOrDefault(program, ImmutableMap.of())
          .forEach((action, nodes) -> send(program, action, nodes));
    }
  }

  private void send(PowerProgram program, PowerAction action, BitSet nodes) {
    ImmutableList<String> names = context.nodes().namesOf(nodes);
    context
        .toNodes()
        .accept(new ControllerMessage.CallProgram(program, names, action, ImmutableList.of()));
  }
}
