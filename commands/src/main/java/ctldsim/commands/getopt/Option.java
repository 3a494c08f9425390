package ctldsim.commands.getopt;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.function.BiConsumer;

/**
 * One row of an {@link OptionTable}.
 *
 * @param names its letter and its long names, without dashes
 * @param placeholder what the manual calls its argument
 */
record Option<S>(
    ImmutableList<String> names,
    Argument argument,
    String placeholder,
    Support support,
    String help,
    BiConsumer<S, String> handler) {

  enum Argument {
    NONE,
    REQUIRED,
    OPTIONAL
  }

  /** Reads a {@code form} as {@link OptionTable} describes it. */
  static <S> Option<S> of(
      String form, Support support, String help, BiConsumer<S, String> handler) {
    int equals = form.indexOf('=');
    if (equals < 0) {
      return new Option<>(names(form), Argument.NONE, "", support, help, handler);
    }
    boolean optional = form.charAt(equals - 1) == '[';
    return new Option<>(
        names(form.substring(0, optional ? equals - 1 : equals)),
        optional ? Argument.OPTIONAL : Argument.REQUIRED,
        form.substring(equals + 1, form.length() - (optional ? 1 : 0)),
        support,
        help,
        handler);
  }

  private static ImmutableList<String> names(String text) {
    return ImmutableList.copyOf(Splitter.on('|').split(text));
  }

  /** The same form, which does nothing. */
  Option<Object> inert() {
    return new Option<>(
        names, argument, placeholder, Support.NO_EFFECT, help, (settings, value) -> {});
  }

  static String withDashes(String name) {
    return (name.length() == 1 ? "-" : "--") + name;
  }

  ManualTable.Row row() {
    String spelled = String.join(", ", Lists.transform(names, Option::withDashes));
    if (!placeholder.isEmpty()) {
      String joint = names.get(names.size() - 1).length() == 1 ? " " : "=";
      spelled +=
          argument == Argument.OPTIONAL ? "[" + joint + placeholder + "]" : joint + placeholder;
    }
    return new ManualTable.Row(spelled, support, help);
  }
}
