package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Doubles;
import ctldsim.protocol.job.Factor;

/**
 * {@link Factors#sum} for any age and fair share, which a deep queue asks for by the million. It
 * adds the same terms in the same order, and so rounds alike.
 */
final class PrioritySum {
  private final double[] terms;
  private final int placeOfAge;
  private final int placeOfFairShare;
  private final long ageWeight;
  private final long fairShareWeight;
  private final int nice;

  PrioritySum(Factors factors) {
    ImmutableList<Factor> order = factors.factors().keySet().asList();
    this.terms = Doubles.toArray(factors.terms());
    this.placeOfAge = order.indexOf(Factor.AGE);
    this.placeOfFairShare = order.indexOf(Factor.FAIR_SHARE);
    this.ageWeight = factors.weights().of(Factor.AGE);
    this.fairShareWeight = factors.weights().of(Factor.FAIR_SHARE);
    this.nice = factors.nice();
  }

  double at(double age, double fairShare) {
    double sum = 0;
    for (int place = 0; place < terms.length; place++) {
      if (place == placeOfAge) {
        sum += age * ageWeight;
      } else if (place == placeOfFairShare) {
        sum += fairShare * fairShareWeight;
      } else {
        sum += terms[place];
      }
    }
    return Factors.withinRange(sum - nice);
  }
}
