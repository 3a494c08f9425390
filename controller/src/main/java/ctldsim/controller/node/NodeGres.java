package ctldsim.controller.node;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.gres.GresSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * What the controller knows of one GRES on one node.
 *
 * @param declared its entries in the node's {@code Gres=}, one for each type
 * @param found the count that the controller last took the node to have, if it has an opinion
 * @param devices empty while they are not known, and for a GRES without device files
 * @param registered whether this comes from the node itself, not from the controller's gres.conf
 */
public record NodeGres(
    String name,
    ImmutableList<GresSpec> declared,
    OptionalLong found,
    ImmutableList<GresDevice> devices,
    boolean registered) {

  /** What slurm.conf alone says of a node, in the order of its {@code Gres=}. */
  public static ImmutableList<NodeGres> declaredBy(NodeConf conf) {
    Map<String, List<GresSpec>> byName = new LinkedHashMap<>();
    for (GresSpec spec : conf.gres()) {
      byName.computeIfAbsent(spec.name(), name -> new ArrayList<>()).add(spec);
    }
    ImmutableList.Builder<NodeGres> all = ImmutableList.builder();
    byName.forEach(
        (name, specs) ->
            all.add(
                new NodeGres(
                    name,
                    ImmutableList.copyOf(specs),
                    OptionalLong.empty(),
                    ImmutableList.of(),
                    false)));
    return all.build();
  }

  public NodeGres learned(GresInventory inventory, boolean fromNode) {
    return new NodeGres(
        name, declared, OptionalLong.of(inventory.count()), inventory.devices(), fromNode);
  }

  /** The same knowledge under other entries of {@code Gres=}. */
  public NodeGres declaredAs(ImmutableList<GresSpec> specs) {
    return new NodeGres(name, specs, found, devices, registered);
  }

  /** What a node has that has just the declared count, and no files. */
  public GresInventory asCount() {
    return new GresInventory(name, configured(), ImmutableList.of());
  }

  public long configured() {
    long count = 0;
    for (GresSpec spec : declared) {
      count += spec.count();
    }
    return count;
  }

  public boolean noConsume() {
    return declared.get(0).noConsume();
  }

  public boolean knowsDevices() {
    return !devices.isEmpty();
  }

  /** Whether it is a GRES that always has device files, which the controller has yet to learn. */
  public boolean awaitsDevices() {
    return devices.isEmpty() && (name.equals(GresSpec.GPU) || GresSpec.sharesGpus(name));
  }

  /** Whether gres.conf says which cores some of its devices are near. */
  public boolean hasCores() {
    for (GresDevice device : devices) {
      if (!device.cores().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Whether slurm.conf gives it types. */
  public boolean isTyped() {
    return Iterables.any(declared, spec -> spec.type() != null);
  }
}
