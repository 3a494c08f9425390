package ctldsim.commands.scontrol;

import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.ListChange;
import java.util.Optional;

/**
 * One word of the form {@code Key=value}, {@code Key+=value} or {@code Key-=value}.
 *
 * @param sign +1, -1, or 0 for a plain {@code =}
 */
record KeyValueWord(String word, String key, int sign, String value) {
  /** Empty for a word with no {@code =}. */
  static Optional<KeyValueWord> parse(String word) {
    int equals = word.indexOf('=');
    if (equals < 0) {
      return Optional.empty();
    }
    String key = word.substring(0, equals);
    int sign = key.endsWith("+") ? 1 : key.endsWith("-") ? -1 : 0;
    return Optional.of(
        new KeyValueWord(
            word,
            sign == 0 ? key : key.substring(0, equals - 1),
            sign,
            word.substring(equals + 1)));
  }

  /** Like {@link #parse}, where a bare word ends the run. */
  static KeyValueWord require(String word) {
    return parse(word)
        .orElseThrow(() -> CommandFailure.error("Invalid input: " + word + "  Request aborted"));
  }

  /** The key of a setting, or the whole of a bare word. */
  static String keyOf(String word) {
    return parse(word).map(KeyValueWord::key).orElse(word);
  }

  ListChange change() {
    if (sign == 0) {
      return ListChange.REPLACE;
    }
    return sign > 0 ? ListChange.ADD : ListChange.REMOVE;
  }

  /** The value as a number that is not negative. {@code name} is for the complaint. */
  int count(String name) {
    Integer count = Ints.tryParse(value);
    if (count == null || count < 0) {
      throw invalidValue(name);
    }
    return count;
  }

  CommandFailure invalidValue(String name) {
    return CommandFailure.error("Invalid " + name + " value: " + value);
  }

  CommandFailure unsupported() {
    return CommandFailure.plain(
        1, "Update of this parameter is not supported: " + word + "\nRequest aborted");
  }
}
