package ctldsim.protocol.job;

import ctldsim.common.kernel.Clock;

/**
 * The suspensions of one run of a job, so far.
 *
 * @param since when it was last suspended or resumed, which is its SuspendTime
 * @param ranBefore for how many seconds it had run when it was last suspended: its SecsPreSuspend
 * @param earlier the seconds of the suspensions that are over
 * @param byRequest whether it is suspended by scontrol, and so has neither CPUs nor turns
 * @param takesPriority whether its priority is 0, as from scontrol's suspend until its release
 */
public record Suspension(
    long since, long ranBefore, long earlier, boolean byRequest, boolean takesPriority) {
  /** Of a run that has never been suspended. */
  public static final Suspension NONE = new Suspension(Clock.UNSET, 0, 0, false);

  public Suspension(long since, long ranBefore, long earlier, boolean byRequest) {
    this(since, ranBefore, earlier, byRequest, /* takesPriority= */ byRequest);
  }

  public boolean hasHappened() {
    return since != Clock.UNSET;
  }

  /** The same suspension, which now only scontrol resume ends. */
  public Suspension requested() {
    return new Suspension(since, ranBefore, earlier, /* byRequest= */ true);
  }

  /** The same suspension, with the job's priority back (scenario release-of-suspended-job). */
  public Suspension released() {
    return new Suspension(since, ranBefore, earlier, byRequest, /* takesPriority= */ false);
  }

  public Suspension endedAt(long now) {
    return new Suspension(now, ranBefore, earlier + now - since, /* byRequest= */ false);
  }
}
