package ctldsim.nodesim.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Phaser;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgerTest {
  private static final Inventory NODE =
      new Inventory(
          "x86_64",
          4,
          1000,
          500,
          8,
          List.of(
              Device.whole("GPU-a"),
              Device.whole("GPU-b"),
              Device.partition("MIG-1", 1, "GPU-a"),
              Device.partition("shards", 4, "GPU-a")));

  private final Ledger<String> ledger = new Ledger<>(NODE);

  private static Request cpus(int count) {
    return new Request("x86_64", count, 0, 0, ImmutableMap.of());
  }

  private static Request devices(String... ids) {
    return new Request("x86_64", 0, 0, 0, Maps.toMap(List.of(ids), id -> 1L));
  }

  @Test
  void valuesSurviveJson() {
    Request request = new Request("aarch64", 2, 30, 40, ImmutableMap.of("shards", 3L));
    assertThat(Inventory.fromJson(NODE.toJson())).isEqualTo(NODE);
    assertThat(Request.fromJson(request.toJson())).isEqualTo(request);
    assertThatThrownBy(() -> Request.fromJson("{\"cpus\": -1}"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void valuesAreImmutable() {
    List<Device> devices = new ArrayList<>(NODE.devices());
    Inventory copy = new Inventory("x86_64", 4, 1000, 500, 8, devices);
    devices.clear();
    assertThat(copy).isEqualTo(NODE);
    assertThatThrownBy(() -> copy.devices().clear())
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/dev/nvidia0", "file:gpu", "gpu://0", "0,1", "", "..", "a b"})
  void anIdIsOneOpaqueToken(String id) {
    assertThatThrownBy(() -> Device.whole(id)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> devices(id)).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anInventoryIsConsistent() {
    assertThatThrownBy(
            () -> new Inventory("x", 1, 0, 0, 1, List.of(Device.whole("a"), Device.whole("a"))))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> new Inventory("x", 1, 0, 0, 1, List.of(Device.partition("a", 1, "b"))))
        .hasMessageContaining("not a physical device");
  }

  @Test
  void askingReservesNothing() {
    ledger.reserve("first", cpus(4));
    assertThat(ledger.couldEverFit(cpus(4)).granted()).isTrue();
    assertThat(ledger.couldEverFit(cpus(5)).refusals()).containsExactly(Refusal.TOO_FEW_CPUS);
    assertThat(ledger.reservations()).containsExactly(Map.entry("first", cpus(4)));
  }

  @Test
  void twoGpusWithOneFreeTakeNone() {
    ledger.reserve("first", devices("GPU-b"));
    assertThat(ledger.reserve("second", devices("GPU-a", "GPU-b")).refusals())
        .containsExactly(Refusal.NO_DEVICE);
    assertThat(ledger.reserve("third", devices("GPU-a")).granted()).isTrue();
  }

  @Test
  void aRefusalNamesEachCauseAndUsesUpNothing() {
    IntStream.range(0, 8).forEach(owner -> ledger.reserve("job" + owner, cpus(0)));
    Request tooMuch = new Request("aarch64", 5, 1001, 501, ImmutableMap.of("GPU-c", 1L));
    assertThat(ledger.reserve("job0", tooMuch).refusals()).containsExactly(Refusal.values());
    ledger.release("job0");
    assertThat(
            ledger
                .reserve("job0", new Request("x86_64", 4, 1000, 500, ImmutableMap.of()))
                .granted())
        .isTrue();
  }

  @Test
  void releasingTwiceFreesOnce() {
    ledger.reserve("first", cpus(2));
    ledger.reserve("second", cpus(2));
    assertThat(ledger.release("first")).isTrue();
    assertThat(ledger.release("first")).isFalse();
    assertThat(ledger.reserve("third", cpus(3)).granted()).isFalse();
  }

  @Test
  void aGpuAndItsPartitionsAreOneConflictDomain() {
    assertThat(ledger.couldEverFit(devices("GPU-a", "MIG-1")).granted()).isFalse();
    ledger.reserve("whole", devices("GPU-a"));
    assertThat(ledger.reserve("mig", devices("MIG-1")).granted()).isFalse();
    assertThat(ledger.reserve("shard", devices("shards")).granted()).isFalse();
    ledger.release("whole");
    assertThat(ledger.reserve("mig", devices("MIG-1")).granted()).isTrue();
    assertThat(ledger.reserve("shard", devices("shards")).granted()).isTrue();
    ledger.release("mig");
    assertThat(ledger.reserve("whole", devices("GPU-a")).granted()).isFalse();
  }

  @Test
  void eightThreadsRacingForFourCpusGetFour() {
    Phaser gate = new Phaser(8);
    Queue<Decision> decisions = new ConcurrentLinkedQueue<>();
    for (int thread = 0; thread < 8; thread++) {
      String owner = "job" + thread;
      new Thread(
              () -> {
                gate.arriveAndAwaitAdvance();
                decisions.add(ledger.reserve(owner, cpus(1)));
              })
          .start();
    }
    await().atMost(Duration.ofMinutes(1)).until(() -> decisions.size() == 8);
    assertThat(decisions).filteredOn(Decision::granted).hasSize(4);
    assertThat(ledger.reservations()).hasSize(4);
  }

  @Property(seed = "4", tries = 60)
  void noSequenceExceedsTheInventory(@ForAll long seed) {
    Random random = new Random(seed);
    Ledger<Integer> crowded = new Ledger<>(NODE);
    for (int turn = 0; turn < 60; turn++) {
      Map<String, Long> wanted = new LinkedHashMap<>();
      NODE.devices().stream()
          .filter(device -> random.nextInt(4) == 0)
          .forEach(device -> wanted.put(device.id(), 1 + random.nextLong(device.units())));
      crowded.release(random.nextInt(24));
      crowded.reserve(
          random.nextInt(12),
          new Request(
              "x86_64", random.nextInt(3), random.nextInt(400), random.nextInt(200), wanted));
      assertWithinInventory(crowded.reservations().values());
    }
    crowded.reservations().keySet().forEach(crowded::release);
    assertThat(
            crowded
                .reserve(
                    0,
                    new Request("x86_64", 4, 1000, 500, ImmutableMap.of("GPU-a", 1L, "GPU-b", 1L)))
                .granted())
        .isTrue();
  }

  private static void assertWithinInventory(Collection<Request> held) {
    ToLongFunction<String> taken =
        id -> held.stream().mapToLong(request -> request.devices().getOrDefault(id, 0L)).sum();
    assertThat(held.size()).isLessThanOrEqualTo(NODE.slots());
    assertThat(held.stream().mapToInt(Request::cpus).sum()).isLessThanOrEqualTo(NODE.cpus());
    assertThat(held.stream().mapToLong(Request::memory).sum()).isLessThanOrEqualTo(NODE.memory());
    assertThat(held.stream().mapToLong(Request::scratch).sum()).isLessThanOrEqualTo(NODE.scratch());
    NODE.devices()
        .forEach(
            device ->
                assertThat(taken.applyAsLong(device.id())).isLessThanOrEqualTo(device.units()));
    assertThat(
            taken.applyAsLong("GPU-a") * (taken.applyAsLong("MIG-1") + taken.applyAsLong("shards")))
        .isZero();
  }
}
