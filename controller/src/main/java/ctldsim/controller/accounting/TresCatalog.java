package ctldsim.controller.accounting;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.error.InputException;
import ctldsim.controller.license.LicenseList;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.TresNames;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which resources are tracked, and what a partition bills for them. */
public final class TresCatalog {
  private final ImmutableList<String> tracked;
  private final ImmutableList<String> added;
  private final boolean billsLargest;
  private final boolean addsGres;
  private final Map<String, ImmutableMap<String, Double>> billingWeights = new HashMap<>();

  public TresCatalog(Context context) {
    this.tracked = TresNames.trackedBy(context.conf());
    this.added = tracked.subList(TresNames.BUILT_IN.size(), tracked.size());
    this.addsGres = context.conf().has(ConfWord.MAX_TRES_GRES);
    this.billsLargest = addsGres || context.conf().has(ConfWord.MAX_TRES);
  }

  public ImmutableList<String> tracked() {
    return tracked;
  }

  /**
   * The totals of a job or a partition, as far as they are tracked.
   *
   * @param gresByLabel counts by labels such as {@code gpu} and {@code gpu:a100}
   */
  public Tres of(
      Partition partition,
      long cpus,
      long memory,
      long nodes,
      Map<String, Long> gresByLabel,
      @Nullable String licenses) {
    ImmutableMap<String, Long> others =
        added.isEmpty() ? ImmutableMap.of() : others(gresByLabel, licenses);
    Tres plain = new Tres(cpus, memory, nodes, cpus, others);
    String weights = partition.conf().billingWeights();
    return weights == null ? plain : new Tres(cpus, memory, nodes, bill(plain, weights), others);
  }

  ImmutableMap<String, Long> others(Map<String, Long> gres, @Nullable String licenses) {
    Map<String, Long> amounts = new TreeMap<>();
    gres.forEach((label, count) -> amounts.put(TresNames.canonical(TresNames.GRES + label), count));
    if (licenses != null) {
      LicenseList.alternatives(licenses).stream()
          .limit(1)
          .forEach(
              list -> list.forEach((name, count) -> amounts.put(TresNames.LICENSE + name, count)));
    }
    amounts.keySet().retainAll(added);
    return ImmutableMap.copyOf(amounts);
  }

  private long bill(Tres tres, String weights) {
    double largest = 0;
    double sum = 0;
    for (Map.Entry<String, Double> weight :
        billingWeights.computeIfAbsent(weights, TresCatalog::parseWeights).entrySet()) {
      String name = weight.getKey();
      double cost = name.equals(TresNames.BILLING) ? 0 : weight.getValue() * amount(tres, name);
      boolean competes =
          name.startsWith(TresNames.GRES) ? !addsGres : !name.startsWith(TresNames.LICENSE);
      if (billsLargest && competes) {
        largest = Math.max(largest, cost);
      } else {
        sum += cost;
      }
    }
    return (long) (largest + sum);
  }

  /** Reads {@code CPU=1.0,Mem=0.25G}, where a suffix makes the weight one for that many units. */
  public static ImmutableMap<String, Double> parseWeights(String text) {
    Map<String, Double> weights = new TreeMap<>(TresNames.ORDER);
    for (String item : Splitter.on(',').trimResults().omitEmptyStrings().split(text)) {
      int equals = item.indexOf('=');
      String name = TresNames.canonical(item.substring(0, Math.max(0, equals)));
      String value = Ascii.toUpperCase(item.substring(equals + 1));
      int power = value.isEmpty() ? 0 : "KMGTP".indexOf(value.charAt(value.length() - 1)) + 1;
      Double number = Doubles.tryParse(power == 0 ? value : value.substring(0, value.length() - 1));
      if (number == null || name.isEmpty()) {
        throw new InputException(
            null, "'" + item + "' is not a TRES with a weight", "write it as CPU=1.0 or Mem=0.25G");
      }
      int unit = power > 0 && name.equals(TresNames.MEMORY) ? power - 2 : power;
      weights.put(name, number / Math.pow(1024, unit));
    }
    return ImmutableMap.copyOf(weights);
  }

  public static long amount(Tres tres, String name) {
    return switch (name) {
      case TresNames.CPU -> tres.cpus();
      case TresNames.MEMORY -> tres.memory();
      case TresNames.NODE -> tres.nodes();
      case TresNames.BILLING -> tres.billing();
      default -> tres.others().containsKey(name) ? requireNonNull(tres.others().get(name)) : 0;
    };
  }
}
