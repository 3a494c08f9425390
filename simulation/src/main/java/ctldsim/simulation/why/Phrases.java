package ctldsim.simulation.why;

import ctldsim.commands.show.ArrayText;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.Durations;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The small parts of which answers are made. */
final class Phrases {
  private static final int MOST_LISTED = 5;

  private Phrases() {}

  /** A key as the running configuration has it, such as {@code JobRequeue=1 (the default)}. */
  static String setting(SlurmConf conf, ConfKey key) {
    return setting(conf, key, "");
  }

  static String setting(SlurmConf conf, ConfKey key, String unit) {
    String value = conf.text(key).orElseGet(() -> conf.shown().getOrDefault(key.spelling(), ""));
    return key.spelling() + "=" + value + unit + (conf.isSet(key) ? "" : " (the default)");
  }

  /** Such as {@code at 00:05:00 (in 3m26s)}. */
  static String moment(long time, long now) {
    return "at "
        + Durations.clock(time)
        + (time > now ? " (in " + Durations.format(time - now) + ")" : "");
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Such as {@code a, b and c}. A long list is cut short. */
  static String list(List<String> items) {
    List<String> shown = new ArrayList<>(items.subList(0, Math.min(items.size(), MOST_LISTED)));
    if (items.size() > MOST_LISTED) {
      shown.add((items.size() - MOST_LISTED) + " more");
    }
    String last = shown.remove(shown.size() - 1);
    return shown.isEmpty() ? last : String.join(", ", shown) + " and " + last;
  }

  /** A rule's own clause as a sentence. */
  static String because(Obstacle obstacle) {
    return "The cause: " + obstacle.evidence().get() + ".";
  }

  static String job(JobStatus job) {
    return "job " + ArrayText.jobId(job);
  }

  /** Such as {@code 4 CPUs, 8G and 2 gpu:a100}. */
  static String amounts(long cpus, long memory, List<Holding> gres) {
    List<String> parts = new ArrayList<>(List.of(count(cpus, "CPU")));
    if (memory > 0) {
      parts.add(Amounts.memory(memory) + " of memory");
    }
    Map<String, Long> totals = new LinkedHashMap<>();
    gres.forEach(
        held -> totals.merge(GresSpec.label(held.name(), held.type()), held.count(), Long::sum));
    totals.forEach((label, total) -> parts.add(total + " " + label));
    return list(parts);
  }

  static String amounts(List<NodeShare> shares) {
    return amounts(
        shares.stream().mapToLong(NodeShare::cpus).sum(),
        shares.stream().mapToLong(NodeShare::memory).sum(),
        shares.stream().flatMap(share -> share.gres().stream()).toList());
  }
}
