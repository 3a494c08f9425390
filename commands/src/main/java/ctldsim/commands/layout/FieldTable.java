package ctldsim.commands.layout;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.Support;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The fields of one kind of row. A field's form is its letter and names between bars, then a blank
 * and its header: {@code "j|Name NAME"}.
 */
public final class FieldTable<T> {
  private final String title;
  private final List<Field<T>> fields = new ArrayList<>();
  private final Map<String, Field<T>> byLetter = new TreeMap<>();
  private final Map<String, Field<T>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public FieldTable(String title) {
    this.title = title;
  }

  @CanIgnoreReturnValue
  public FieldTable<T> add(String form, String help, Function<T, Object> value) {
    return put(form, Support.MODELLED, help, /* overflows= */ false, value);
  }

  /** Adds a field whose value pushes the row to the right rather than be cut. */
  @CanIgnoreReturnValue
  public FieldTable<T> addOverflowing(String form, String help, Function<T, Object> value) {
    return put(form, Support.MODELLED, help, /* overflows= */ true, value);
  }

  /** Adds fields for which the simulator has no feature, and which always print {@code text}. */
  @CanIgnoreReturnValue
  public FieldTable<T> fixed(String text, String... forms) {
    for (String form : forms) {
      put(form, Support.NO_EFFECT, "", /* overflows= */ false, row -> text);
    }
    return this;
  }

  /** Adds fields that Slurm has and the simulator does not. They need no header. */
  @CanIgnoreReturnValue
  public FieldTable<T> notModelled(String... forms) {
    for (String form : forms) {
      put(form, Support.NOT_MODELLED, "", /* overflows= */ false, row -> "");
    }
    return this;
  }

  @CanIgnoreReturnValue
  private FieldTable<T> put(
      String form, Support support, String help, boolean overflows, Function<T, Object> value) {
    List<String> parts = Splitter.on(' ').splitToList(form);
    ImmutableList<String> names = ImmutableList.copyOf(Splitter.on('|').split(parts.get(0)));
    Field<T> field =
        new Field<>(
            names,
            parts.get(parts.size() - 1),
            support,
            help,
            overflows,
            value.andThen(Object::toString));
    fields.add(field);
    names.forEach(name -> (name.length() == 1 ? byLetter : byName).put(name, field));
    return this;
  }

  /** The field of {@code -O} with this name, in any case. */
  public Optional<Field<T>> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  ImmutableList<String> letters() {
    return ImmutableList.copyOf(byLetter.keySet());
  }

  ImmutableList<String> names() {
    return ImmutableList.copyOf(byName.keySet());
  }

  Optional<Field<T>> lettered(String letter) {
    return Optional.ofNullable(byLetter.get(letter));
  }

  /** The fields of {@code %all}: the small letters, then the capitals. */
  ImmutableList<Field<T>> allLettered() {
    return byLetter.keySet().stream()
        .sorted(Comparator.comparing(letter -> Ascii.isUpperCase(letter.charAt(0))))
        .flatMap(letter -> lettered(letter).stream())
        .collect(toImmutableList());
  }

  public ManualTable manual() {
    return new ManualTable(title, fields.stream().map(FieldTable::row).collect(toImmutableList()));
  }

  private static ManualTable.Row row(Field<?> field) {
    String names =
        field.names().stream()
            .map(name -> name.length() == 1 ? "%" + name : name)
            .collect(joining(", "));
    return new ManualTable.Row(names, field.support(), field.help());
  }
}
