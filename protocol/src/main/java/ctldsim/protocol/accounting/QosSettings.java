package ctldsim.protocol.accounting;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;

/**
 * What a request sets on QOS. What is absent stays as it is.
 *
 * @param flags of the names of {@link Qos.Flag}'s constants
 * @param preemptExemptTime a negative one clears it; so with {@code usageThreshold} and {@code
 *     limitFactor}
 */
@RecordBuilder
public record QosSettings(
    Optional<String> description,
    OptionalLong priority,
    ImmutableList<NameListEdit> flags,
    ImmutableList<LimitChange> limits,
    ImmutableList<NameListEdit> preempts,
    Optional<QosPreemptMode> preemptMode,
    OptionalLong preemptExemptTime,
    OptionalLong graceTime,
    OptionalDouble usageFactor,
    OptionalDouble usageThreshold,
    OptionalDouble limitFactor) {

  public static final QosSettings NONE =
      new QosSettings(
          Optional.empty(),
          OptionalLong.empty(),
          ImmutableList.of(),
          ImmutableList.of(),
          ImmutableList.of(),
          Optional.empty(),
          OptionalLong.empty(),
          OptionalLong.empty(),
          OptionalDouble.empty(),
          OptionalDouble.empty(),
          OptionalDouble.empty());

  public QosSettingsBuilder toBuilder() {
    return QosSettingsBuilder.builder(this);
  }

  public Qos applyTo(Qos old) {
    QosBuilder next = old.toBuilder().limits(LimitChange.applyAll(limits, old.limits()));
    description.ifPresent(next::description);
    priority.ifPresent(next::priority);
    flags.forEach(change -> next.flags(flagsAfter(next.flags(), change)));
    preempts.forEach(change -> next.preempts(change.applyTo(next.preempts())));
    preemptExemptTime.ifPresent(
        time -> next.preemptExemptTime(time < 0 ? OptionalLong.empty() : preemptExemptTime));
    graceTime.ifPresent(next::graceTime);
    usageFactor.ifPresent(next::usageFactor);
    usageThreshold.ifPresent(
        value -> next.usageThreshold(value < 0 ? OptionalDouble.empty() : usageThreshold));
    limitFactor.ifPresent(
        value -> next.limitFactor(value < 0 ? OptionalDouble.empty() : limitFactor));
    Qos changed = next.build();
    return preemptMode
        .map(mode -> changed.withPreemptMode(mode.equals(QosPreemptMode.CLUSTER) ? null : mode))
        .orElse(changed);
  }

  private static ImmutableSet<Qos.Flag> flagsAfter(Set<Qos.Flag> old, NameListEdit change) {
    return change.applyTo(old.stream().map(Qos.Flag::name).collect(toImmutableSet())).stream()
        .map(Qos.Flag::valueOf)
        .collect(Sets.toImmutableEnumSet());
  }
}
