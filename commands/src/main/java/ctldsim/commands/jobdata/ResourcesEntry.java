package ctldsim.commands.jobdata;

import com.google.common.collect.Lists;
import ctldsim.commands.json.DataMap;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.JobResources;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.NodeClaim;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A job's {@code job_resources}: what it has on each node, down to each core. */
final class ResourcesEntry {
  private ResourcesEntry() {}

  static DataMap of(JobView job, JobResources resources) {
    return new DataMap()
        .put("select_type", resources.selectType())
        .put(
            "nodes",
            new DataMap()
                .put("count", resources.nodes().size())
                .words("select_type", resources.rows().name())
                .put("list", HostList.compressSorted(job.status().nodes()))
                .put("whole", job.status().allocated().claim() == NodeClaim.WHOLE_NODES)
                .put(
                    "allocation",
                    each(
                        resources.nodes().size(),
                        index -> node(index, resources.nodes().get(index)))))
        .put("cpus", job.status().requested().cpus())
        .number("threads_per_core", JobEntry.ifGiven(job.request().resources().threadsPerCore()));
  }

  /** One text for each node, or none at all if the job holds no GRES. */
  static List<String> gresDetail(JobResources resources) {
    List<String> texts = Lists.transform(resources.nodes(), JobResources.OnNode::gres);
    return texts.stream().allMatch(String::isEmpty) ? List.of() : texts;
  }

  private static DataMap node(int index, JobResources.OnNode node) {
    NodeShare share = node.share();
    return new DataMap()
        .put("index", index)
        .put("name", share.node())
        .put("cpus", new DataMap().put("count", share.cpus()).put("used", node.stepCpus()))
        .put(
            "memory", new DataMap().put("used", node.stepMemory()).put("allocated", share.memory()))
        .put("sockets", each(node.sockets(), socket -> socket(node, socket)));
  }

  private static DataMap socket(JobResources.OnNode node, int socket) {
    int first = socket * node.coresPerSocket();
    return new DataMap()
        .put("index", socket)
        .put(
            "cores",
            each(
                node.coresPerSocket(),
                core ->
                    new DataMap().put("index", core).put("status", status(node, first + core))));
  }

  private static List<String> status(JobResources.OnNode node, int core) {
    if (node.stepCores().contains(core)) {
      return List.of("ALLOCATED", "IN_USE");
    }
    return List.of(node.share().cores().contains(core) ? "ALLOCATED" : "UNALLOCATED");
  }

  private static List<DataMap> each(int count, IntFunction<DataMap> entry) {
    return IntStream.range(0, count).mapToObj(entry).toList();
  }
}
