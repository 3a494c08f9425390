package ctldsim.nodesim.machine;

import ctldsim.common.random.Distribution;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * How a machine comes and goes, and what it costs. Times are seconds, and may be {@code
 * Clock.NEVER}; chances are from 0 to 1. Whatever is null is left as in {@link #USUAL}.
 *
 * @param boot from the launch to slurmd's start
 * @param shutdown from the order to the moment at which the machine is gone
 * @param shutdownFailure the chance that the first order to shut down has no effect
 * @param rejoinAfter from a failed shutdown to a restart of slurmd, which registers
 * @param reclaimAfter from slurmd's start to the loss of a spot machine
 * @param hangAfter from slurmd's start to a hang
 * @param price of an hour
 */
@RecordBuilder
public record MachineLifecycle(
    @Nullable Distribution boot,
    @Nullable Double bootFailure,
    @Nullable Distribution shutdown,
    @Nullable Double shutdownFailure,
    @Nullable Distribution rejoinAfter,
    @Nullable Distribution reclaimAfter,
    @Nullable Long reclaimNotice,
    @Nullable Distribution hangAfter,
    @Nullable Distribution hangFor,
    @Nullable Double price) {

  /** It boots in 30 seconds, is gone at once, never fails and costs nothing. */
  public static final MachineLifecycle USUAL =
      new MachineLifecycle(null, null, null, null, null, null, null, null, null, null);

  MachineLifecycle overriddenBy(MachineLifecycle later) {
    return new MachineLifecycle(
        Keys.either(later.boot, boot),
        Keys.either(later.bootFailure, bootFailure),
        Keys.either(later.shutdown, shutdown),
        Keys.either(later.shutdownFailure, shutdownFailure),
        Keys.either(later.rejoinAfter, rejoinAfter),
        Keys.either(later.reclaimAfter, reclaimAfter),
        Keys.either(later.reclaimNotice, reclaimNotice),
        Keys.either(later.hangAfter, hangAfter),
        Keys.either(later.hangFor, hangFor),
        Keys.either(later.price, price));
  }
}
