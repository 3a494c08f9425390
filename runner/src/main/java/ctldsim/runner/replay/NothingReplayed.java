package ctldsim.runner.replay;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The error for a trace of which no job was submitted, with the likeliest cure. */
public final class NothingReplayed {
  /** Words of a cause, and what to do about it. The first that fits is taken. */
  private static final ImmutableMap<String, String> CURES =
      ImmutableMap.of(
          "more cpus",
              "the jobs are larger than the cluster; give --cluster the site that ran them",
          "memory",
              "the nodes have less memory than the jobs ask for; a NodeName line without RealMemory has 1 MiB",
          "gres",
              "slurm.conf lacks the jobs' GRES; look at GresTypes, and at Gres on the NodeName lines",
          "node configuration",
              "no node has the CPUs, memory and GPUs that the jobs ask for; compare them with the NodeName lines",
          "partition",
              "no partition takes the jobs; look at Default=YES and the limits on the PartitionName lines",
          "refused",
              "give --cluster the configuration of the site that ran them, and its accounts in state/",
          "", "none of these jobs ever ran; take a trace of a period in which some did");

  private NothingReplayed() {}

  /** The error for {@code trace}, given how many jobs were skipped for each cause. */
  public static InputException of(Path trace, Map<String, Long> skipped) {
    SourceLocation place = SourceLocation.of(trace.toString());
    if (skipped.isEmpty()) {
      return new InputException(place, "the trace has no job");
    }
    List<Map.Entry<String, Long>> causes = new ArrayList<>(skipped.entrySet());
    causes.sort(Map.Entry.<String, Long>comparingByValue().reversed());
    String commonest = Ascii.toLowerCase(causes.get(0).getKey());
    return new InputException(
        place,
        causes.stream()
            .map(cause -> cause.getValue() + " skipped, " + cause.getKey())
            .collect(joining("\n", "no job was replayed\n", "")),
        Iterables.get(Maps.filterKeys(CURES, commonest::contains).values(), 0));
  }
}
