package ctldsim.protocol.job;

import ctldsim.common.conf.MemorySpec;
import ctldsim.protocol.Tres;
import java.util.OptionalLong;

/**
 * How large a job is: what it was given, or else what it asks for.
 *
 * @param nodes while it waits, how many it is expected to take
 * @param maxNodes the most that it asks for; 0 if it does not say, or has been given nodes
 * @param tasks not known of a job that was cancelled while pending, unless it gave their number
 * @param minCpusPerNode the fewest CPUs that will do on a node
 * @param minMemory the MiB that it asks for each node, CPU or GPU; 0 if it names none
 */
public record JobSize(
    Tres tres,
    long nodes,
    long maxNodes,
    OptionalLong tasks,
    int cpusPerTask,
    int minCpusPerNode,
    long minMemory) {

  public static JobSize of(JobStatus job) {
    ResourceRequest asked = job.request().resources();
    Allocation allocation = job.allocation();
    Tres tres = allocation == null ? job.requested() : allocation.tres();
    int cpusPerTask = Math.max(1, asked.cpusPerTask());
    int tasksPerNode = Math.max(1, asked.tasksPerNode());
    MemorySpec memory = asked.memory();
    return new JobSize(
        tres,
        allocation == null ? job.expectedNodes() : tres.nodes(),
        maxNodes(job),
        tasks(job, tres.nodes() * tasksPerNode),
        cpusPerTask,
        Math.max(asked.minCpusPerNode(), cpusPerTask * tasksPerNode),
        memory == null ? 0 : memory.mebibytes());
  }

  /** Recorded in json/job-records-of-many-kinds, as is the oddity of a job that is held at once. */
  private static long maxNodes(JobStatus job) {
    ArrayPlace array = job.array();
    boolean taskStarted = array != null && array.tasks().length() < array.size();
    if (job.allocation() != null || job.restarts() > 0 || taskStarted) {
      return 0;
    }
    ResourceRequest asked = job.request().resources();
    // Without -N, each task may take a node.
    long most = asked.maxNodes() > 0 ? asked.maxNodes() : asked.tasks();
    return most > 0 || job.request().hold() ? Math.max(most, job.expectedNodes()) : 0;
  }

  private static OptionalLong tasks(JobStatus job, long byNodes) {
    int asked = job.request().resources().tasks();
    if (asked > 0) {
      return OptionalLong.of(asked);
    }
    return job.isPending() || job.allocation() != null
        ? OptionalLong.of(byNodes)
        : OptionalLong.empty();
  }
}
