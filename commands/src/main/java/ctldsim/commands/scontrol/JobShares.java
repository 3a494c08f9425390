package ctldsim.commands.scontrol;

import com.google.common.collect.Lists;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.JobResources;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What {@code scontrol show job -d} adds: a job's GRES, and its share of each node. */
final class JobShares {
  private JobShares() {}

  /** Neighbouring nodes on which the job has the same make one line. */
  static List<String> lines(JobResources resources, String indent) {
    List<String> lines = new ArrayList<>();
    lines.add("JOB_GRES=" + resources.gres());
    List<JobResources.OnNode> shares = resources.nodes();
    List<String> texts = shares.stream().map(JobShares::describe).toList();
    int first = 0;
    for (int next = 1; next <= shares.size(); next++) {
      if (next == shares.size() || !texts.get(next).equals(texts.get(first))) {
        List<String> nodes =
            Lists.transform(shares.subList(first, next), node -> node.share().node());
        lines.add(indent + "Nodes=" + HostList.compress(nodes) + " " + texts.get(first));
        first = next;
      }
    }
    return lines;
  }

  private static String describe(JobResources.OnNode node) {
    NodeShare share = node.share();
    int threads = node.threadsPerCore();
    BitSet cpus = new BitSet();
    share.cores().forEach(core -> cpus.set(core * threads, (core + 1) * threads));
    return "CPU_IDs=" + Ranges.format(cpus) + " Mem=" + share.memory() + " GRES=" + node.gres();
  }
}
