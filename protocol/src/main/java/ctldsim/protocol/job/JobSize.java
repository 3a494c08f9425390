package ctldsim.protocol.job;

import ctldsim.common.conf.MemorySpec;
import ctldsim.protocol.Tres;

/**
 * How large a job is: what it was given, or else what it asks for.
 *
 * @param nodes while it waits, how many it is expected to take
 * @param maxNodes the most that it asks for; 0 if it does not say
 * @param minCpusPerNode the fewest CPUs that will do on a node
 * @param minMemory the MiB that it asks for each node, CPU or GPU; 0 if it names none
 */
public record JobSize(
    Tres tres,
    long nodes,
    long maxNodes,
    long tasks,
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
        // Without -N, each task may take a node.
        asked.maxNodes() > 0 ? asked.maxNodes() : asked.tasks(),
        asked.tasks() > 0 ? asked.tasks() : tres.nodes() * tasksPerNode,
        cpusPerTask,
        Math.max(asked.minCpusPerNode(), cpusPerTask * tasksPerNode),
        memory == null ? 0 : memory.mebibytes());
  }
}
