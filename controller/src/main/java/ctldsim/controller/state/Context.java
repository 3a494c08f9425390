package ctldsim.controller.state;

import ctldsim.common.conf.SiteConfig;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.effort.Effort;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.version.SlurmVersion;
import ctldsim.controller.core.PassRequests;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.Occupation;
import ctldsim.controller.partition.PartitionTable;
import ctldsim.controller.topology.ExclusiveUnits;
import ctldsim.controller.topology.TopologyTable;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.Logged;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.job.McsLabels;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.node.NodeReason;
import java.util.function.Consumer;

/** The tables, clocks and channels of one running controller, handed to each of its parts. */
public record Context(
    Clock clock,
    Effort effort,
    Timers timers,
    Journal journal,
    SlurmVersion version,
    Shortcuts shortcuts,
    SiteConfig config,
    JobTable jobs,
    NodeTable nodes,
    PartitionTable partitions,
    TopologyTable topologies,
    ExclusiveUnits exclusiveUnits,
    PassRequests passes,
    Consumer<ControllerMessage> toNodes,
    Consumer<ClientMessage> toClients) {

  public long now() {
    return clock.now();
  }

  public SlurmConf conf() {
    return config.slurm();
  }

  public void log(String line) {
    journal.record(new Logged(line));
  }

  public Occupation occupationBy(Job job, NodeClaim claim) {
    return new Occupation(
        job, claim, McsLabels.onNodes(job.request(), conf()), shortcuts.skipsRepeatedWork());
  }

  /** A reason that the controller itself gives a node now. */
  public NodeReason ownReason(String text) {
    return NodeReason.bySlurm(text, conf(), now());
  }
}
