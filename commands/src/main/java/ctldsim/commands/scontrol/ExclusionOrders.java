package ctldsim.commands.scontrol;

import ctldsim.commands.CommandRun;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.ListSettings;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.RequestedNodes;
import ctldsim.protocol.node.SetPowerExclusion;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** {@code scontrol update} of SuspendExcNodes, SuspendExcParts and SuspendExcStates. */
final class ExclusionOrders {
  private static final Keywords<ConfKey> KEYS =
      new Keywords<ConfKey>("scontrol update")
          .add("SuspendExcN[odes]", "", ConfKey.SUSPEND_EXC_NODES)
          .add("SuspendExcP[arts]", "", ConfKey.SUSPEND_EXC_PARTS)
          .add("SuspendExcS[tates]", "", ConfKey.SUSPEND_EXC_STATES);

  private ExclusionOrders() {}

  /**
   * Of several keys, the first gets the value of the last (scenario
   * scontrol-changes-power-exclusions).
   */
  static void update(ScontrolRun session, List<String> words) {
    KeyValueWord first = KeyValueWord.require(words.get(0));
    KeyValueWord last = KeyValueWord.require(words.get(words.size() - 1));
    ConfKey key = KEYS.find(first.key()).orElseThrow(first::unsupported);
    session.connect(
        "slurm_update error: ",
        controller -> {
          String present = controller.ask(new ListSettings()).getOrDefault(key.spelling(), "");
          String value =
              last.sign() == 0
                  ? last.value()
                  : amended(session.run, key, present.replace("(null)", ""), last);
          controller.ask(new SetPowerExclusion(key, value));
        });
  }

  private static String amended(CommandRun run, ConfKey key, String present, KeyValueWord change) {
    if (key == ConfKey.SUSPEND_EXC_NODES && (present + change.value()).contains(":")) {
      run.error(
          "SuspendExcNodes may have ':' in it. Append and remove are not supported in this case. Please use direct assignment instead.");
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
    Set<String> names = new TreeSet<>(HostList.ORDER);
    names.addAll(RequestedNodes.expand(present));
    if (change.sign() > 0) {
      names.addAll(RequestedNodes.expand(change.value()));
    } else {
      RequestedNodes.expand(change.value()).forEach(names::remove);
    }
    return key == ConfKey.SUSPEND_EXC_NODES
        ? HostList.compress(List.copyOf(names))
        : String.join(",", names);
  }
}
