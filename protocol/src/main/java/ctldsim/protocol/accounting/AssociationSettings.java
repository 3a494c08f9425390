package ctldsim.protocol.accounting;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a request sets on associations. What is absent stays as it is.
 *
 * @param parent the account to put an account under
 * @param priority a negative one clears it
 * @param defaultQos an empty name clears it
 */
@RecordBuilder
public record AssociationSettings(
    Optional<String> parent,
    OptionalLong shares,
    OptionalLong priority,
    ImmutableList<LimitChange> limits,
    Optional<NameListEdit> qos,
    Optional<String> defaultQos,
    Optional<String> comment) {

  public static final AssociationSettings NONE =
      new AssociationSettings(
          Optional.empty(),
          OptionalLong.empty(),
          OptionalLong.empty(),
          ImmutableList.of(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty());

  public AssociationSettingsBuilder toBuilder() {
    return AssociationSettingsBuilder.builder(this);
  }

  public boolean isEmpty() {
    return equals(NONE);
  }

  public Association applyTo(Association old) {
    AssociationBuilder next = old.toBuilder().limits(LimitChange.applyAll(limits, old.limits()));
    parent.filter(unused -> !old.key().isUser()).ifPresent(next::parent);
    shares.ifPresent(next::shares);
    comment.ifPresent(next::comment);
    priority.ifPresent(value -> next.priority(value < 0 ? OptionalLong.empty() : priority));
    qos.ifPresent(change -> next.qos(qosAfter(old, change)));
    Association changed = next.build();
    return defaultQos
        .map(name -> changed.withDefaultQos(Strings.emptyToNull(name)))
        .orElse(changed);
  }

  /** Changes to an inherited list are stored as changes, so that it still follows its parent's. */
  private static ImmutableSet<String> qosAfter(Association old, NameListEdit change) {
    if (old.listsQos() || !change.isRelative()) {
      return change.applyTo(old.qos());
    }
    Set<String> next = new TreeSet<>(old.qos());
    for (String item : change.items()) {
      next.removeIf(known -> known.substring(1).equals(item.substring(1)));
      next.add(item);
    }
    return ImmutableSet.copyOf(next);
  }

  /** Those of these settings that {@code child} inherits, since it has none of its own. */
  public AssociationSettings inheritedBy(Association child) {
    return NONE.toBuilder()
        .priority(child.priority().isPresent() ? OptionalLong.empty() : priority)
        .limits(
            limits.stream()
                .filter(change -> change.limit().scope() != Limit.Scope.GROUP)
                .filter(change -> child.limits().find(change.limit(), change.tres()).isEmpty())
                .collect(toImmutableList()))
        .qos(qos.filter(unused -> !child.listsQos()))
        .defaultQos(defaultQos.filter(unused -> child.defaultQos() == null))
        .build();
  }
}
