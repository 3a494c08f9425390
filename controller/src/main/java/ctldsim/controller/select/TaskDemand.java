package ctldsim.controller.select;

import com.google.common.primitives.Longs;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.node.NodeShape;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;

/** How many tasks a job has, how large they are, and how they may lie on a node. */
final class TaskDemand {
  private final ResourceRequest request;
  private final Consumable consumable;
  private final int cpusEach;

  /** CPUs by the GPU override CR_ONE_TASK_PER_CORE, where they give a node a least count. */
  private final boolean usesEveryThread;

  TaskDemand(
      ResourceRequest request, Consumable consumable, PartitionConf partition, SlurmConf conf) {
    this.request = request;
    this.consumable = consumable;
    long gpusEach = 0;
    for (GresRequest gres : request.gres()) {
      gpusEach += gres.name().equals(GresSpec.GPU) ? gres.perTask() : 0;
    }
    long forGpus = gpusEach * JobDefaults.defaultCpusPerGpu(request, partition, conf);
    this.cpusEach = (int) Longs.max(1, request.cpusPerTask(), forGpus);
    this.usesEveryThread =
        consumable.oneTaskPerCore()
            && JobDefaults.cpusPerGpu(request, partition, conf) > 0
            && (gpusEach == 0 || request.tasksPerNode() > 0);
  }

  /** Its count of tasks, given or implied by {@code --ntasks-per-node}; else 0. */
  int count() {
    return request.tasks() > 0
        ? request.tasks()
        : Math.max(1, request.minNodes()) * request.tasksPerNode();
  }

  /** The most nodes that the job itself allows, or 0 for no limit. */
  int askedMaxNodes() {
    return request.maxNodes() > 0 ? request.maxNodes() : count();
  }

  int cpusEach() {
    return cpusEach;
  }

  /** The most tasks on a core, or 0 for no limit. */
  int perCore() {
    return request.tasksPerCore() > 0
        ? request.tasksPerCore()
        : consumable.oneTaskPerCore() ? 1 : 0;
  }

  /** The tasks that a node must be able to run to be of any use. */
  int leastPerNode() {
    return request.overcommit() ? 1 : Math.max(1, request.tasksPerNode());
  }

  /** A node's tasks come in multiples of this. */
  int multiple() {
    if (request.overcommit()) {
      return 1;
    }
    int perUnit = request.tasksPerSocket() > 0 ? request.tasksPerSocket() : perCore();
    perUnit = request.tasksPerNode() > 0 ? request.tasksPerNode() : perUnit;
    return perUnit > 0 ? perUnit : askedMaxNodes() == 1 ? Math.max(1, count()) : 1;
  }

  /**
   * The most tasks that a node with so many CPUs might run. A limit by the socket or the core hides
   * that each node has just one (scenario tasks-per-core-widens-gpu-jobs-choice-of-cores).
   */
  int mostOn(NodeShape shape, int cpus) {
    int most = request.overcommit() ? Short.MAX_VALUE : cpus / cpusEach;
    most = count() > 0 ? Math.min(most, count()) : most;
    if (request.tasksPerNode() > 0) {
      return Math.min(most, request.tasksPerNode());
    }
    if (request.tasksPerSocket() > 0) {
      return Math.min(most, request.tasksPerSocket() * shape.sockets());
    }
    if (perCore() > 0) {
      return Math.min(most, perCore() * shape.cores());
    }
    boolean isOneEach = count() == request.minNodes() && count() == askedMaxNodes();
    return count() > 0 && isOneEach ? Math.min(most, 1) : most;
  }

  /** How many of a core's threads the job uses. */
  int threadsOn(NodeShape shape) {
    int threads = shape.cpusPerCore();
    if (usesEveryThread) {
      return threads;
    }
    threads = request.threadsPerCore() > 0 ? Math.min(threads, request.threadsPerCore()) : threads;
    return perCore() > 0 ? Math.min(threads, perCore() * cpusEach) : threads;
  }

  boolean limitsThreads() {
    return request.threadsPerCore() > 0 || perCore() > 0;
  }

  /** Whether it fills one socket before the next, and does not take cores from each in turn. */
  boolean fillsSockets() {
    return consumable.unit() == Consumable.Unit.CPU
        || request.socketOrder() == ResourceRequest.SocketOrder.BLOCK
        || (request.socketOrder() == ResourceRequest.SocketOrder.DEFAULT
            && consumable.packsCores());
  }
}
