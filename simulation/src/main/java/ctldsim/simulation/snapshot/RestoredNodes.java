package ctldsim.simulation.snapshot;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresMerge;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeMessage;
import ctldsim.controller.node.NodeClocks;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.PowerRequest;
import ctldsim.controller.node.SavedNode;
import ctldsim.nodesim.Machines;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The nodes of a snapshot, and the machines behind them. */
final class RestoredNodes {
  private final Site site;
  private final GresConf gresConf;
  private final Machines machines;
  private final Map<String, ShownNode> nodes = new LinkedHashMap<>();
  private final Map<String, Long> neededSince = new HashMap<>();
  private final Map<String, NodeMessage.Registration> registrations = new HashMap<>();
  private final Map<String, NodeRoom> rooms = new HashMap<>();

  RestoredNodes(Site site, GresConf gresConf, Machines machines) {
    this.site = site;
    this.gresConf = gresConf;
    this.machines = machines;
  }

  void add(ShownNode node) {
    nodes.put(node.name(), node);
  }

  Collection<ShownNode> all() {
    return nodes.values();
  }

  boolean has(String name) {
    return nodes.containsKey(name);
  }

  /**
   * Makes the nodes of a running job agree with it, since the jobs were listed later. Returns false
   * if one is DOWN, which no job survives.
   */
  boolean host(ShownJob job) {
    List<ShownNode> hosts =
        job.shares().stream().map(share -> listedOrAssumed(share.node(), job)).toList();
    if (hosts.stream().anyMatch(node -> node.status().isDown())) {
      return false;
    }
    for (ShownNode node : hosts) {
      NodeStatus status = node.status().withBase(BaseState.IDLE);
      if (job.status().configuring()) {
        neededSince.merge(node.name(), job.status().startTime(), Math::min);
        if (status.has(NodeFlag.POWERING_DOWN)) {
          status = status.without(NodeFlag.POWERING_DOWN).with(NodeFlag.POWERED_DOWN);
        }
      } else if (status.isInPowerCycle()) {
        site.losses()
            .add("node", node.name(), node.location(), "taken to be up, because a job runs there");
        status =
            status.without(
                NodeFlag.POWERED_DOWN,
                NodeFlag.POWERING_UP,
                NodeFlag.POWERING_DOWN,
                NodeFlag.REBOOT_ISSUED,
                NodeFlag.NOT_RESPONDING);
      }
      add(node.with(status));
    }
    return true;
  }

  private ShownNode listedOrAssumed(String name, ShownJob job) {
    if (nodes.containsKey(name)) {
      return nodes.get(name);
    }
    NodeConf conf = requireNonNull(site.nodes().get(name));
    NodeStatus status = new NodeStatus(BaseState.IDLE, ImmutableSet.of(), null);
    if (conf.state() == NodeConf.State.CLOUD) {
      status = status.with(NodeFlag.CLOUD);
      if (job.status().configuring()) {
        status = status.with(NodeFlag.POWERING_UP, NodeFlag.NOT_RESPONDING);
      }
    }
    return ShownNodeBuilder.builder()
        .conf(conf)
        .status(status)
        .nextState(NextState.NONE)
        .activeFeatures(conf.features())
        .notes(NodeNotes.declaredBy(conf))
        .suspendTime(OptionalLong.empty())
        .allocatedCpus(OptionalLong.empty())
        .location(job.location())
        .build();
  }

  /**
   * Starts the machines of the nodes that are up or booting, and as usual those of unlisted ones.
   */
  void startMachines() {
    for (ShownNode node : nodes.values()) {
      if (node.status().has(NodeFlag.POWERING_UP) || node.status().has(NodeFlag.REBOOT_ISSUED)) {
        machines.continueBoot(node.name(), powerCall(node));
      } else if (isUp(node.status())) {
        machines
            .adopt(node.name(), node.bootTime())
            .ifPresent(registration -> registrations.put(node.name(), registration));
      }
    }
    machines.startStatic(name -> !nodes.containsKey(name));
  }

  private static boolean isUp(NodeStatus status) {
    return !status.isInPowerCycle()
        && !status.has(NodeFlag.REBOOT_ISSUED)
        && status.base() != BaseState.FUTURE
        && status.base() != BaseState.UNKNOWN
        && !(status.isDown() && status.has(NodeFlag.NOT_RESPONDING));
  }

  /** A node that has stopped answering goes on not answering. Its jobs must be in place first. */
  void hangSilentMachines() {
    machines.hang(
        nodes.values().stream()
            .filter(node -> isUp(node.status()) && node.status().has(NodeFlag.NOT_RESPONDING))
            .map(ShownNode::name)
            .toList());
  }

  NodeRoom roomOf(String name) {
    return rooms.computeIfAbsent(
        name, unused -> new NodeRoom(requireNonNull(site.nodes().get(name)), gresOf(name)));
  }

  /** What the controller knows of a node's devices: from the node, or else from its gres.conf. */
  private ImmutableList<NodeGres> gresOf(String name) {
    NodeConf conf = requireNonNull(site.nodes().get(name));
    ImmutableList<NodeGres> declared = NodeGres.declaredBy(conf);
    NodeMessage.Registration registration = registrations.get(name);
    if (declared.isEmpty()) {
      return declared;
    }
    List<GresInventory> found =
        registration != null
            ? registration.gres()
            : GresMerge.mergeWithoutHardware(conf, gresConf).gres();
    return declared.stream()
        .map(
            gres ->
                found.stream()
                    .filter(inventory -> inventory.name().equals(gres.name()))
                    .findFirst()
                    .map(inventory -> gres.learned(inventory, /* fromNode= */ registration != null))
                    .orElse(gres))
        .collect(toImmutableList());
  }

  ImmutableList<SavedNode> saved() {
    return nodes.values().stream().map(this::saved).collect(toImmutableList());
  }

  private SavedNode saved(ShownNode node) {
    NodeMessage.Registration registration = registrations.get(node.name());
    long lastBusy =
        node.lastBusy() == Clock.UNSET && isUp(node.status()) ? site.now() : node.lastBusy();
    return new SavedNode(
        node.conf(),
        node.activeFeatures(),
        node.status(),
        new NodeClocks(lastBusy, site.now(), powerCall(node), node.resumeAfter()),
        registration,
        registration == null ? NodeGres.declaredBy(node.conf()) : gresOf(node.name()),
        node.notes(),
        new PowerRequest(null, node.nextState(), /* forced= */ false));
  }

  /** No field says when a power program was called. */
  private long powerCall(ShownNode node) {
    if (node.status().has(NodeFlag.POWERING_UP)) {
      return neededSince.getOrDefault(node.name(), site.now());
    }
    if (node.status().has(NodeFlag.REBOOT_ISSUED)) {
      NodeReason issued = node.status().reason();
      return issued == null ? site.now() : site.past(issued.time());
    }
    if (!node.status().has(NodeFlag.POWERING_DOWN)) {
      return Clock.UNSET;
    }
    long idleTime = node.suspendTime().orElse(site.conf().seconds(ConfKey.SUSPEND_TIME));
    return node.lastBusy() == Clock.UNSET ? site.now() : site.past(node.lastBusy() + idleTime);
  }

  /** Warns of nodes on which the two files disagree, as they do if jobs are hidden or missing. */
  void compareWithJobs() {
    for (ShownNode node : nodes.values()) {
      NodeRoom room = rooms.get(node.name());
      if (node.allocatedCpus().orElse(0) > (room == null ? 0 : room.allocatedCpus())) {
        site.losses()
            .add(
                "node",
                node.name(),
                node.location(),
                "more CPUs are allocated than the restored jobs hold, and the rest count as free;"
                    + " did jobs end meanwhile, or does PrivateData hide them?");
      }
    }
  }
}
