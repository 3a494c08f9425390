package ctldsim.controller.step;

import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.gres.Holding;
import ctldsim.protocol.job.GresRequest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The GRES of a job on one node that steps can still take. */
final class GresPool {
  /** What is left of one holding: by device, or a single count. */
  private static final class Stock {
    final Holding holding;
    final long[] left;

    Stock(Holding holding) {
      this.holding = holding;
      this.left = amountsOf(holding);
    }

    boolean serves(String name, @Nullable String type) {
      return holding.name().equals(name) && (type == null || type.equals(holding.type()));
    }
  }

  private final List<Stock> stocks = new ArrayList<>();

  GresPool(List<Holding> ofJob) {
    ofJob.forEach(holding -> stocks.add(new Stock(holding)));
  }

  /** Takes out what a running step holds. */
  void subtract(Holding held) {
    long[] amounts = amountsOf(held);
    for (Stock stock : stocks) {
      if (stock.holding.name().equals(held.name())
          && Objects.equals(stock.holding.type(), held.type())
          && stock.left.length == amounts.length) {
        for (int index = 0; index < amounts.length; index++) {
          long taken = Math.min(amounts[index], stock.left[index]);
          stock.left[index] -= taken;
          amounts[index] -= taken;
        }
      }
    }
  }

  long available(GresRequest request) {
    return stocks.stream()
        .filter(stock -> stock.serves(request.name(), request.type()))
        .mapToLong(stock -> Arrays.stream(stock.left).sum())
        .sum();
  }

  /** Takes {@code count}, which must be available, from the lowest index up. */
  List<Holding> take(GresRequest request, long count) {
    List<Holding> taken = new ArrayList<>();
    long wanted = count;
    for (Stock stock : stocks) {
      if (wanted > 0 && stock.serves(request.name(), request.type())) {
        Holding part = takeFrom(stock, wanted);
        wanted -= part.count();
        if (part.count() > 0) {
          taken.add(part);
        }
      }
    }
    return taken;
  }

  private static Holding takeFrom(Stock stock, long count) {
    long[] amounts = new long[stock.left.length];
    // Shards stay on one GPU if any has room for them all.
    int first =
        IntStream.range(0, amounts.length)
            .filter(index -> stock.left[index] >= count)
            .findFirst()
            .orElse(0);
    long wanted = count;
    for (int index = first; index < amounts.length; index++) {
      amounts[index] = Math.min(wanted, stock.left[index]);
      stock.left[index] -= amounts[index];
      wanted -= amounts[index];
    }
    Holding whole = stock.holding;
    if (whole instanceof Holding.Devices) {
      return new Holding.Devices(whole.name(), whole.type(), ImmutableLongArray.copyOf(amounts));
    }
    return whole instanceof Holding.Count
        ? new Holding.Count(whole.name(), whole.type(), amounts[0])
        : new Holding.AwaitingDevices(whole.name(), whole.type(), amounts[0]);
  }

  private static long[] amountsOf(Holding holding) {
    return holding instanceof Holding.Devices devices
        ? devices.amounts().toArray()
        : new long[] {holding.count()};
  }
}
