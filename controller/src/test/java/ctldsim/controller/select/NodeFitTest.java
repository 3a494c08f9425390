package ctldsim.controller.select;

import static ctldsim.controller.ControllerFixture.batchJob;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.MemorySpec;
import ctldsim.controller.ControllerFixture;
import ctldsim.controller.state.Context;
import ctldsim.protocol.explain.NodeShortage.Cause;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The node has 8 CPUs, 8000 MiB and 2 GPUs. A running job holds 2 CPUs, 2000 MiB and 1 GPU. */
class NodeFitTest {
  private static final String SLURM_CONF =
      """
      SelectTypeParameters=CR_Core_Memory
      DefMemPerCPU=1000
      GresTypes=gpu
      NodeName=n1 Sockets=2 CoresPerSocket=4 RealMemory=8000 TmpDisk=100 Gres=gpu:a100:2
      PartitionName=p Nodes=n1 Default=YES
      """;
  private static final String GRES_CONF = "Name=gpu Type=a100 File=/dev/nvidia[0-1]";

  static Stream<Arguments> cases() {
    return Stream.of(
        fits("all the free CPUs", job -> job.cpusPerTask(6)),
        fits("all the free memory", job -> job.memory(memory(MemorySpec.Per.NODE, 6000))),
        fits("the free GPU", job -> job.gres(gpus("a100", 1))),
        lacks("one CPU too many", job -> job.cpusPerTask(7), Cause.CPUS, 7, 6),
        lacks(
            "too many tasks for a node",
            job -> job.tasksPerNode(4).cpusPerTask(2),
            Cause.CPUS,
            8,
            6),
        lacks(
            "one MiB too many",
            job -> job.memory(memory(MemorySpec.Per.NODE, 6001)),
            Cause.MEMORY,
            6001,
            6000),
        lacks(
            "--mem=0 wants it all",
            job -> job.memory(memory(MemorySpec.Per.NODE, 0)),
            Cause.MEMORY,
            8000,
            6000),
        lacks(
            "CPUs without their memory",
            job -> job.cpusPerTask(4).memory(memory(MemorySpec.Per.CPU, 2000)),
            Cause.MEMORY,
            8000,
            6000),
        lacks(
            "a GPU without its memory",
            job -> job.gres(gpus(null, 1)).memory(memory(MemorySpec.Per.GPU, 7000)),
            Cause.MEMORY,
            7000,
            6000),
        lacks(
            "a GPU without its CPUs",
            job -> job.gres(gpus(null, 1)).cpusPerGpu(7),
            Cause.CPUS,
            7,
            6),
        lacks("more sockets", job -> job.socketsPerNode(3), Cause.SOCKETS, 3, 2),
        lacks("larger sockets", job -> job.coresPerSocket(5), Cause.CORES_PER_SOCKET, 5, 4),
        lacks("threads", job -> job.threadsPerCore(2), Cause.THREADS_PER_CORE, 2, 1),
        lacks("a larger disk", job -> job.tmpDisk(101), Cause.TMP_DISK, 101, 100),
        row(
            "--exclusive",
            job -> job.sharing(ResourceRequest.Sharing.EXCLUSIVE),
            NodeMisfit.EXCLUSIVE_USE),
        row("both GPUs", job -> job.gres(gpus(null, 2)), new NodeMisfit(Cause.GRES, "gpu", 2, 1)),
        row(
            "another type of GPU",
            job -> job.gres(gpus("t4", 1)),
            new NodeMisfit(Cause.GRES, "gpu:t4", 1, 0)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aNodeSaysWhatItLacks(
      UnaryOperator<ResourceRequestBuilder> options, @Nullable NodeMisfit expected) {
    ControllerFixture cluster = new ControllerFixture(SLURM_CONF, GRES_CONF);
    cluster.submit(batchJob(job -> job.cpusPerTask(2).gres(gpus(null, 1))));
    Context context = cluster.context();
    Demand demand =
        new Demands(context)
            .of(batchJob(options).resources(), context.partitions().find("p").orElseThrow());

    assertThat(NodeMisfit.of(cluster.node("n1"), demand, ControllerFixture.USER))
        .isEqualTo(Optional.ofNullable(expected));
  }

  private static Arguments fits(String name, UnaryOperator<ResourceRequestBuilder> options) {
    return row(name, options, null);
  }

  private static Arguments lacks(
      String name,
      UnaryOperator<ResourceRequestBuilder> options,
      Cause cause,
      long needed,
      long free) {
    return row(name, options, NodeMisfit.of(cause, needed, free));
  }

  private static Arguments row(
      String name, UnaryOperator<ResourceRequestBuilder> options, @Nullable NodeMisfit misfit) {
    return Arguments.argumentSet(name, options, misfit);
  }

  private static MemorySpec memory(MemorySpec.Per per, long mebibytes) {
    return new MemorySpec(per, mebibytes);
  }

  private static ImmutableList<GresRequest> gpus(@Nullable String type, long count) {
    return ImmutableList.of(GresRequest.perNode("gpu", type, count));
  }
}
