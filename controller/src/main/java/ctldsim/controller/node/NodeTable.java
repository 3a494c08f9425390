package ctldsim.controller.node;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeAdded;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeNotesBuilder;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeRemoved;
import ctldsim.protocol.node.NodeStatus;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every node, in node order, and the one place where a node changes. */
public final class NodeTable {
  private final SlurmConf site;
  private final Journal journal;
  private final Clock clock;
  private final NodeMembers members = new NodeMembers();
  private final List<Node> slots = members.slots();
  private final Interner<NodeShape> shapes = Interners.newStrongInterner();
  private final BitSet available = new BitSet();
  private final BitSet completing = new BitSet();
  private final NodeListeners listeners = new NodeListeners();
  private final FreeNodes free = new FreeNodes(slots);

  private BitSet planned = new BitSet();
  private int descriptionVersion;

  public NodeTable(Journal journal, Clock clock, SlurmConf conf, List<NodeConf> declared) {
    this.site = conf;
    this.journal = journal;
    this.clock = clock;
    declared.forEach(this::insert);
  }

  /** The features that a node can be rebooted into. */
  public HelpersConf helpers() {
    return site.helpers();
  }

  /**
   * Adds dynamic nodes with new names, each at the lowest free index. They are in no partition
   * until the next {@link #regroup}.
   */
  @CanIgnoreReturnValue
  public ImmutableList<Node> add(List<NodeConf> confs) {

    ImmutableList<Node> added = confs.stream().map(this::insert).collect(toImmutableList());
    for (Node node : added) {
      node.setStatus(node.status.with(NodeFlag.DYNAMIC_NORM));

      listeners.added(node);
    }
    announceDescription();
    for (Node node : added) {
      journal.record(new NodeAdded(node.name(), node.status));
      listeners.statusChanged(node);
      listeners.mayHaveRoom(node);
      announce(node);
    }
    return added;
  }

  @CanIgnoreReturnValue
  private Node insert(NodeConf conf) {
    int index = members.lowestFreeIndex();
    NodeShape shape = shapes.intern(NodeShape.of(conf, NodeGres.declaredBy(conf)));
    NodeReason reason =
        conf.reason() == null ? null : NodeReason.bySlurm(conf.reason(), site, clock.now());
    Node node = new Node(index, conf, shape, reason, clock.now());
    node.activeFeatures = site.helpers().fixedOf(conf.features());
    members.add(node);
    available.set(index, node.inService);
    free.added(node);
    return node;
  }

  /** Removes nodes that have no job. Each becomes FUTURE first, which ends its timers. */
  public void remove(List<Node> nodes) {
    for (Node node : nodes) {

      checkArgument(node.usage.isIdle() && !node.isCompleting(), "node %s has jobs", node.name());
      change(node, new NodeStatus(BaseState.FUTURE, ImmutableSet.of(), null), NodeCause.REMOVED);
    }
    for (Node node : nodes) {
      members.remove(node);
      planned.clear(node.index());
      free.removed(node);
      journal.record(new NodeRemoved(node.name()));
    }
    nodes.forEach(listeners::removed);
    regroup();
  }

  /** Has partitions, NodeSets and power settings follow the nodes that there are now. */
  public void regroup() {
    listeners.regroup();
    announceDescription();
  }

  public NodeListeners listeners() {
    return listeners;
  }

  /** How many nodes there are. An index may be higher, where nodes have been removed. */
  public int size() {
    return all().size();
  }

  /** One more than the highest index that a node has ever had. */
  public int indexLimit() {
    return slots.size();
  }

  public ImmutableList<Node> all() {
    return members.all();
  }

  /** A copy of the set of all nodes. */
  public BitSet members() {
    return members.set();
  }

  /** The node at {@code index}. A removed one stays here, as FUTURE, until another takes it. */
  public Node get(int index) {
    return slots.get(index);
  }

  /** A node that is known to exist. */
  public Node get(String name) {
    return requireNonNull(members.named(name), name);
  }

  public Optional<Node> find(String name) {
    return Optional.ofNullable(members.named(name));
  }

  /** The same for a loop over the nodes of a job, which can be thousands. */
  public @Nullable Node findOrNull(String name) {
    return members.named(name);
  }

  /** The set of the named nodes. An unknown name is refused. */
  public BitSet setOf(Iterable<String> names) {
    return members.setOf(names, /* orDeleted= */ false);
  }

  /**
   * The same for a job's own lists, in which a deleted node keeps its index, whichever node has it
   * now (scenario job-names-a-deleted-node).
   */
  public BitSet setOfPresentOrDeleted(List<String> names) {
    return members.setOf(names, /* orDeleted= */ true);
  }

  public boolean wasDeleted(String name) {
    return members.wasDeleted(name);
  }

  /** A view of every node's configuration, in node order. */
  public List<NodeConf> confs() {
    return Lists.transform(all(), Node::conf);
  }

  public ImmutableList<String> namesOf(BitSet set) {
    ImmutableList.Builder<String> names = ImmutableList.builder();
    for (int index = set.nextSetBit(0); index >= 0; index = set.nextSetBit(index + 1)) {
      names.add(slots.get(index).name());
    }
    return names.build();
  }

  /** A copy of the set of nodes on which jobs may be placed. */
  public BitSet available() {
    return NodeSets.copy(available);
  }

  /** The live set itself, which must not be changed or kept. */
  public BitSet availableNow() {
    return available;
  }

  /** {@code set} itself if no job is leaving any node, and else a copy without those nodes. */
  public BitSet withoutCompleting(BitSet set) {
    return completing.isEmpty() ? set : NodeSets.without(set, completing);
  }

  /** The live set of nodes that have no job. It must not be changed. */
  public BitSet idle() {
    return free.idle();
  }

  public FreeNodes free() {
    return free;
  }

  /**
   * Changes whenever a node comes or goes, or its features, weight or devices change. Caches
   * compare it.
   */
  public int descriptionVersion() {
    return descriptionVersion;
  }

  /** Whether backfill's last pass has planned a job on it. */
  boolean isPlanned(Node node) {
    return planned.get(node.index());
  }

  public void setPlanned(BitSet set) {
    planned = set;
  }

  public void change(Node node, NodeStatus next, NodeCause cause) {
    change(node, next, cause, "");
  }

  public void change(Node node, NodeStatus next, NodeCause cause, String subject) {
    NodeStatus before = node.status;
    node.setStatus(next);
    journal.record(new NodeChanged(node.name(), cause, subject, before, next));
    listeners.statusChanged(node);
    announce(node);
  }

  /** Like {@link #change}, but a node that is off is in service again even if NOT_RESPONDING. */
  public void readmit(Node node, NodeStatus next, NodeCause cause, String subject) {
    node.inService |= next.has(NodeFlag.POWERED_DOWN);
    change(node, next, cause, subject);
  }

  /** Like {@link #change}, but a node that boots takes no further job until it has registered. */
  public void withdraw(Node node, NodeStatus next, NodeCause cause, String subject) {
    node.inService = false;
    change(node, next, cause, subject);
  }

  /**
   * Puts back what a restart kept. It is no change, so nobody is told. A node that is
   * NOT_RESPONDING is out of service from here on, even one that is off (scenario
   * resumed-off-node-is-lost-at-reconfigure).
   */
  public void restore(Node node, NodeStatus status, NodeClocks clocks) {
    node.inService = false;
    node.setStatus(status);
    node.lastBusy = clocks.lastBusy();
    node.lastResponse = clocks.lastResponse();
    node.powerCall = clocks.powerCall();
    node.resumeAfter = clocks.resumeAfter();
    updateAvailability(node);
  }

  /** The node has been ordered to power down by force. */
  public void markForcedDown(Node node) {
    node.forcedDown = !node.isCompleting() && !node.has(NodeFlag.POWERED_DOWN);
  }

  public void setLastBusy(Node node, long time) {
    node.lastBusy = time;
  }

  public void setLastResponse(Node node, long time) {
    node.lastResponse = time;
  }

  public void setPowerCall(Node node, long time) {
    node.powerCall = time;
  }

  public void setResumeAfter(Node node, long time) {
    node.resumeAfter = time;
  }

  public void setPowerRequest(Node node, PowerRequest request) {
    node.powerRequest = request;
    updateAvailability(node);
  }

  public void setNotes(Node node, NodeNotes notes) {
    node.notes = notes;
  }

  /**
   * Drops the instance and the changeable features of a machine that is gone, and with {@code
   * andAddress} its address, if the next machine may have another.
   */
  public void forgetInstance(Node node, boolean andAddress) {
    NodeNotesBuilder notes = node.notes.toBuilder().instanceId("").instanceType("");
    if (andAddress && (node.has(NodeFlag.CLOUD) || node.has(NodeFlag.DYNAMIC_FUTURE))) {
      notes.address(node.name()).hostname(node.name());
    }
    node.notes = notes.build();
    activate(node, helpers().fixedOf(node.conf.features()));
  }

  public void setRegistration(Node node, NodeMessage.@Nullable Registration registration) {
    node.setRegistration(registration);
  }

  public void setGres(Node node, ImmutableList<NodeGres> gres) {
    if (!gres.equals(node.shape.gres())) {
      node.shape = shapes.intern(NodeShape.of(node.conf, gres));
      free.reshaped(node);
      announceDescription();
      listeners.mayHaveRoom(node);
    }
  }

  /** Replaces a node's {@code Gres=}, with what is known of each GRES. */
  public void redeclareGres(
      Node node, ImmutableList<GresSpec> specs, ImmutableList<NodeGres> gres) {
    node.conf = NodeConfBuilder.builder(node.conf).gres(specs).build();
    setGres(node, gres);
  }

  /** Sets a node's weight and features, which {@code conf} holds, and its active features. */
  public void describe(Node node, NodeConf conf, ImmutableList<String> activeFeatures) {
    node.conf = conf;
    node.activeFeatures = activeFeatures;

    announceDescription();
    announce(node);
  }

  public void activate(Node node, ImmutableList<String> features) {
    if (!features.equals(node.activeFeatures)) {
      describe(node, node.conf, features);
    }
  }

  public void occupy(Node node, NodeShare share, Occupation occupation) {
    free.setUsage(node, occupation.after(node.usage, share));
    node.setShare(occupation.job(), share);
    planned.clear(node.index());
    announce(node);
  }

  /** Takes the MCS label from a node that has jobs. */
  public void forgetLabel(Node node) {
    free.setUsage(node, node.usage.withLabel(null));
  }

  /** Replaces a job's share, as binding does. The job keeps its place among the node's jobs. */
  public void exchange(Node node, Job job, NodeShare old, NodeShare next, NodeClaim claim) {
    free.setUsage(
        node,
        node.usage.minus(old, claim).plus(next, claim, job.user()).labelled(node.usage.mcsLabel()));
    node.setShare(job, next);
    listeners.mayHaveRoom(node);
    announce(node);
  }

  public void vacate(Node node, Job job, NodeShare share, NodeClaim claim) {
    free.setUsage(node, node.usage.minus(share, claim));
    listeners.mayHaveRoom(node);
    node.setShare(job, null);
    setLastBusy(node, clock.now());
    announce(node);
  }

  /** Counts a job that begins (+1) or has finished (-1) leaving the node. */
  public void countCompleting(Node node, int change) {
    node.completingJobs += change;
    completing.set(node.index(), node.isCompleting());
    if (change < 0) {
      setLastBusy(node, clock.now());
    }
    listeners.changed(node);
  }

  private void announceDescription() {
    descriptionVersion++;
    listeners.descriptionsChanged();
  }

  /** A node that is asked to power down still takes jobs while it has any. */
  void updateAvailability(Node node) {
    boolean leaving = node.usage.isIdle() && node.has(NodeFlag.POWER_DOWN);
    available.set(node.index(), node.inService && !leaving && !node.isForcedToReboot());
  }

  private void announce(Node node) {
    updateAvailability(node);
    listeners.changed(node);
  }
}
