package ctldsim.controller.node;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresDevice;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a node offers when it is idle. Nodes that are alike share one instance, so that selection
 * works out an offer once for all of them.
 *
 * @param cores those that jobs may use, which excludes specialized ones
 * @param cpusPerCore 1 where slurm.conf counts cores as CPUs
 * @param memory in MiB, less MemSpecLimit
 * @param restricted null unless RestrictedCoresPerGPU is in force
 */
public record NodeShape(
    int sockets,
    int coresPerSocket,
    int cores,
    int cpusPerCore,
    long memory,
    long tmpDisk,
    ImmutableList<NodeGres> gres,
    @Nullable RestrictedCores restricted) {

  public static NodeShape of(NodeConf conf, ImmutableList<NodeGres> gres) {
    int cores = Math.min(conf.cores(), conf.cpus());
    return new NodeShape(
        conf.sockets(),
        Math.max(1, cores / conf.sockets()),
        cores - conf.specialCores(),
        conf.cpus() / cores,
        conf.realMemory() - conf.memSpecLimit(),
        conf.tmpDisk(),
        gres,
        conf.restrictedCoresPerGpu() == 0
            ? null
            : RestrictedCores.of(conf, cores - conf.specialCores(), gres));
  }

  /** Shorter than a record's own, which would go through every device of every node. */
  @Override
  public int hashCode() {
    int hash = 31 * (31 * cores + sockets) + Long.hashCode(memory);
    for (NodeGres each : gres) {
      hash = 31 * hash + each.devices().size() + (int) each.configured();
    }
    return hash;
  }

  public int cpus() {
    return cores * cpusPerCore;
  }

  public int socketOf(int core) {
    return core / coresPerSocket;
  }

  /** The sockets that a device is near: all of them, unless {@code Cores=} says otherwise. */
  public BitSet socketsOf(GresDevice device) {
    BitSet near = new BitSet();
    near.set(0, sockets, device.cores().isEmpty());
    device.cores().forEach(core -> near.set(Math.min(socketOf(core), sockets - 1)));
    return near;
  }

  public Optional<NodeGres> gres(String name) {
    for (NodeGres each : gres) {
      if (each.name().equals(name)) {
        return Optional.of(each);
      }
    }
    return Optional.empty();
  }
}
