package ctldsim.commands.scontrol;

import com.google.common.collect.Lists;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What {@code scontrol show job -d} adds: a job's GRES, and its share of each node. */
final class JobShares {
  private JobShares() {}

  /** Neighbouring nodes on which the job has the same make one line. */
  static List<String> lines(Controller controller, Job job, String indent) {
    List<String> lines = new ArrayList<>();
    lines.add("JOB_GRES=" + controller.holdingText().total(job));
    List<NodeShare> shares = job.allocation().shares();
    List<String> texts = shares.stream().map(share -> describe(controller, job, share)).toList();
    int first = 0;
    for (int next = 1; next <= shares.size(); next++) {
      if (next == shares.size() || !texts.get(next).equals(texts.get(first))) {
        List<String> nodes = Lists.transform(shares.subList(first, next), NodeShare::node);
        lines.add(indent + "Nodes=" + HostList.compress(nodes) + " " + texts.get(first));
        first = next;
      }
    }
    return lines;
  }

  private static String describe(Controller controller, Job job, NodeShare share) {
    int threads =
        controller
            .context()
            .nodes()
            .find(share.node())
            .map(node -> node.conf().threadsPerCore())
            .orElse(1);
    BitSet cpus = new BitSet();
    share.cores().forEach(core -> cpus.set(core * threads, (core + 1) * threads));
    String gres = job.status().holdsResources() ? controller.holdingText().onNode(job, share) : "";
    return "CPU_IDs=" + Ranges.format(cpus) + " Mem=" + share.memory() + " GRES=" + gres;
  }
}
