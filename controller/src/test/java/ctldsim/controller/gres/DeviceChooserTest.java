package ctldsim.controller.gres;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.NodeGres;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeviceChooserTest {
  private static final GresRules FIRST_FIT = rules(false, false);
  private static final GresRules SPANNING = rules(true, false);
  private static final GresRules LEAST_LOADED = rules(false, true);

  private static final NodeGres GPUS = onThreeGpus(GresSpec.GPU, 1);
  private static final NodeGres SHARDS = onThreeGpus(GresSpec.SHARD, 4);
  private static final NodeGres MPS = onThreeGpus(GresSpec.MPS, 100);

  private static NodeGres onThreeGpus(String name, long each) {
    ImmutableList<GresDevice> devices =
        IntStream.range(0, 3)
            .mapToObj(gpu -> new GresDevice(null, "/dev/nvidia" + gpu, each, ImmutableList.of()))
            .collect(toImmutableList());
    GresSpec declared = new GresSpec(name, null, 3 * each, false);
    return new NodeGres(name, ImmutableList.of(declared), OptionalLong.of(3 * each), devices, true);
  }

  private static Holding holding(NodeGres gres, long... byGpu) {
    return new Holding.Devices(gres.name(), null, ImmutableLongArray.copyOf(byGpu));
  }

  private static GresRules rules(boolean spansGpus, boolean leastLoaded) {
    return new GresRules(spansGpus, leastLoaded, ImmutableSet.of("mps"), ImmutableSet.of());
  }

  private static List<Holding> take(NodeGres gres, long count, GresRules rules, Holding used) {
    DeviceChooser chooser =
        new DeviceChooser(gres, GresUsage.NONE.changed(List.of(used), 1), rules);
    return chooser.take(count, null, chooser.freeDevices(null)).orElse(List.of());
  }

  @Test
  void gpusFillHolesFromTheLowestIndex() {
    assertThat(take(GPUS, 2, FIRST_FIT, holding(GPUS, 0, 1, 0)))
        .containsExactly(holding(GPUS, 1, 0, 1));
    assertThat(take(GPUS, 3, FIRST_FIT, holding(GPUS, 0, 1, 0))).isEmpty();
  }

  @Test
  void shardsGoToTheFirstGpuWithRoomForAll() {
    assertThat(take(SHARDS, 2, FIRST_FIT, holding(SHARDS, 3, 2, 0)))
        .containsExactly(holding(SHARDS, 0, 2, 0));
    assertThat(take(SHARDS, 3, FIRST_FIT, holding(SHARDS, 3, 2, 2))).isEmpty();
  }

  @Test
  void shardsGoToTheLeastLoadedGpuIfSoConfigured() {
    assertThat(take(SHARDS, 1, LEAST_LOADED, holding(SHARDS, 3, 1, 2)))
        .containsExactly(holding(SHARDS, 0, 1, 0));
  }

  @Test
  void shardsSpanGpusOnlyWhenNoneHasRoom() {
    Holding used = holding(SHARDS, 3, 2, 1);
    assertThat(take(SHARDS, 3, SPANNING, used)).containsExactly(holding(SHARDS, 0, 0, 3));
    assertThat(take(SHARDS, 4, SPANNING, used)).containsExactly(holding(SHARDS, 1, 2, 1));
  }

  @Test
  void aWholeGpuAndItsShardsExcludeEachOther() {
    assertThat(take(GPUS, 1, FIRST_FIT, holding(SHARDS, 1, 0, 0)))
        .containsExactly(holding(GPUS, 0, 1, 0));
    assertThat(take(SHARDS, 1, FIRST_FIT, holding(GPUS, 1, 0, 0)))
        .containsExactly(holding(SHARDS, 0, 1, 0));
  }

  @Test
  void onlyOneGpuServesMps() {
    assertThat(take(MPS, 40, FIRST_FIT, holding(MPS, 0, 60, 0)))
        .containsExactly(holding(MPS, 0, 40, 0));
    assertThat(take(MPS, 41, FIRST_FIT, holding(MPS, 0, 60, 0))).isEmpty();
  }
}
