package ctldsim.protocol.accounting;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The limits that one QOS or association sets. */
public record Limits(ImmutableList<Limits.Value> values) {
  public static final Limits NONE = new Limits(ImmutableList.of());

  /** The amount that clears a limit. Read without a sign, it is the largest of 64 bits. */
  public static final long CLEARED = -1;

  /**
   * One limit's amount, for a TRES such as {@code gres/gpu}; {@code tres} is empty for others.
   *
   * @param unsigned the amount in 64 bits without a sign, as the database keeps it
   */
  public record Value(Limit limit, String tres, long unsigned) {
    /** The amount for comparing with what jobs use, which never comes near the largest long. */
    public long amount() {
      return unsigned < 0 ? Long.MAX_VALUE : unsigned;
    }

    public boolean limitsTheSameAs(Value other) {
      return limit == other.limit && tres.equals(other.tres);
    }
  }

  /** Sets a count of jobs or a duration in seconds. A negative amount clears the limit. */
  public Limits with(Limit limit, long amount) {
    return with(limit, "", amount);
  }

  /** Sets the limit for one TRES, memory in MiB, to an unsigned amount or to {@link #CLEARED}. */
  public Limits with(Limit limit, String tres, long amount) {
    checkArgument(limit.isPerTres() != tres.isEmpty(), "%s does not go with '%s'", limit, tres);
    Value value = new Value(limit, tres, amount);
    List<Value> next = new ArrayList<>(values);
    next.removeIf(value::limitsTheSameAs);
    if (limit.isPerTres() ? amount != CLEARED : amount >= 0) {
      next.add(value);
    }
    next.sort(Comparator.comparing(Value::limit).thenComparing(Value::tres, TresNames.ORDER));
    return new Limits(ImmutableList.copyOf(next));
  }

  public Optional<Value> find(Limit limit, String tres) {
    return of(limit).stream().filter(value -> value.tres().equals(tres)).findFirst();
  }

  public ImmutableList<Value> of(Limit limit) {
    return values.stream().filter(value -> value.limit() == limit).collect(toImmutableList());
  }

  /**
   * These, and those of {@code parent} that they leave open. A group's limit is not handed down.
   */
  Limits inheriting(Limits parent) {
    Limits merged = this;
    for (Value value : parent.values) {
      if (value.limit().scope() != Limit.Scope.GROUP
          && values.stream().noneMatch(value::limitsTheSameAs)) {
        merged = merged.with(value.limit(), value.tres(), value.unsigned());
      }
    }
    return merged;
  }
}
