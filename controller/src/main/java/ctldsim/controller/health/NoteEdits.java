package ctldsim.controller.health;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.RequestedNodes;
import ctldsim.protocol.node.UpdateNodes;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one update makes of the {@link NodeNotes} of each node that it names. */
final class NoteEdits {
  private final UpdateNodes update;
  private final List<String> addresses;
  private final List<String> hostnames;
  private final List<String> instanceIds;
  private final List<String> instanceTypes;

  /** Refuses a list whose length does not match {@code nodeCount}. */
  NoteEdits(UpdateNodes update, int nodeCount) {
    this.update = update;
    this.addresses = oneEach(update.addresses(), nodeCount);
    this.hostnames = oneEach(update.hostnames(), nodeCount);
    this.instanceIds = oneEachOrForAll(update.instanceIds(), nodeCount);
    this.instanceTypes = oneEachOrForAll(update.instanceTypes(), nodeCount);
  }

  private static List<String> oneEach(@Nullable String hostList, int nodeCount) {
    if (hostList == null) {
      return ImmutableList.of();
    }
    List<String> values = RequestedNodes.expand(hostList);
    if (values.size() != nodeCount) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
    return values;
  }

  private static List<String> oneEachOrForAll(@Nullable String hostList, int nodeCount) {
    if (hostList == null) {
      return ImmutableList.of();
    }
    List<String> values = RequestedNodes.expand(hostList);
    return values.size() <= 1
        ? Collections.nCopies(nodeCount, values.isEmpty() ? "" : values.get(0))
        : oneEach(hostList, nodeCount);
  }

  /** The new notes of the node at {@code place} among those named. */
  NodeNotes apply(NodeNotes old, int place) {
    return new NodeNotes(
        addresses.isEmpty() ? old.address() : addresses.get(place),
        hostnames.isEmpty() ? old.hostname() : hostnames.get(place),
        instanceIds.isEmpty() ? old.instanceId() : instanceIds.get(place),
        instanceTypes.isEmpty() ? old.instanceType() : instanceTypes.get(place),
        requireNonNullElse(update.comment(), old.comment()),
        requireNonNullElse(update.extra(), old.extra()),
        update.certToken() == null ? old.hasCertToken() : !update.certToken().isEmpty(),
        requireNonNullElse(update.cpuBind(), old.cpuBind()));
  }
}
