package ctldsim.controller.queue;

import ctldsim.controller.job.Job;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The partition's nodes must be able to hold the job when all of them are idle. */
record FitRule(NodeSelector selector) implements StartRule.ForPartition {
  @Override
  public Set<Change> liftedBy() {
    return EnumSet.of(Change.PARTITION, Change.NODE_DESCRIPTION, Change.NODE_POWER);
  }

  @Override
  public Optional<Obstacle> obstacleTo(Job job, Demand demand) {

    return selector.everFits(demand)
        ? Optional.empty()
        : Optional.of(neverFits(demand.partition().name()));
  }

  static Obstacle neverFits(String partition) {
    return new Obstacle(
        PendingReason.BAD_CONSTRAINTS,
        () -> "the Nodes of partition " + partition + " could not hold it even if all were idle");
  }
}
