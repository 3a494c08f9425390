package ctldsim.simulation.snapshot;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import ctldsim.protocol.Tres;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads totals such as {@code cpu=16,mem=62.50G,node=2,billing=16,gres/gpu=4}. */
final class ShownTres {
  private static final String SUFFIXES = "KMGTP";
  private static final int MEBI = 2;

  private ShownTres() {}

  static Optional<Tres> of(ShowRecord record, String key) {
    return record.parse(key, "a list of TRES", ShownTres::parse);
  }

  /** MiB from an amount such as {@code 4000M}, {@code 1.50G} or {@code 0}. */
  static Optional<Long> mebibytes(String text) {
    return amount(text, MEBI);
  }

  private static Optional<Tres> parse(String text) {
    Map<String, Long> amounts = new TreeMap<>();
    for (String item : Splitter.on(',').omitEmptyStrings().split(text)) {
      int equals = item.lastIndexOf('=');
      String name = item.substring(0, Math.max(0, equals));
      Optional<Long> amount = amount(item.substring(equals + 1), name.equals("mem") ? MEBI : 0);
      if (name.isEmpty() || amount.isEmpty()) {
        return Optional.empty();
      }
      amounts.put(name, amount.get());
    }
    long cpus = take(amounts, "cpu");
    long memory = take(amounts, "mem");
    long nodes = take(amounts, "node");
    long billing = take(amounts, "billing");
    amounts.keySet().removeIf(name -> !name.startsWith("gres/") && !name.startsWith("license/"));
    return Optional.of(new Tres(cpus, memory, nodes, billing, ImmutableMap.copyOf(amounts)));
  }

  private static long take(Map<String, Long> amounts, String name) {
    Long amount = amounts.remove(name);
    return amount == null ? 0 : amount;
  }

  /** An amount in units of 1024 to the power of {@code unit}, which a bare number is in. */
  private static Optional<Long> amount(String text, int unit) {
    int power = text.isEmpty() ? 0 : SUFFIXES.indexOf(text.charAt(text.length() - 1)) + 1;
    return decimal(text.substring(0, text.length() - Math.min(1, power)))
        .filter(number -> number >= 0)
        .map(number -> Math.round(number * Math.pow(1024, power == 0 ? 0 : power - unit)));
  }

  /** Nearly all are whole, and those are read without a regular expression. */
  private static Optional<Double> decimal(String text) {
    return Optional.ofNullable(Longs.tryParse(text))
        .map(Long::doubleValue)
        .or(() -> Optional.ofNullable(Doubles.tryParse(text)));
  }
}
