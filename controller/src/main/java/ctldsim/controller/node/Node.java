package ctldsim.controller.node;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The controller's record of a node. Only the {@link NodeTable} changes it. */
public final class Node {
  /** A job, and what it has of this node. */
  public record Tenant(Job job, NodeShare share) {}

  private final int index;
  private final String name;
  private final List<Tenant> tenants = new ArrayList<>(2);
  final NodeConf declared;
  NodeConf conf;
  NodeShape shape;
  NodeStatus status;
  NodeUsage usage = NodeUsage.IDLE;

  // See NodeClocks. The first two change with each job, and so all are kept as plain numbers.
  long lastBusy;
  long lastResponse;
  long powerCall = Clock.UNSET;
  long resumeAfter = Clock.UNSET;

  private NodeMessage.@Nullable Registration registration;
  private int registeredBoot = Integer.MIN_VALUE;
  ImmutableList<String> activeFeatures;
  NodeNotes notes;
  PowerRequest powerRequest = PowerRequest.NONE;
  int completingJobs;
  boolean inService;
  boolean forcedDown;

  Node(int index, NodeConf conf, NodeShape shape, @Nullable NodeReason reason, long now) {
    this.lastBusy = conf.state() == NodeConf.State.CLOUD ? Clock.UNSET : now;
    this.index = index;
    this.name = conf.name();
    this.declared = conf;
    this.conf = conf;
    this.shape = shape;
    this.status = firstStatus(conf, reason);
    this.inService = status.isAvailable();
    this.lastResponse = now;
    this.activeFeatures = conf.features();
    this.notes = NodeNotes.declaredBy(conf);
  }

  private static NodeStatus firstStatus(NodeConf conf, @Nullable NodeReason reason) {
    NodeStatus unknown = new NodeStatus(BaseState.UNKNOWN, ImmutableSet.of(), reason);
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

  /**
   * Its place in node order, and its bit in a set of nodes. It is no identity: once the node is
   * removed, another may get the same index. Refer to a node by its name or by this object.
   */
  public int index() {
    return index;
  }

  public String name() {
    return name;
  }

  /** As its NodeName line declares it, with any weight, features and GRES that scontrol has set. */
  public NodeConf conf() {
    return conf;
  }

  public NodeShape shape() {
    return shape;
  }

  public NodeStatus status() {
    return status;
  }

  /**
   * A node that is off or booting keeps its place in service although it is NOT_RESPONDING, but
   * does not regain one (scenario node-resumed-while-booting-takes-no-job).
   */
  void setStatus(NodeStatus next) {
    boolean wasInService = inService;
    forcedDown |= status.isDown() && next.has(NodeFlag.POWERING_DOWN);
    status = next;
    inService = next.isAvailable() && (inService || !next.has(NodeFlag.NOT_RESPONDING));
    forcedDown &= wasInService || !inService;
  }

  /**
   * A drained, silent or rebooting node is up. One that was powered down by force while no job ran
   * on it, or while it was DOWN, is not (scenario forced-power-down-names-node-unavailable).
   */
  public boolean isUp() {
    return (!status.isDown() || has(NodeFlag.REBOOT_ISSUED))
        && status.base() != BaseState.UNKNOWN
        && !forcedDown;
  }

  public boolean has(NodeFlag flag) {
    return status.has(flag);
  }

  public NodeUsage usage() {
    return usage;
  }

  public NodeClocks clocks() {
    return new NodeClocks(lastBusy, lastResponse, powerCall, resumeAfter);
  }

  /** Its last registration, valid or not. */
  public Optional<NodeMessage.Registration> registration() {
    return Optional.ofNullable(registration);
  }

  /** Whether {@code boot} is older than the last one that registered. */
  public boolean hasOutlived(Boot boot) {
    return boot.number() < registeredBoot;
  }

  void setRegistration(NodeMessage.@Nullable Registration last) {
    registration = last;
    registeredBoot = last == null ? Integer.MIN_VALUE : last.boot().number();
  }

  public ImmutableList<String> activeFeatures() {
    return activeFeatures;
  }

  /** Whether each of {@code features} is active, or can be made so. */
  public boolean canHave(List<String> features, HelpersConf helpers) {
    return features.stream()
        .allMatch(
            name ->
                activeFeatures.contains(name)
                    || (helpers.isChangeable(name) && conf.features().contains(name)));
  }

  public NodeNotes notes() {
    return notes;
  }

  public PowerRequest powerRequest() {
    return powerRequest;
  }

  /** What it becomes after the reboot for which it is marked. */
  public NextState nextState() {
    return status.isMarkedForReboot() ? powerRequest.next() : NextState.NONE;
  }

  /** Whether it is out of service only until the end of a reboot with {@code nextstate=RESUME}. */
  public boolean resumesAfterReboot() {
    return nextState().order() == NodeOrder.RESUME;
  }

  public boolean isForcedToReboot() {
    return powerRequest.forced() && has(NodeFlag.REBOOT_REQUESTED);
  }

  /** Whether a job holds any of it, which keeps it from being powered down or rebooted. */
  public boolean hasJobs() {
    return !tenants.isEmpty();
  }

  /** The jobs that hold a share of it, in the order of their allocation. */
  public ImmutableList<Job> jobs() {
    return ImmutableList.copyOf(Lists.transform(tenants, Tenant::job));
  }

  /** A live view of the same jobs, with their shares. */
  public List<Tenant> tenants() {
    return Collections.unmodifiableList(tenants);
  }

  /** Adds a job, or gives it another share in its old place. With no share it leaves. */
  void setShare(Job job, @Nullable NodeShare share) {
    int place = 0;
    while (place < tenants.size() && !tenants.get(place).job().equals(job)) {
      place++;
    }
    if (share == null) {
      tenants.remove(place);
    } else if (place == tenants.size()) {
      tenants.add(new Tenant(job, share));
    } else {
      tenants.set(place, new Tenant(job, share));
    }
  }

  public boolean isCompleting() {
    return completingJobs > 0;
  }

  public int freeCpus() {
    return shape.cpus() - allocatedCpus();
  }

  /** A core that a job has any part of counts whole, and a shared one counts once. */
  public int allocatedCpus() {
    return usage.busyCores() * shape.cpusPerCore();
  }
}
