package ctldsim.controller.plugin;

import com.google.common.collect.Sets;
import ctldsim.common.process.User;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request in the form in which plugins see it: what the user gave, and what they wrote. */
final class JobDesc {
  private final User owner;
  private final Map<DescField, Object> given = new EnumMap<>(DescField.class);
  private final Map<DescField, Object> written = new EnumMap<>(DescField.class);
  private final Set<DescField> applied = EnumSet.noneOf(DescField.class);
  private final List<String> ignored = new ArrayList<>();
  private @Nullable Map<String, String> environment;

  JobDesc(User owner) {
    this.owner = owner;
    give(DescField.USER_ID, owner.uid());
    give(DescField.USER_NAME, owner.name());
  }

  User owner() {
    return owner;
  }

  /** Null leaves the field unset. */
  void give(DescField field, @Nullable Object value) {
    if (value != null) {
      given.put(field, value instanceof Number number ? (Object) number.longValue() : value);
    }
  }

  void giveEnvironment(Map<String, String> variables) {
    environment = new LinkedHashMap<>(variables);
  }

  /** Only a batch job has one. Plugins change it in place. */
  Optional<Map<String, String>> environment() {
    return Optional.ofNullable(environment);
  }

  /** The value is a Long or a String, of which an empty one clears the field. */
  void write(DescField field, Object value) {
    if (value.equals(givenValue(field))) {
      written.remove(field);
    } else {
      written.put(field, value);
    }
  }

  Object get(DescField field) {
    return written.getOrDefault(field, givenValue(field));
  }

  private Object givenValue(DescField field) {
    return given.getOrDefault(field, field.isNumber() ? (Object) field.unset() : "");
  }

  long number(DescField field) {
    return (Long) get(field);
  }

  long givenNumber(DescField field) {
    return (Long) givenValue(field);
  }

  /** Empty if it is unset. */
  String text(DescField field) {
    return (String) get(field);
  }

  boolean isUnset(DescField field) {
    return number(field) == field.unset();
  }

  /** Whether a plugin has changed the field. Whoever asks must apply the change. */
  boolean takeChange(DescField field) {
    applied.add(field);
    return written.containsKey(field);
  }

  /** Notes a part of a change that cannot be applied. */
  void ignore(String what) {
    ignored.add(what);
  }

  /** The changes that nobody has applied. */
  List<String> ignoredChanges() {
    return Stream.concat(
            Sets.difference(written.keySet(), applied).stream().map(DescField::label),
            ignored.stream())
        .toList();
  }
}
