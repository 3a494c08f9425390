package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableDoubleArray;
import ctldsim.protocol.job.Factor;

/**
 * {@link Factors#sum} for any age and fair share, which a deep queue asks for by the million. It
 * adds the same terms in the same order, and so rounds alike.
 */
record PrioritySum(ImmutableDoubleArray terms, int placeOfAge, int placeOfFairShare, int nice) {
  /** For a partition that is gone. */
  static final PrioritySum LOWEST = new PrioritySum(ImmutableDoubleArray.of(), -1, -1, 0);

  /** In the places of age and fair share, the terms hold those two's weights. */
  static PrioritySum of(Factors factors) {
    ImmutableList<Factor> order = factors.factors().keySet().asList();
    return new PrioritySum(
        ImmutableDoubleArray.copyOf(factors.at(1, 1).terms()),
        order.indexOf(Factor.AGE),
        order.indexOf(Factor.FAIR_SHARE),
        factors.nice());
  }

  long at(double age, double fairShare) {
    double sum = 0;
    for (int place = 0; place < terms.length(); place++) {
      double factor = place == placeOfAge ? age : place == placeOfFairShare ? fairShare : 1;
      sum += factor * terms.get(place);
    }
    return (long) Factors.withinRange(sum - nice);
  }
}
