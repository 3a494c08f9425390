package ctldsim.controller.gang;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The cores on which some jobs run at one moment. */
final class BusyCores {
  private final Map<String, Map<Integer, Job>> byNode = new HashMap<>();

  /** A job that already runs on one of the cores of {@code job}. */
  Optional<Job> rivalOf(Job job) {
    for (NodeShare share : job.allocation().shares()) {
      Map<Integer, Job> holders = byNode.getOrDefault(share.node(), ImmutableMap.of());
      for (int core : share.cores().asList()) {
        Job holder = holders.get(core);
        if (holder != null) {
          return Optional.of(holder);
        }
      }
    }
    return Optional.empty();
  }

  void add(Job job) {
    for (NodeShare share : job.allocation().shares()) {
      Map<Integer, Job> holders = byNode.computeIfAbsent(share.node(), unused -> new HashMap<>());
      share.cores().forEach(core -> holders.put(core, job));
    }
  }
}
