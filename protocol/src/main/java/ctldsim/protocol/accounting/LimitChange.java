package ctldsim.protocol.accounting;

import com.google.common.math.LongMath;
import java.util.List;

/**
 * Sets, raises or lowers one limit. Setting a negative amount clears it.
 *
 * @param tres empty for a limit on jobs or on time
 */
public record LimitChange(Limit limit, String tres, LimitChange.Operator operator, long amount) {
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
    long old = limits.find(limit, tres).map(Limits.Value::amount).orElse(0L);
    return limits.with(
        limit,
        tres,
        switch (operator) {
          case SET -> amount;
          case RAISE -> LongMath.saturatedAdd(old, amount);
          case LOWER -> Math.max(0, old - amount);
        });
  }
}
