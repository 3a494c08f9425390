package ctldsim.simulation.snapshot;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.SourceLocation;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeStatus;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;

/**
 * A node as the snapshot has it. A moment that it does not give is {@code Clock.UNSET}.
 *
 * @param conf with the weight and the features that it has now
 * @param suspendTime seconds, or {@code SlurmTime.INFINITE}; absent before Slurm showed it
 * @param allocatedCpus absent for a node that is known only from its jobs
 */
@RecordBuilder
record ShownNode(
    NodeConf conf,
    NodeStatus status,
    NextState nextState,
    ImmutableList<String> activeFeatures,
    NodeNotes notes,
    long bootTime,
    long lastBusy,
    long resumeAfter,
    OptionalLong suspendTime,
    OptionalLong allocatedCpus,
    SourceLocation location) {
  String name() {
    return conf.name();
  }

  ShownNode with(NodeStatus next) {
    return ShownNodeBuilder.builder(this).status(next).build();
  }
}
