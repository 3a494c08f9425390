package ctldsim.controller.depend;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@code --dependency} expression.
 *
 * @param anyOf whether its terms are joined by {@code ?}, so that one is enough
 */
record Dependency(boolean anyOf, ImmutableList<Term> terms) {
  static final int ALL_TASKS = -1;

  private static final Pattern TARGET =
      Pattern.compile("(\\d{1,9})(?:_(\\d{1,9}|\\*))?(?:\\+(\\d{1,9}))?");

  enum Kind {
    AFTER,
    AFTERANY,
    AFTEROK,
    AFTERNOTOK,
    AFTERCORR,
    SINGLETON;

    String word() {
      return Ascii.toLowerCase(name());
    }
  }

  /** One job that is waited for. {@code delay} is the {@code +minutes} of {@code after}. */
  record Term(Kind kind, long jobId, int task, long delayMinutes) {}

  static Dependency parse(String text) {
    if (text.contains("?") && text.contains(",")) {
      throw new SlurmRefusal(SlurmError.DEPENDENCY);
    }
    ImmutableList.Builder<Term> terms = ImmutableList.builder();
    for (String part : Splitter.on(CharMatcher.anyOf(",?")).omitEmptyStrings().split(text)) {
      terms.addAll(termsOf(Splitter.on(':').splitToList(part)));
    }
    return new Dependency(text.contains("?"), terms.build());
  }

  private static List<Term> termsOf(List<String> words) {
    String first = words.get(0);
    if (words.size() == 1) {
      return Ascii.equalsIgnoreCase(first, "singleton")
          ? List.of(new Term(Kind.SINGLETON, 0, ALL_TASKS, 0))
          : first.equals("0") ? List.of() : List.of(term(Kind.AFTERANY, first));
    }
    if (Ascii.equalsIgnoreCase(first, "afterburstbuffer")) {
      throw new NotModelledException("--dependency=afterburstbuffer");
    }
    Kind kind =
        Arrays.stream(Kind.values())
            .filter(each -> each != Kind.SINGLETON && Ascii.equalsIgnoreCase(each.name(), first))
            .findFirst()
            .orElseThrow(() -> new SlurmRefusal(SlurmError.DEPENDENCY));
    return words.stream().skip(1).map(target -> term(kind, target)).toList();
  }

  private static Term term(Kind kind, String target) {
    Matcher parts = TARGET.matcher(target);
    if (!parts.matches()) {
      throw new SlurmRefusal(SlurmError.DEPENDENCY);
    }
    String task = parts.group(2);
    String delay = parts.group(3);
    return new Term(
        kind,
        Long.parseLong(parts.group(1)),
        task == null || task.equals("*") ? ALL_TASKS : Integer.parseInt(task),
        delay == null ? 0 : Long.parseLong(delay));
  }
}
