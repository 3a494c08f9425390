package ctldsim.commands.scontrol;

import com.google.common.base.Strings;
import ctldsim.commands.json.SlurmYaml;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import ctldsim.protocol.ListTopologies;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code scontrol show topoconf}. Of a topology.conf, Slurm prints only the name. */
final class TopologyYamlText {
  private final List<String> lines = new ArrayList<>();

  private TopologyYamlText() {}

  static void show(ScontrolRun session) {
    session.refuseFormat("show topoconf");
    session.connect(
        "slurm_load_topo_config error: ",
        controller -> {
          Topologies topologies = controller.ask(new ListTopologies());
          TopologyYamlText text = new TopologyYamlText();
          topologies
              .all()
              .forEach(each -> text.add(each, topologies.fromYaml() ? each.kind() : null));
          session.run.stdout().line("%YAML 1.1\n---\n" + String.join("\n", text.lines) + "\n...");
        });
  }

  private void add(Topology topology, Topology.@Nullable Kind shown) {
    add("- topology:", topology.name());
    lines.add("  cluster_default: " + topology.isDefault());
    if (shown == Topology.Kind.BLOCK) {
      addBlocks(topology);
    } else {
      lines.add("  block: {}");
    }
    if (topology.ranksByName()) {
      lines.add("  flat:\n    alpha_step_rank: true");
    } else {
      lines.add("  flat: " + (shown == Topology.Kind.FLAT ? "true" : "{}"));
    }
    lines.add("  ring: {}\n  torus3d: {}");
    if (shown == Topology.Kind.TREE) {
      addSwitches(topology);
    } else {
      lines.add("  tree: {}");
    }
  }

  private void addBlocks(Topology topology) {
    List<Integer> sizes = topology.blockSizes().written();
    lines.add("  block:\n    block_sizes:" + (sizes.isEmpty() ? " []" : ""));
    sizes.forEach(size -> lines.add("    - " + size));
    lines.add("    blocks:");
    for (TopologyUnit unit : topology.units()) {
      add("    - block:", unit.name());
      add("      nodes:", unit.nodeList());
    }
  }

  private void addSwitches(Topology topology) {
    lines.add("  tree:\n    switches:");
    for (TopologyUnit unit : topology.units()) {
      add("    - switch:", unit.name());
      add("      children:", unit.childList());
      add("      nodes:", unit.nodeList());
    }
  }

  private void add(String key, @Nullable String value) {
    lines.add(key + SlurmYaml.untagged(Strings.nullToEmpty(value)));
  }
}
