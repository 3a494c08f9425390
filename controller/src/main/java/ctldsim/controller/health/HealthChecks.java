package ctldsim.controller.health;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.ControllerMessage;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has the nodes run HealthCheckProgram every HealthCheckInterval, or after their reboots. */
public final class HealthChecks {
  /** Under CYCLE, so many nodes at least are looked at in a second. */
  private static final long SMALLEST_BATCH = 10;

  private final Context context;
  private final SlurmConf conf;
  private final long interval;
  private final Timers.Alarm round;

  /** Under CYCLE, the place in node order at which the next batch begins. */
  private int nextPlace;

  public HealthChecks(Context context) {
    this.context = context;
    this.conf = context.conf();
    this.interval = conf.seconds(ConfKey.HEALTH_CHECK_INTERVAL);
    this.round = context.timers().alarm(PeriodicTask.PING, this::checkNextNodes);
    if (!conf.has(ConfWord.CHECK_START_ONLY) && !conf.has(ConfWord.CHECK_REBOOT_ONLY)) {
      round.setOnGrid(context.now(), interval);
    }
  }

  /** The program does nothing, so quiet time can stay free. */
  public void stop() {
    round.clear();
  }

  /** The node has registered after a reboot that the controller issued. */
  void rebooted(Node node) {
    if (conf.has(ConfWord.CHECK_REBOOT_ONLY)) {
      send(List.of(node), null);
    }
  }

  private void checkNextNodes() {
    List<Node> all = context.nodes().all();
    long size =
        conf.has(ConfWord.CHECK_CYCLE)
            ? Math.max(SMALLEST_BATCH, 2L * all.size() / interval)
            : all.size();
    int end = (int) Math.min(all.size(), nextPlace + size);
    List<Node> due =
        all.subList(Math.min(nextPlace, end), end).stream().filter(this::isDue).toList();
    if (conf.has(ConfWord.HEALTH_CHECK_REPORT)) {
      send(due.stream().filter(HealthChecks::isHealthy).toList(), true);
      send(due.stream().filter(node -> !isHealthy(node)).toList(), false);
    } else {
      send(due, null);
    }
    nextPlace = end == all.size() ? 0 : end;
    round.set(context.now() + (nextPlace == 0 ? interval : 1));
  }

  private boolean isDue(Node node) {
    NodeStatus status = node.status();
    if (!Pings.isPinged(node) || status.has(NodeFlag.NOT_RESPONDING)) {
      return false;
    }
    if (conf.has(ConfWord.CHECK_ANY)) {
      return true;
    }
    if (node.allocatedCpus() > 0) {
      return conf.has(
          node.allocatedCpus() < node.conf().cpus() ? ConfWord.CHECK_MIXED : ConfWord.CHECK_ALLOC);
    }
    return status.base() == BaseState.IDLE
        && (conf.has(ConfWord.CHECK_IDLE)
            || (conf.has(ConfWord.CHECK_NONDRAINED_IDLE) && !status.has(NodeFlag.DRAIN)));
  }

  private static boolean isHealthy(Node node) {
    return !node.status().isDown() && !node.status().isDrained() && !node.has(NodeFlag.MAINTENANCE);
  }

  private void send(List<Node> nodes, @Nullable Boolean healthy) {
    ImmutableList<String> names = nodes.stream().map(Node::name).collect(toImmutableList());
    context.toNodes().accept(new ControllerMessage.CheckHealth(names, healthy));
  }
}
