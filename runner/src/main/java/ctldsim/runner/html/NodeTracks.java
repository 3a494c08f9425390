package ctldsim.runner.html;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;
import ctldsim.common.process.User;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeAdded;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** For each node: what the controller believes, what its machine really does, and its GPUs. */
final class NodeTracks {
  static final int MOST_NODES = 48;

  private record Followed(Track belief, Track machine, GpuTracks gpus) {}

  private final Map<String, Followed> nodes = new TreeMap<>(HostList.ORDER);
  private final Map<String, MachineState> machines = new HashMap<>();
  private final Map<String, String> hosts = new HashMap<>();
  private final Set<String> touched = new LinkedHashSet<>();
  private final RecordedAnswers replies;
  private final Set<String> notes;
  private int nodesAdded;

  NodeTracks(RecordedAnswers replies, Set<String> notes) {
    this.replies = replies;
    this.notes = notes;
  }

  void read(long time, Event event) {
    if (event instanceof MachineChanged change) {
      machines.put(change.node(), change.after());
    } else if (event instanceof NodeAdded added) {
      nodesAdded++;
      touch(added.node());
    } else if (event instanceof NodeChanged change && change.cause() == NodeCause.CLAIMED) {
      hosts.put(change.node(), change.subject());
      touch(change.node());
    } else if (event instanceof NodeChanged change
        && (time > 0 || SpanStyle.of(change.after()) == SpanStyle.FAULT)) {
      touch(change.node());
    } else if (event instanceof JobChanged change && change.started()) {
      requireNonNull(change.after().allocation()).nodes().forEach(this::touch);
    }
  }

  private void touch(String node) {
    if (touched.size() < MOST_NODES) {
      touched.add(node);
    }
  }

  /** Brings the lanes up to {@code time}. */
  void update(long time, Slurmctld controller) {
    Map<String, NodeView> views =
        Maps.uniqueIndex(controller.handle(User.ROOT, nodesToShow(controller)), NodeView::name);
    views.values().forEach(this::follow);
    nodes.forEach(
        (name, lanes) -> {
          showMachine(time, name, lanes);
          NodeView node = views.get(name);
          if (node == null) {
            lanes.belief().show(time, SpanStyle.NOTHING, "not in the cluster");
          } else {
            lanes.belief().show(time, SpanStyle.of(node.status()), node.status().text());
            lanes.gpus().update(time, node, controller);
          }
        });
  }

  void showControllerDown(long time) {
    nodes.forEach(
        (name, lanes) -> {
          showMachine(time, name, lanes);
          lanes.belief().show(time, SpanStyle.UNKNOWN, "the controller is down");
        });
  }

  private ListNodes nodesToShow(Slurmctld controller) {
    if (controller.handle(User.ROOT, new ShowConfig()).slurm().nodes().size() + nodesAdded
        <= MOST_NODES) {
      return ListNodes.all();
    }
    notes.add(
        "The cluster has more than "
            + MOST_NODES
            + " nodes. That many at most have lanes, each from its first job or change on.");
    return ListNodes.named(Sets.union(touched, nodes.keySet()));
  }

  private void showMachine(long time, String name, Followed lanes) {
    MachineState machine = machines.getOrDefault(hosts.getOrDefault(name, name), MachineState.OFF);
    lanes.machine().show(time, SpanStyle.of(machine), Ascii.toLowerCase(machine.name()));
  }

  private void follow(NodeView node) {
    String name = node.name();
    if (!nodes.containsKey(name)) {
      String subject = "node " + name;
      Track belief = new Track(name, subject, /* nested= */ false);
      nodes.put(
          name,
          new Followed(
              belief,
              new Track("machine", subject, /* nested= */ true),
              new GpuTracks(subject, notes)));
      replies.follow(belief, why -> why.node(name));
    }
  }

  List<Track> tracks() {
    List<Track> tracks = new ArrayList<>();
    for (Followed node : nodes.values()) {
      tracks.add(node.belief());
      tracks.add(node.machine());
      tracks.addAll(node.gpus().tracks());
    }
    return tracks;
  }
}
