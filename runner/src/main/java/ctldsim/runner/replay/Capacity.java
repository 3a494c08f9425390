package ctldsim.runner.replay;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.Allocation;

/** How many CPUs and GPUs some nodes have. */
public record Capacity(long cpus, long gpus) {
  public static Capacity of(Iterable<NodeConf> nodes) {
    long cpus = 0;
    long gpus = 0;
    for (NodeConf node : nodes) {
      cpus += node.cpus();
      for (GresSpec gres : node.gres()) {
        gpus += gres.name().equals(GresSpec.GPU) ? gres.count() : 0;
      }
    }
    return new Capacity(cpus, gpus);
  }

  /** What a job holds. Its TRES would have the GPUs only where accounting tracks them. */
  public static Capacity of(Allocation allocation) {
    long gpus = 0;
    ImmutableList<NodeShare> shares = allocation.shares();
    for (int index = 0; index < shares.size(); index++) {
      ImmutableList<Holding> holdings = shares.get(index).gres();
      for (int place = 0; place < holdings.size(); place++) {
        Holding holding = holdings.get(place);
        gpus += holding.name().equals(GresSpec.GPU) ? holding.count() : 0;
      }
    }
    return new Capacity(allocation.tres().cpus(), gpus);
  }
}
