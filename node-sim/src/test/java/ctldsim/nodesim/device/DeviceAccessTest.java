package ctldsim.nodesim.device;

import static ctldsim.nodesim.TestNodes.devices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.Holding;
import ctldsim.common.step.GpuBinding;
import ctldsim.nodesim.TestNodes;
import ctldsim.nodesim.event.LedgerRefused;
import ctldsim.nodesim.ledger.Refusal;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import ctldsim.nodesim.machine.Nic;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceAccessTest {
  private static final String SHOW =
      "echo $CUDA_VISIBLE_DEVICES $SLURM_STEP_GPUS $SLURM_GPUS_ON_NODE";
  private static final Holding ALL = devices("gpu", 1, 1, 1, 1);

  private final TestNodes nodes =
      new TestNodes("TaskPlugin=task/cgroup,task/affinity", "NodeName=n1 Sockets=2 Gres=gpu:4")
          .file(
              "gres.conf",
              "Name=gpu File=/dev/nvidia[0-1] Cores=0",
              "Name=gpu File=/dev/nvidia[2-3] Cores=1");

  @Test
  void aConstrainedStepOpensOnlyItsOwnGpusAndCountsThemFromZero() {
    nodes.file("cgroup.conf", "ConstrainDevices=yes").started();
    assertThat(
            nodes.batch(
                1,
                "echo $CUDA_VISIBLE_DEVICES $SLURM_JOB_GPUS; sleep 9",
                devices("gpu", 0, 0, 1, 1)))
        .isEqualTo("0,1 2,3");
    List<String> heard =
        nodes.step(
            0,
            1,
            GpuBinding.NONE,
            SHOW + "; cat /dev/nvidia2 /dev/nvidia3; nvidia-smi -L",
            devices("gpu", 0, 0, 0, 1));
    assertThat(heard)
        .hasSize(4)
        .startsWith(
            "0: 0 3 1",
            "0: cat: /dev/nvidia2: Operation not permitted",
            "0: cat: /dev/nvidia3: No such device or address");
    assertThat(heard.get(3)).startsWith("0: GPU 0: gpu (UUID: GPU-");
  }

  @Test
  void withoutConstraintEveryGpuCanBeOpened() {
    assertThat(
            nodes
                .started()
                .batch(
                    1, "echo $CUDA_VISIBLE_DEVICES; nvidia-smi -L | wc -l", devices("gpu", 0, 1)))
        .isEqualTo("1\n4");
  }

  @Test
  void bindingNarrowsEachTask() {
    nodes.started().batch(1, "sleep 9", ALL);
    assertThat(nodes.step(0, 2, new GpuBinding.PerTask(2), SHOW, ALL))
        .containsExactly("0: 0,1 0,1 4", "1: 2,3 2,3 4");
    assertThat(nodes.step(1, 3, new GpuBinding.Single(2), SHOW, ALL))
        .containsExactly("0: 0 0 4", "1: 0 0 4", "2: 1 1 4");
    assertThat(nodes.step(2, 2, new GpuBinding.Closest(), SHOW, ALL))
        .containsExactly("0: 0,1 0,1 4", "1: 2,3 2,3 4");
    assertThat(nodes.step(3, 3, new GpuBinding.Masks(ImmutableLongArray.of(4, 9)), SHOW, ALL))
        .containsExactly("0: 2 2 4", "1: 0,3 0,3 4", "2: 2 2 4");
    assertThat(nodes.step(4, 2, new GpuBinding.PerTask(4), SHOW, ALL))
        .endsWith("1: 0 0 4")
        .anyMatch(line -> line.contains("Not enough gres to bind 4 per task"));
  }

  @Test
  void aStepDrawsOnItsJobsReservation() {
    nodes.started().batch(1, "sleep 9", devices("gpu", 1));
    assertThat(nodes.step(0, 1, GpuBinding.NONE, SHOW, devices("gpu", 0, 1)))
        .containsExactly("0: ");
  }

  @ParameterizedTest
  @CsvSource({
    "Name=gpu File=/dev/nvidia[0-3], 1-1-1-1",
    "AutoDetect=nvml, 1---",
    "Name=gpu File=/dev/nvidia[0-3] Flags=amd_gpu_env, -1--",
    "Name=gpu File=/dev/nvidia[0-3] Flags=no_gpu_env, ---"
  })
  void gresConfChoosesTheVariables(String gresConf, String expected) {
    String script =
        "echo $CUDA_VISIBLE_DEVICES-$ROCR_VISIBLE_DEVICES-$ZE_AFFINITY_MASK-$GPU_DEVICE_ORDINAL";
    assertThat(nodes.file("gres.conf", gresConf).started().batch(1, script, devices("gpu", 0, 1)))
        .isEqualTo(expected);
  }

  @Test
  void anUnboundCountGivesNoGpu() {
    assertThat(
            nodes
                .started()
                .batch(
                    1,
                    "echo ${CUDA_VISIBLE_DEVICES:-unset}",
                    new Holding.AwaitingDevices("gpu", null, 2)))
        .isEqualTo("unset");
  }

  @Test
  void theLedgerNoticesADeviceHandedOutTwice() {
    nodes.started().batch(1, "sleep 9", devices("gpu", 1));
    assertThat(nodes.batch(2, "echo ${CUDA_VISIBLE_DEVICES:-unset}", devices("gpu", 1, 1)))
        .isEqualTo("unset");
    assertThat(nodes.events)
        .contains(new LedgerRefused("n1", TestNodes.run(2), EnumSet.of(Refusal.NO_DEVICE)));
    assertThat(nodes.notices)
        .singleElement()
        .extracting(Notice::level)
        .isEqualTo(Notice.Level.WARNING);
  }

  @Test
  void mpsGivesAPercentageOfItsGpu() {
    TestNodes shared =
        new TestNodes("NodeName=n1 Gres=gpu:2,mps:400")
            .file("gres.conf", "Name=gpu File=/dev/nvidia[0-1]", "Name=mps Count=400");
    assertThat(
            shared
                .started()
                .batch(
                    1,
                    "echo $CUDA_MPS_ACTIVE_THREAD_PERCENTAGE $ROCR_VISIBLE_DEVICES",
                    devices("mps", 50, 0)))
        .isEqualTo("25");
  }

  @Test
  void railsAreNamedOnceAndOnlyForWorkWithGpus() {
    Nic only = new Nic("mlx5_0", 400, -1, ImmutableList.of(), true, SourceLocation.of("test"));
    nodes.machine(MachineDescriptionBuilder.builder().nics(ImmutableList.of(only))).started();
    assertThat(nodes.batch(1, "echo $UCX_NET_DEVICES", ALL)).isEqualTo("mlx5_0:1");
    assertThat(nodes.batch(2, "echo ${UCX_NET_DEVICES:-unset}")).isEqualTo("unset");
  }
}
