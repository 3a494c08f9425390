package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.show.Words;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.NameListEdit;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One word of a request: {@code Key=value}, {@code Key+=value}, {@code Key-=value}, or a bare one.
 *
 * @param sign "+", "-" or empty
 */
record Term(String word, String key, String sign, String value) {
  private static final Pattern FORM = Pattern.compile("([^=]*?)([+-]?)=(.*)", Pattern.DOTALL);

  private static final String ADVICE = "\n Use keyword 'where' to modify condition";

  /** A complaint about a term, without the advice that suits only a command line. */
  static String withoutAdvice(String complaint) {
    return complaint.replace(ADVICE, "");
  }

  static Term of(String word) {
    Matcher form = FORM.matcher(word);
    return form.matches()
        ? new Term(
            word, form.group(1), form.group(2), CharMatcher.anyOf("\"'").trimFrom(form.group(3)))
        : new Term(word, "", "", word);
  }

  Term withValue(String other) {
    return new Term(key + sign + "=" + other, key, sign, other);
  }

  boolean isBare() {
    return key.isEmpty();
  }

  /** Whether its key is the {@link Keyword} of that form. */
  boolean is(String form) {
    return new Keyword(form).matches(key);
  }

  /** The database keeps names in small letters. */
  String lowerCase() {
    return Ascii.toLowerCase(value);
  }

  ImmutableList<String> names() {
    return Words.of(lowerCase());
  }

  /** {@code names} as a change to a list, each with this term's sign. */
  NameListEdit listChange(List<String> names) {
    return new NameListEdit(names.stream().map(name -> sign + name).collect(toImmutableList()));
  }

  /** Only a list takes += and -=. */
  void requireValidOperator() {
    if (!sign.isEmpty() && !is("Q[osLevel]|Preempt|Fl[ags]|Fe[atures]")) {
      throw CommandFailure.plain(1, " Invalid operator '" + sign + "=' in " + word);
    }
  }

  AccountUser.AdminLevel adminLevel() {
    return Stream.of(AccountUser.AdminLevel.values())
        .filter(level -> Keyword.byFirstLetter(level.name()).matches(value))
        .findFirst()
        .orElseThrow(this::unknown);
  }

  /** A whole number, of which Slurm keeps the low 32 bits; -1, which clears, for a negative one. */
  long number(String name) {
    Long number = Longs.tryParse(value);
    if (number == null) {
      throw refused("Invalid value for " + name + " (" + value + ")");
    }
    return number < 0 ? -1 : Integer.toUnsignedLong(number.intValue());
  }

  double fraction(String name) {
    Double number = Doubles.tryParse(value);
    if (number == null || !Double.isFinite(number)) {
      throw refused("Invalid value for " + name + " (" + value + ")");
    }
    return number;
  }

  /** A duration in seconds, or -1. */
  long seconds(String name, Function<String, OptionalLong> parser) {
    long seconds =
        parser.apply(value).orElseThrow(() -> refused("Bad " + name + " time format: " + word));
    return seconds == SlurmTime.INFINITE ? -1 : seconds;
  }

  CommandFailure unknown() {
    return CommandFailure.plain(1, unknownText());
  }

  CommandFailure refused(String error) {
    return CommandFailure.plain(1, "sacctmgr: error: " + error + "\n" + unknownText());
  }

  private String unknownText() {
    return " Unknown option: " + word + ADVICE;
  }
}
