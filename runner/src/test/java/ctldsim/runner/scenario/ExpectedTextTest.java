package ctldsim.runner.scenario;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ExpectedTextTest {
  @Test
  void blanksCountOnlyAtTheStart() {
    assertThat(ExpectedText.of("a\nb").matches("a  \nb\t\n\n\n")).isTrue();
    assertThat(ExpectedText.of("a").matches(" a")).isFalse();
    assertThat(ExpectedText.of("a").matches("\na")).isFalse();
    assertThat(ExpectedText.of("").matches("\n")).isTrue();
  }

  @Test
  void aFragmentMaySpanLinesButItsWildcardMayNot() {
    assertThat(ExpectedText.occursIn("b[..]\nc", "a b x\nc d")).isTrue();
    assertThat(ExpectedText.occursIn("b[..]d", "a b x\nc d")).isFalse();
  }

  @Test
  void fittingKeepsTheWildcardsThatStillMatch() {
    ExpectedText stale = ExpectedText.of("time [..]\nstate [..] old\nhead\n...\nlast");

    assertThat(stale.fittedTo("time 12\nstate 1 new\nhead\nx\ny\nfinal\n").lines())
        .containsExactly("time [..]", "state 1 new", "head", "...", "final");
  }

  @Property(tries = 400, seed = "1")
  void matchesAsTheRegularExpressionDoes(
      @ForAll("patterns") String pattern, @ForAll("texts") String text) {
    StringBuilder expression = new StringBuilder();
    for (String line : ExpectedText.linesOf(pattern)) {
      expression.append(line.equals("...") ? "(?:.*\n)*" : line.replace("[..]", ".*") + "\n");
    }
    String actual = ExpectedText.linesOf(text).stream().map(line -> line + "\n").collect(joining());

    assertThat(ExpectedText.of(pattern).matches(text))
        .isEqualTo(actual.matches(expression.toString()));
  }

  @Property(tries = 400, seed = "2")
  void fittedTextMatches(@ForAll("patterns") String pattern, @ForAll("texts") String text) {
    assertThat(ExpectedText.of(pattern).fittedTo(text).matches(text)).isTrue();
  }

  @Provide
  Arbitrary<String> patterns() {
    return joined("a", "b", "ab", "[..]", "a[..]", "[..]b[..]a", "a[..]a", "...", "");
  }

  @Provide
  Arbitrary<String> texts() {
    return joined("a", "b", "ab", "aba", "");
  }

  private static Arbitrary<String> joined(String... lines) {
    return Arbitraries.of(lines).list().ofMaxSize(4).map(chosen -> String.join("\n", chosen));
  }
}
