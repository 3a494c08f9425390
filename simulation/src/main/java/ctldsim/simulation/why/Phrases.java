package ctldsim.simulation.why;

import ctldsim.commands.show.ArrayText;
import ctldsim.common.format.Amounts;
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
  static final int MOST_LISTED = 5;

  private Phrases() {}

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** Such as {@code a, b and c}. A long list is cut short. */
  static String list(List<String> items) {
    return list(items.subList(0, Math.min(items.size(), MOST_LISTED)), items.size());
  }

  /** The {@code first} items of {@code total}, such as {@code a, b and 7 more}. */
  static String list(List<String> first, int total) {
    List<String> shown = new ArrayList<>(first);
    if (total > first.size()) {
      shown.add((total - first.size()) + " more");
    }
    String last = shown.remove(shown.size() - 1);
    return shown.isEmpty() ? last : String.join(", ", shown) + " and " + last;
  }

  /** The evidence that a scheduling rule gave, as a sentence. */
  static String because(Obstacle obstacle) {
    return "The cause: " + obstacle.evidence().get() + ".";
  }

  static String job(JobStatus job) {
    return "job " + ArrayText.jobId(job);
  }

  /** A job at the beginning of a sentence. */
  static String subject(JobStatus job) {
    return "Job " + ArrayText.jobId(job);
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
