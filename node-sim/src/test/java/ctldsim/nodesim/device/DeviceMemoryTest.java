package ctldsim.nodesim.device;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static ctldsim.nodesim.TestNodes.devices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.step.DeviceMemoryUsed;
import ctldsim.common.step.GpuBinding;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.TestNodes;
import ctldsim.nodesim.machine.DmemRegion;
import ctldsim.nodesim.machine.GpuDescription;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeviceMemoryTest {
  private static final SourceLocation HERE = SourceLocation.of("test");
  private static final String FIRST = "nvidia/0000:01:00/vidmem";
  private static final String SECOND = "drm/0000:02:00.0/vram";

  private final TestNodes nodes =
      new TestNodes("TaskPlugin=task/cgroup", "NodeName=n1 CPUs=4 Gres=gpu:2,shard:8")
          .file("cgroup.conf", "ConstrainDevices=yes", "ConstrainDeviceMemory=yes");

  private void start(
      String firstSetting, String secondSetting, String secondPci, String... regions) {
    ImmutableList<GpuDescription> gpus =
        Stream.of("00000000:01:00.0", secondPci)
            .map(pci -> new GpuDescription(1, null, pci, null, -1, ImmutableList.of(), HERE))
            .collect(toImmutableList());
    nodes
        .file(
            "gres.conf",
            "Name=gpu File=/dev/nvidia0 " + firstSetting,
            "Name=gpu File=/dev/nvidia1 " + secondSetting,
            "Name=shard Count=8")
        .machine(
            MachineDescriptionBuilder.builder()
                .gpus(gpus)
                .dmem(
                    Stream.of(regions)
                        .map(name -> new DmemRegion(name, 400L << 20, HERE))
                        .collect(toImmutableList())))
        .started();
  }

  private void startUsually() {
    start("", "", "0000:02:00", FIRST, SECOND);
  }

  private void assertRefusesToStart(String cause) {
    assertThat(nodes.log()).last().asString().startsWith("fatal: ").contains(cause);
    assertThat(nodes.sent(NodeMessage.Registration.class)).isEmpty();
  }

  @Test
  void eachGpuOfAJobHasItsOwnLimit() {
    startUsually();
    assertThat(nodes.batch(1, "echo $SLURM_SHARD_MEM_PER_GPU; sleep 9", devices("shard", 3, 1)))
        .isEqualTo("0000:01:00.0=300M,0000:02:00.0=100M");
    assertThat(nodes.machines().deviceMemoryMin(1))
        .containsExactly(Map.entry(FIRST, 300L << 20), Map.entry(SECOND, 100L << 20));
    assertThat(nodes.events)
        .contains(new DeviceMemoryUsed(TestNodes.run(1), OptionalInt.empty(), 0));
  }

  @Test
  void stepsAreHeldToTheirOwnLimitAndToTheJobs() {
    startUsually();
    nodes.batch(1, "gpu-alloc 150; sleep 99", devices("shard", 3, 0));
    Holding one = devices("shard", 1, 0);
    assertThat(nodes.step(0, 1, GpuBinding.NONE, "gpu-alloc 101", one)).endsWith("0 ended 1:0");
    assertThat(nodes.step(1, 1, GpuBinding.NONE, "gpu-alloc 60 && gpu-alloc 40 && sleep 5", one))
        .isEmpty();
    assertThat(nodes.step(2, 1, GpuBinding.NONE, "gpu-alloc 51", one)).endsWith("0 ended 1:0");
    nodes.advance(5);
    assertThat(nodes.step(3, 1, GpuBinding.NONE, "gpu-alloc 51", one)).isEmpty();
    assertThat(nodes.events)
        .contains(new DeviceMemoryUsed(TestNodes.run(1), OptionalInt.of(1), 100));
  }

  @Test
  void enforcementNeedsConstrainedDevices() {
    nodes.file("cgroup.conf", "ConstrainDeviceMemory=yes");
    startUsually();
    assertRefusesToStart("ConstrainDevices=yes");
  }

  @Test
  void aNamedRegionMustExist() {
    start("DmemRegion=elsewhere", "", "0000:02:00", FIRST);
    assertRefusesToStart("elsewhere");
  }

  @Test
  void twoGpusCannotNameOneRegion() {
    start("DmemRegion=" + FIRST, "DmemRegion=" + FIRST, "0000:02:00", FIRST);
    assertRefusesToStart("named by both");
  }

  @Test
  void severalRegionsAreAWarningUnlessOneIsNamed() {
    start(
        "",
        "DmemRegion=" + SECOND,
        "0000:02:00",
        FIRST,
        "drm/0000:01:00.0/vram",
        SECOND,
        "drm/0000:02:00.0/gtt");
    assertThat(nodes.log())
        .contains(
            "shard: /dev/nvidia0 shards=4",
            "shard: /dev/nvidia1 shards=4 region="
                + SECOND
                + " capacity=400MiB slice=100MiB dmem=enforced")
        .anyMatch(line -> line.startsWith("warning: shard: /dev/nvidia0 matches several"));
  }

  @Test
  void oneCardUnderTwoFilesIsNotEnforced() {
    start("", "", "0000:01:00.0", FIRST);
    assertThat(nodes.log())
        .noneMatch(line -> line.contains("dmem="))
        .filteredOn(line -> line.startsWith("warning"))
        .hasSize(2);
    assertThat(
            nodes.batch(
                1,
                "gpu-alloc 999 && echo ${SLURM_SHARD_MEM_PER_GPU:-unset}",
                devices("shard", 1, 0)))
        .isEqualTo("unset");
  }

  @Test
  void withoutEnforcementRegionsAreOnlyReported() {
    nodes.file("cgroup.conf", "ConstrainDevices=yes");
    start("", "", "0000:02:00", FIRST);
    assertThat(nodes.log())
        .contains(
            "shard: /dev/nvidia0 shards=4 region="
                + FIRST
                + " capacity=400MiB slice=100MiB dmem=disabled",
            "shard: /dev/nvidia1 shards=4")
        .noneMatch(line -> line.startsWith("warning"));
  }

  @Test
  void theOlderVersionKnowsNothingOfIt() {
    nodes.version(SlurmVersion.V26_05).file("cgroup.conf", "ConstrainDevices=yes");
    startUsually();
    assertThat(nodes.log()).isNotEmpty().noneMatch(line -> line.contains("shard:"));
  }
}
