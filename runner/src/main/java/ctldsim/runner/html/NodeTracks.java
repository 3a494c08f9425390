package ctldsim.runner.html;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** For each node: what the controller believes, what its machine really does, and its GPUs. */
final class NodeTracks {
  static final int MOST_NODES = 48;

  private record Followed(Track belief, Track machine, GpuTracks gpus) {}

  private final Map<String, Followed> nodes = new TreeMap<>(HostList.ORDER);
  private final Map<String, MachineState> machines = new HashMap<>();
  private final Set<String> touched = new LinkedHashSet<>();
  private final RecordedAnswers replies;
  private final Set<String> notes;

  NodeTracks(RecordedAnswers replies, Set<String> notes) {
    this.replies = replies;
    this.notes = notes;
  }

  void read(long time, Event event) {
    if (event instanceof MachineChanged change) {
      machines.put(change.node(), change.after());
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

  /** The {@code table} is null while the controller is down. */
  void look(long time, @Nullable NodeTable table) {
    if (table != null && table.size() <= MOST_NODES) {
      table.all().forEach(this::follow);
    } else if (table != null) {
      notes.add(
          "The cluster has more than "
              + MOST_NODES
              + " nodes. That many at most have lanes, each from its first job or change on.");
      touched.forEach(name -> table.find(name).ifPresent(this::follow));
    }
    nodes.forEach(
        (name, lanes) -> {
          MachineState machine = machines.getOrDefault(name, MachineState.OFF);
          lanes.machine().show(time, SpanStyle.of(machine), Ascii.toLowerCase(machine.name()));
          if (table == null) {
            lanes.belief().show(time, SpanStyle.UNKNOWN, "the controller is down");
          } else {
            table
                .find(name)
                .ifPresentOrElse(
                    node -> show(time, lanes, node, table.shownStatus(node)),
                    () -> lanes.belief().show(time, SpanStyle.NOTHING, "not in slurm.conf"));
          }
        });
  }

  private static void show(long time, Followed lanes, Node node, NodeStatus status) {
    lanes.belief().show(time, SpanStyle.of(status), status.text());
    lanes.gpus().look(time, node);
  }

  private void follow(Node node) {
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
