package ctldsim.controller.accounting;

import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.slurmdbd.DecayedUsage;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.Obstacle;
import java.util.function.Supplier;

/**
 * One limit as it applies to a job.
 *
 * @param owner who sets it, such as "QOS high"
 * @param tally the jobs that count against it
 * @param usage what those jobs have used, for GrpTRESMins and GrpWall
 */
record Bound(
    Limits.Value value,
    boolean ofQos,
    String owner,
    JobCounts tally,
    Supplier<DecayedUsage> usage) {

  Limit limit() {
    return value.limit();
  }

  String tres() {
    return value.tres();
  }

  long amount() {
    return value.amount();
  }

  /** This limit as an obstacle. {@code how} ends the sentence, such as "the job asks for cpu=8". */
  Obstacle obstacle(Supplier<String> how) {
    return new Obstacle(
        LimitReasons.of(limit(), tres(), ofQos),
        () ->
            owner
                + " has "
                + (ofQos ? limit().setting() : limit().associationSetting())
                + "="
                + show(amount())
                + ", and "
                + how.get());
  }

  /** An amount in this limit's unit, as sacctmgr writes it. */
  String show(long amount) {
    if (limit().isDuration()) {
      return SlurmTime.padded(amount);
    }
    if (!limit().isPerTres()) {
      return Long.toString(amount);
    }
    String number =
        tres().equals(TresNames.MEMORY) ? Amounts.memory(amount) : Long.toString(amount);
    return tres() + "=" + (amount >= Clock.NEVER ? "UNLIMITED" : number);
  }
}
