package ctldsim.runner.shell;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.error.Notice;
import ctldsim.simulation.CommandLine;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the user's name for $USER in a typed line, and says which other variables stay text. */
final class ShellVariables {
  private static final ImmutableSet<String> USER_NAME =
      ImmutableSet.of("$USER", "${USER}", "$LOGNAME", "${LOGNAME}", "$(whoami)", "`whoami`");

  /** An escaped character, a quote, or something that a real shell would expand. */
  private static final Pattern SPECIAL =
      Pattern.compile("\\\\.|['\"]|\\$[A-Za-z_]\\w*|\\$\\{\\w+}|\\$\\(\\w+\\)|`\\w+`");

  private final String user;
  private final Consumer<Notice> notices;
  private String openQuote = "";

  private ShellVariables(String user, Consumer<Notice> notices) {
    this.user = user;
    this.notices = notices;
  }

  static String expand(String line, String user, Consumer<Notice> notices) {
    ShellVariables variables = new ShellVariables(user, notices);
    return SPECIAL
        .matcher(line)
        .replaceAll(found -> Matcher.quoteReplacement(variables.replacementOf(found.group())));
  }

  private String replacementOf(String token) {
    if (openQuote.equals("'")) {
      openQuote = token.endsWith("'") ? "" : openQuote;
    } else if (token.equals("\"") || (token.equals("'") && openQuote.isEmpty())) {
      openQuote = openQuote.isEmpty() ? token : "";
    } else if (USER_NAME.contains(token)) {
      String word = new CommandLine(ImmutableList.of(user), user, OptionalLong.empty()).text();
      return word.equals(user) ? user : openQuote + word + openQuote;
    } else if (token.startsWith("$") || token.startsWith("`")) {
      notices.accept(Notice.note(token + " is passed on as text: this shell knows only $USER"));
    }
    return token;
  }
}
