package ctldsim.controller.node;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.User;
import ctldsim.controller.gres.NodeGres;
import ctldsim.controller.job.Job;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every node, in node order, and the one place where a node changes. */
public final class NodeTable {
  private final Journal journal;
  private final Clock clock;
  private final Node[] nodes;
  private final Map<String, Node> byName = new HashMap<>();
  private final Interner<NodeShape> shapes = Interners.newStrongInterner();
  private final BitSet available = new BitSet();
  private final BitSet completing = new BitSet();
  private final List<Consumer<Node>> listeners = new ArrayList<>();
  private final List<Consumer<Node>> statusListeners = new ArrayList<>();
  private final List<Consumer<Node>> roomListeners = new ArrayList<>();
  private final BitSet idle = new BitSet();
  private final BitSet open = new BitSet();
  private final BitSet shapeStarts = new BitSet();
  private long freeCpus;
  private BitSet planned = new BitSet();
  private int descriptionVersion;

  public NodeTable(Journal journal, Clock clock, List<NodeConf> declared) {
    this.journal = journal;
    this.clock = clock;
    this.nodes = new Node[declared.size()];
    for (int index = 0; index < nodes.length; index++) {
      NodeConf conf = declared.get(index);
      NodeShape shape = shapes.intern(NodeShape.of(conf, NodeGres.declaredBy(conf)));
      Node node = new Node(index, conf, shape, firstStatus(conf, clock.now()));
      node.clocks.lastBusy = conf.state() == NodeConf.State.CLOUD ? Clock.UNSET : clock.now();
      node.clocks.lastResponse = clock.now();
      nodes[index] = node;
      byName.put(conf.name(), node);
      available.set(index, node.status.isAvailable());
      idle.set(index);
      open.set(index);
      freeCpus += shape.cpus();
      markShape(index);
    }
  }

  private static NodeStatus firstStatus(NodeConf conf, long now) {
    String reason = conf.reason();
    NodeStatus unknown =
        new NodeStatus(
            BaseState.UNKNOWN,
            ImmutableSet.of(),
            reason == null ? null : new NodeReason(reason, User.ROOT, now));
    return switch (conf.state()) {
      case UNKNOWN -> unknown;
      case IDLE -> unknown.withBase(BaseState.IDLE);
      case CLOUD -> unknown.withBase(BaseState.IDLE).with(NodeFlag.CLOUD, NodeFlag.POWERED_DOWN);
      case FUTURE -> unknown.withBase(BaseState.FUTURE);
      case DOWN -> unknown.withBase(BaseState.DOWN);
      case DRAIN -> unknown.with(NodeFlag.DRAIN);
      case FAIL -> unknown.withBase(BaseState.IDLE).with(NodeFlag.FAIL);
    };
  }

  /** Tells {@code listener} of every change of a node's status or usage. */
  public void listen(Consumer<Node> listener) {
    listeners.add(listener);
  }

  /** Tells {@code listener} of every change of a node's status. */
  public void listenToStatus(Consumer<Node> listener) {
    statusListeners.add(listener);
  }

  /** Tells {@code listener} whenever a node may have room for a job that it had none for. */
  public void listenToRoom(Consumer<Node> listener) {
    roomListeners.add(listener);
  }

  public int size() {
    return nodes.length;
  }

  public List<Node> all() {
    return Collections.unmodifiableList(Arrays.asList(nodes));
  }

  public Node get(int index) {
    return nodes[index];
  }

  /** A node that is known to exist. */
  public Node get(String name) {
    return requireNonNull(byName.get(name), name);
  }

  public Optional<Node> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** The set of the named nodes. An unknown name is refused. */
  public BitSet setOf(Iterable<String> names) {
    BitSet set = new BitSet();
    for (String name : names) {
      set.set(find(name).orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_NODE_NAME)).index());
    }
    return set;
  }

  public ImmutableList<String> namesOf(BitSet set) {
    return set.stream().mapToObj(index -> nodes[index].name()).collect(toImmutableList());
  }

  /** A copy of the set of nodes on which jobs may be placed. */
  public BitSet available() {
    return NodeSets.copy(available);
  }

  /** The live set of nodes that have no job. It must not be changed. */
  public BitSet idle() {
    return idle;
  }

  /** The live set of nodes that have a free core. It must not be changed. */
  public BitSet open() {
    return open;
  }

  /** The CPUs of all free cores, whatever the state of their nodes. */
  public long freeCpus() {
    return freeCpus;
  }

  /** The first index after {@code index} whose node has another shape. */
  public int endOfShape(int index) {
    int next = shapeStarts.nextSetBit(index + 1);
    return next < 0 ? nodes.length : next;
  }

  private void markShape(int index) {
    if (index > 0 && index < nodes.length) {
      shapeStarts.set(index, !nodes[index].shape.equals(nodes[index - 1].shape));
    }
  }

  /** Takes the nodes that a job is still leaving out of {@code set}. */
  public void removeCompleting(BitSet set) {
    set.andNot(completing);
  }

  /** Changes whenever a node's features or weight do, so that a cache can tell. */
  public int descriptionVersion() {
    return descriptionVersion;
  }

  /** The status that commands show: with what the node's jobs and backfill's plans make of it. */
  public NodeStatus shownStatus(Node node) {
    NodeStatus shown = node.status;
    boolean full = node.usage.busyCores() >= node.shape.cores();
    if (!node.usage.isIdle() && shown.base() == BaseState.IDLE) {
      shown = shown.withBase(full ? BaseState.ALLOCATED : BaseState.MIXED);
    }
    if (node.isCompleting()) {
      shown = shown.with(NodeFlag.COMPLETING);
    }
    return planned.get(node.index()) && !full ? shown.with(NodeFlag.PLANNED) : shown;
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
    statusListeners.forEach(listener -> listener.accept(node));
    announce(node);
  }

  /** Puts back what a restart kept. It is no change, so nobody is told. */
  public void restore(Node node, NodeStatus status, NodeClocks clocks) {
    node.setStatus(status);
    node.clocks = clocks.copy();
    updateAvailability(node);
  }

  public void setRegistration(Node node, NodeMessage.@Nullable Registration registration) {
    node.registration = registration;
  }

  public void setGres(Node node, ImmutableList<NodeGres> gres) {
    if (!gres.equals(node.shape.gres())) {
      node.shape = shapes.intern(NodeShape.of(node.conf, gres));
      markShape(node.index());
      markShape(node.index() + 1);
      announceRoom(node);
    }
  }

  /** Sets what scontrol may change of a node's description. */
  public void describe(
      Node node, NodeConf conf, ImmutableList<String> activeFeatures, @Nullable String comment) {
    node.conf = conf;
    node.activeFeatures = activeFeatures;
    node.comment = comment;
    descriptionVersion++;
    announce(node);
  }

  public void occupy(Node node, Job job, NodeShare share, NodeClaim claim) {
    setUsage(node, node.usage.plus(share, claim, job.user()));
    node.setShare(job, share);
    planned.clear(node.index());
    announce(node);
  }

  /** Replaces a job's share, as binding does. The job keeps its place among the node's jobs. */
  public void exchange(Node node, Job job, NodeShare old, NodeShare next, NodeClaim claim) {
    setUsage(node, node.usage.minus(old, claim).plus(next, claim, job.user()));
    node.setShare(job, next);
    announceRoom(node);
    announce(node);
  }

  public void vacate(Node node, Job job, NodeShare share, NodeClaim claim) {
    setUsage(node, node.usage.minus(share, claim));
    announceRoom(node);
    node.setShare(job, null);
    node.clocks.lastBusy = clock.now();
    announce(node);
  }

  /** Counts a job that begins (+1) or has finished (-1) leaving the node. */
  public void countCompleting(Node node, int change) {
    node.completingJobs += change;
    completing.set(node.index(), node.isCompleting());
    if (change < 0) {
      node.clocks.lastBusy = clock.now();
    }
    announce(node);
  }

  private void setUsage(Node node, NodeUsage usage) {
    freeCpus -= node.freeCpus();
    node.usage = usage;
    freeCpus += node.freeCpus();
    idle.set(node.index(), usage.isIdle());
    open.set(node.index(), node.freeCpus() > 0);
  }

  private void announceRoom(Node node) {
    for (int place = 0; place < roomListeners.size(); place++) {
      roomListeners.get(place).accept(node);
    }
  }

  /** A node that is asked to power down still takes jobs while it has any. */
  private void updateAvailability(Node node) {
    boolean leaving = node.usage.isIdle() && node.has(NodeFlag.POWER_DOWN);
    available.set(node.index(), node.inService && !leaving);
  }

  private void announce(Node node) {
    updateAvailability(node);
    for (int place = 0; place < listeners.size(); place++) {
      listeners.get(place).accept(node);
    }
  }
}
