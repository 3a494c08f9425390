package ctldsim.nodesim.fleet;

import ctldsim.common.kernel.Clock;
import ctldsim.nodesim.cloud.Pool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The pools, with the machines that each has handed out. */
final class CapacityPools {
  /** One pool, and how many of its machines exist. */
  static final class Stock {
    final Pool pool;
    int taken;

    private Stock(Pool pool) {
      this.pool = pool;
    }
  }

  private final Clock clock;
  private final Map<String, Stock> stocks = new HashMap<>();

  CapacityPools(Clock clock, List<Pool> pools) {
    this.clock = clock;
    for (Pool pool : pools) {
      Stock stock = new Stock(pool);
      pool.nodes().forEach(node -> stocks.put(node, stock));
    }
  }

  /** Null for a node whose supply has no limit. */
  @Nullable Stock stockOf(String node) {
    return stocks.get(node);
  }

  /** The first pool that cannot give all that {@code nodes} need of it. */
  Optional<Pool> shortFor(List<String> nodes) {
    Map<Stock, Integer> wanted = new HashMap<>();
    for (String node : nodes) {
      Stock stock = stocks.get(node);
      if (stock != null
          && stock.taken + wanted.merge(stock, 1, Integer::sum)
              > stock.pool.capacityAfter(clock.start().secondsUntil(clock.now()))) {
        return Optional.of(stock.pool);
      }
    }
    return Optional.empty();
  }
}
