package ctldsim.controller.accounting;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.Options;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.controller.license.LicenseList;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which resources are tracked, and what a partition bills for them. */
public final class TresCatalog {
  public static final String CPU = "cpu";
  public static final String MEMORY = "mem";
  public static final String NODE = "node";
  public static final String BILLING = "billing";
  public static final String GRES = "gres/";
  public static final String LICENSE = "license/";

  /** The TRES that every cluster has, in the order of their ids. */
  public static final ImmutableList<String> BUILT_IN =
      ImmutableList.of(CPU, MEMORY, "energy", NODE, BILLING, "fs/disk", "vmem", "pages");

  /** The built-in TRES first, then the others by name. */
  public static final Comparator<String> ORDER =
      Comparator.comparingInt(
              (String name) -> BUILT_IN.contains(name) ? BUILT_IN.indexOf(name) : BUILT_IN.size())
          .thenComparing(Comparator.naturalOrder());

  private final ImmutableList<String> tracked;
  private final ImmutableList<String> added;
  private final boolean billsLargest;
  private final boolean addsGres;
  private final Map<String, ImmutableMap<String, Double>> billingWeights = new HashMap<>();

  public TresCatalog(Context context) {
    this.tracked = trackedBy(context.conf());
    this.added = tracked.subList(BUILT_IN.size(), tracked.size());
    Options flags = context.conf().options(ConfKey.PRIORITY_FLAGS);
    this.addsGres = flags.has("MAX_TRES_GRES");
    this.billsLargest = addsGres || flags.has("MAX_TRES");
  }

  /** A TRES as it is named everywhere here, from a name in any case. */
  public static String canonical(String name) {
    int slash = name.indexOf('/');
    boolean gres = Ascii.toLowerCase(name).startsWith(GRES);
    return slash < 0 || gres
        ? Ascii.toLowerCase(name)
        : Ascii.toLowerCase(name.substring(0, slash)) + name.substring(slash);
  }

  /** The built-in TRES, then those of AccountingStorageTRES. */
  public static ImmutableList<String> trackedBy(SlurmConf conf) {
    return Stream.concat(BUILT_IN.stream(), conf.list(ConfKey.ACCOUNTING_STORAGE_TRES).stream())
        .map(TresCatalog::canonical)
        .distinct()
        .collect(toImmutableList());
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

  private ImmutableMap<String, Long> others(Map<String, Long> gres, @Nullable String licenses) {
    Map<String, Long> amounts = new TreeMap<>();
    gres.forEach((label, count) -> amounts.put(canonical(GRES + label), count));
    if (licenses != null) {
      LicenseList.alternatives(licenses).stream()
          .limit(1)
          .forEach(list -> list.forEach((name, count) -> amounts.put(LICENSE + name, count)));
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
      double cost = name.equals(BILLING) ? 0 : weight.getValue() * amount(tres, name);
      boolean competes = name.startsWith(GRES) ? !addsGres : !name.startsWith(LICENSE);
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
    Map<String, Double> weights = new TreeMap<>(ORDER);
    for (String item : Splitter.on(',').trimResults().omitEmptyStrings().split(text)) {
      int equals = item.indexOf('=');
      String name = canonical(item.substring(0, Math.max(0, equals)));
      String value = Ascii.toUpperCase(item.substring(equals + 1));
      int power = value.isEmpty() ? 0 : "KMGTP".indexOf(value.charAt(value.length() - 1)) + 1;
      Double number = Doubles.tryParse(power == 0 ? value : value.substring(0, value.length() - 1));
      if (number == null || name.isEmpty()) {
        throw new InputException(
            null, "'" + item + "' is not a TRES with a weight", "write it as CPU=1.0 or Mem=0.25G");
      }
      int unit = power > 0 && name.equals(MEMORY) ? power - 2 : power;
      weights.put(name, number / Math.pow(1024, unit));
    }
    return ImmutableMap.copyOf(weights);
  }

  public static long amount(Tres tres, String name) {
    return switch (name) {
      case CPU -> tres.cpus();
      case MEMORY -> tres.memory();
      case NODE -> tres.nodes();
      case BILLING -> tres.billing();
      default -> tres.others().containsKey(name) ? requireNonNull(tres.others().get(name)) : 0;
    };
  }
}
