package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.gres.GresSpec;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;

/** Checks that a job's GRES counts agree with its other counts, and fills in those they imply. */
public final class GresArithmetic {
  private static final String FAILED = "Failed to validate job spec";

  private final ResourceRequestBuilder job;

  private GresArithmetic(ResourceRequest asked) {
    job = asked.toBuilder();
  }

  /** Refuses with the complaint as its detail. */
  public static ResourceRequest complete(ResourceRequest asked, int tasksPerGpu) {
    GresArithmetic arithmetic = new GresArithmetic(asked);
    arithmetic.implyTasksFromNodes(tasksPerGpu);
    if (tasksPerGpu > 0) {
      arithmetic.relateTasksToGpus(tasksPerGpu);
    }
    arithmetic.requireGpusForRates();
    for (GresRequest gres : arithmetic.job.gres()) {
      requireOrder(gres);
      arithmetic.relateToNodes(gres);
      arithmetic.relateToSockets(gres);
      if (gres.perTask() > 0) {
        arithmetic.relateToTasks(gres);
      }
      arithmetic.requireOneOnEachNode(gres);
    }
    return arithmetic.job.build();
  }

  private void implyTasksFromNodes(int tasksPerGpu) {
    boolean perTask = job.gres().stream().anyMatch(gres -> gres.perTask() > 0);
    if (job.tasks() > 0 || job.minNodes() == 0 || job.minNodes() != job.maxNodes()) {
      return;
    }
    if (tasksPerGpu > 0 || (perTask && job.tasksPerNode() > 0)) {
      job.tasks(
          Ints.saturatedCast((long) job.minNodes() * Math.max(tasksPerGpu, job.tasksPerNode())));
    } else if (perTask && job.cpusPerTask() == 0) {
      job.tasks(job.minNodes());
    }
  }

  private void relateTasksToGpus(int tasksPerGpu) {
    long gpus =
        job.gres().stream()
            .filter(GresArithmetic::isGpu)
            .mapToLong(
                gres -> Math.max(gres.perJob(), gres.perNode() * Math.max(1, job.minNodes())))
            .sum();
    if (gpus > 0) {
      job.tasks(Ints.saturatedCast(gpus * tasksPerGpu));
      return;
    }
    require(
        job.tasks() > 0,
        "gres_job_state_validate: --ntasks-per-tres needs either a GRES GPU specification or a node/ntask specification");
    require(
        job.tasks() % tasksPerGpu == 0,
        FAILED + ", -n/--ntasks has to be a multiple of --ntasks-per-gpu.");
    GresRequest implied = new GresRequest(GresSpec.GPU, null, 0, job.tasks() / tasksPerGpu, 0, 0);
    job.gres(ImmutableList.<GresRequest>builder().addAll(job.gres()).add(implied).build());
  }

  private void requireGpusForRates() {
    if (job.gres().stream().noneMatch(GresArithmetic::isGpu)) {
      MemorySpec memory = job.memory();
      String without = " but did not request any GPU.";
      if (memory != null && memory.per() == MemorySpec.Per.GPU) {
        throw refusal("Requested mem_per_tres=gres/gpu:" + memory.mebibytes() + without);
      }
      require(
          job.cpusPerGpu() == 0, "Requested cpus_per_tres=gres/gpu:" + job.cpusPerGpu() + without);
    }
  }

  private static void requireOrder(GresRequest gres) {
    long smaller = Math.max(gres.perTask(), gres.perSocket());
    require(
        gres,
        gres.perJob() == 0 || Math.max(gres.perNode(), smaller) <= gres.perJob(),
        "Failed to ensure --gpus >= --gres=gpu/--gpus-per-node >= --gpus-per-socket");
    require(
        gres,
        gres.perNode() == 0 || smaller <= gres.perNode(),
        "Failed to ensure --gpus >= --gpus-per-task");
  }

  private void relateToNodes(GresRequest gres) {
    if (gres.perJob() == 0 || gres.perNode() == 0) {
      return;
    }
    require(
        gres,
        gres.perJob() % gres.perNode() == 0,
        FAILED + ", --gpus is not multiple of --gres=gpu/--gpus-per-node");
    int nodes = Ints.saturatedCast(gres.perJob() / gres.perNode());
    require(
        gres,
        nodes >= job.minNodes() && (job.maxNodes() == 0 || nodes <= job.maxNodes()),
        FAILED
            + ". Based on --gpu and --gres=gpu/--gpus-per-node required nodes ("
            + nodes
            + ") doesn't fall between min_nodes ("
            + job.minNodes()
            + ") and max_nodes ("
            + job.maxNodes()
            + ") boundaries.");
    job.minNodes(nodes).maxNodes(nodes);
  }

  private void relateToSockets(GresRequest gres) {
    if (gres.perSocket() == 0) {
      return;
    }
    require(
        gres,
        job.socketsPerNode() > 0,
        "--gpus-per-socket option requires --sockets-per-node specification");
    require(
        gres,
        gres.perNode() % gres.perSocket() == 0,
        FAILED + ", --gres=gpu/--gpus-per-node not multiple of --gpus-per-socket.");
    require(
        gres,
        gres.perNode() == 0 || gres.perNode() / gres.perSocket() == job.socketsPerNode(),
        FAILED
            + ". Based on --gres=gpu/--gpus-per-node and --gpus-per-socket required number of"
            + " sockets differ from --sockets-per-node.");
  }

  private void relateToTasks(GresRequest gres) {
    if (gres.perJob() > 0) {
      require(
          gres,
          gres.perJob() % gres.perTask() == 0,
          FAILED + ", --gpus not multiple of --gpus-per-task");
      int tasks = Ints.saturatedCast(gres.perJob() / gres.perTask());
      require(
          gres,
          job.tasks() == 0 || job.tasks() == tasks,
          FAILED
              + ". Based on --gpus and --gpus-per-task number of requested tasks differ from -n/--ntasks.");
      job.tasks(tasks);
    }
    require(
        job.tasks() > 0,
        isGpu(gres)
            ? FAILED
                + ". --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed."
            : FAILED + ". --tres-per-task used without -n/--ntasks is not allowed.");
    if (gres.perNode() > 0) {
      require(
          gres,
          gres.perNode() % gres.perTask() == 0,
          FAILED + ", --gres=gpu/--gpus-per-node not multiple of --gpus-per-task.");
      int tasksPerNode = Ints.saturatedCast(gres.perNode() / gres.perTask());
      require(
          gres,
          job.tasksPerNode() == 0 || job.tasksPerNode() == tasksPerNode,
          FAILED
              + ". Based on --gres=gpu/--gpus-per-node and --gpus-per-task requested number of"
              + " tasks per node differ from --ntasks-per-node.");
      job.tasksPerNode(tasksPerNode);
    }
    require(
        gres,
        gres.perSocket() % gres.perTask() == 0,
        FAILED + ", --gpus-per-socket not multiple of --gpus-per-task.");
    // Slurm relates --cpus-per-gpu to the tasks only for GPUs without a type.
    if (isGpu(gres) && gres.type() == null && job.cpusPerGpu() > 0) {
      job.cpusPerTask(Ints.saturatedCast(job.cpusPerGpu() * gres.perTask()));
    }
  }

  private void requireOneOnEachNode(GresRequest gres) {
    long total = Math.max(gres.perJob(), gres.perTask() * job.tasks());
    if (total > 0) {
      require(gres, total >= job.minNodes(), FAILED + ", --gpus < -N");
      job.maxNodes((int) Math.min(job.maxNodes(), total));
    }
  }

  private static boolean isGpu(GresRequest gres) {
    return gres.name().equals(GresSpec.GPU);
  }

  /** Slurm words each complaint with the name of the GRES where these have "gpu". */
  private static void require(GresRequest gres, boolean holds, String complaint) {
    require(holds, complaint.replace(GresSpec.GPU, gres.name()));
  }

  private static void require(boolean holds, String complaint) {
    if (!holds) {
      throw refusal(complaint);
    }
  }

  private static SlurmRefusal refusal(String complaint) {
    return new SlurmRefusal(SlurmError.INVALID_GRES, complaint);
  }
}
