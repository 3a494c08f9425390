package ctldsim.protocol.accounting;

import com.google.common.primitives.UnsignedLongs;
import java.util.List;

/**
 * Sets, raises or lowers one limit. Setting {@link Limits#CLEARED} clears it.
 *
 * @param tres empty for a limit on jobs or on time
 * @param amount without a sign for a TRES
 */
public record LimitChange(Limit limit, String tres, LimitChange.Operator operator, long amount) {
  /** No limit can be raised beyond this, read without a sign. */
  private static final long HIGHEST = -16;

  /** As in {@code cpu=2}, {@code cpu+=2} and {@code cpu-=2}. */
  public enum Operator {
    SET,
    RAISE,
    LOWER
  }

  public static Limits applyAll(List<LimitChange> changes, Limits old) {
    Limits next = old;
    for (LimitChange change : changes) {
      next = change.applyTo(next);
    }
    return next;
  }

  private Limits applyTo(Limits limits) {
    long old = limits.find(limit, tres).map(Limits.Value::unsigned).orElse(0L);
    return limits.with(
        limit,
        tres,
        switch (operator) {
          case SET -> amount;
          case RAISE -> raised(old);
          case LOWER -> old - UnsignedLongs.min(old, amount);
        });
  }

  private long raised(long old) {
    long sum = old + amount;
    boolean overflows = Long.compareUnsigned(sum, old) < 0;
    return overflows ? HIGHEST : old == 0 ? sum : UnsignedLongs.min(sum, HIGHEST);
  }
}
