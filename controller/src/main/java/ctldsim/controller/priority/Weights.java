package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.conf.ConfKey;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Factor;
import java.util.EnumMap;
import java.util.Map;

/** The PriorityWeight settings that are in force and not zero. */
public record Weights(ImmutableMap<Factor, Long> factors, ImmutableMap<String, Double> tres) {

  /** Age and fair share count only with slurmdbd. */
  static Weights of(Context context, boolean hasDatabase) {
    Map<Factor, Long> factors = new EnumMap<>(Factor.class);
    for (Factor factor : Factor.values()) {
      long weight = factor.weightIn(context.conf());
      if (weight != 0) {
        factors.put(factor, weight);
      }
    }
    if (!hasDatabase && factors.remove(Factor.AGE) != null) {
      context.log("error: PriorityWeightAge can only be used with SlurmDBD, ignoring");
    }
    if (!hasDatabase && factors.remove(Factor.FAIR_SHARE) != null) {
      context.log("error: PriorityWeightFairshare can only be used with SlurmDBD, ignoring");
    }
    String tres = context.conf().text(ConfKey.PRIORITY_WEIGHT_TRES).orElse("");
    return new Weights(Maps.immutableEnumMap(factors), TresCatalog.parseWeights(tres));
  }

  public long of(Factor factor) {
    return requireNonNull(factors.getOrDefault(factor, 0L));
  }

  boolean areAllZero() {
    return factors.isEmpty() && tres.isEmpty();
  }
}
