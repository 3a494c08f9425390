package ctldsim.nodesim.device;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import ctldsim.nodesim.machine.Gpu;
import ctldsim.nodesim.machine.Nic;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RailsTest {
  private static Gpu gpu(int numa, String... path) {
    return new Gpu("h100", "/dev/nvidia0", null, numa, ImmutableList.copyOf(path));
  }

  private static Nic nic(String name, int numa, String... path) {
    return new Nic(name, 400, numa, ImmutableList.copyOf(path), true, SourceLocation.of("test"));
  }

  @Test
  void theGpuWithTheBestAffinityChoosesFirst() {
    assertThat(
            Rails.assign(
                List.of(gpu(0, "root"), gpu(0, "root", "switch")),
                List.of(nic("near", 0, "root", "switch"), nic("far", 0, "other"))))
        .containsExactly("far", "near");
  }

  @Test
  void numaBreaksATieAndUnknownCountsAsTheSame() {
    assertThat(
            Rails.assign(
                List.of(gpu(1), gpu(1), gpu(1)), List.of(nic("a", 0), nic("b", -1), nic("c", 1))))
        .containsExactly("b", "c", "a");
  }

  @Test
  void aFasterNicWithoutVerbsDoesNotCount() {
    Nic closed = new Nic("closed", 800, 0, ImmutableList.of(), false, SourceLocation.of("test"));
    assertThat(Rails.assign(List.of(gpu(0)), List.of(closed, nic("open", 0))))
        .containsExactly("open");
    assertThat(Rails.assign(List.of(gpu(0)), List.of(closed))).isEmpty();
  }

  @Test
  void sharedRailsArePointedOut() {
    assertThat(Rails.describeSharing(List.of("a", "b", "a"))).contains("GPUs 0,2 share the rail a");
    assertThat(Rails.describeSharing(List.of("a", "b"))).isEmpty();
  }

  @Property(seed = "4", tries = 200)
  void railsAreDistinctWhenThereAreEnoughAndElseEvenlyShared(@ForAll long seed) {
    Random random = new Random(seed);
    Supplier<String[]> path =
        () -> new String[] {"root" + random.nextInt(2), "switch" + random.nextInt(3)};
    List<Gpu> gpus =
        IntStream.rangeClosed(0, random.nextInt(8))
            .mapToObj(index -> gpu(random.nextInt(3) - 1, path.get()))
            .toList();
    List<Nic> nics =
        IntStream.rangeClosed(0, random.nextInt(10))
            .mapToObj(index -> nic("mlx5_" + index, random.nextInt(3) - 1, path.get()))
            .toList();
    List<String> rails = Rails.assign(gpus, nics);
    int most = (gpus.size() + nics.size() - 1) / nics.size();
    assertThat(rails)
        .hasSameSizeAs(gpus)
        .allMatch(rail -> Collections.frequency(rails, rail) <= most);
    assertThat(new HashSet<>(rails)).hasSize(Math.min(gpus.size(), nics.size()));
  }
}
