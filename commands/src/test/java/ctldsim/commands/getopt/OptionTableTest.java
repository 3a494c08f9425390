package ctldsim.commands.getopt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import ctldsim.common.error.NotModelledException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionTableTest {
  private final OptionTable<List<String>> table =
      new OptionTable<List<String>>()
          .flag("H|hold", "Hold it", seen -> seen.add("hold"))
          .value("N|nodes=COUNT", "Nodes", (seen, value) -> seen.add("nodes:" + value))
          .value("p|partition|partitions=NAMES", "Where", (seen, value) -> seen.add("in:" + value))
          .value("nice[=N]", "Yield", (seen, value) -> seen.add("nice:" + value))
          .noEffect("v|verbose", NoEffect.DEBUGGING)
          .notModelled("nodes-file= switches=");
  private final List<String> seen = new ArrayList<>();

  private static List<String> words(String line) {
    return Splitter.on(' ').splitToList(line);
  }

  @ParameterizedTest
  @CsvSource({
    "-HN2, hold nodes:2",
    "-N 2 -v --nodes 3 --nodes=4, nodes:2 nodes:3 nodes:4",
    "--part a -p=x, in:a in:=x",
    "--nice --nice=5, nice: nice:5",
    "-p -H, in:-H"
  })
  void readsEverySpelling(String line, String expected) {
    assertThat(table.parse("sbatch", words(line), seen)).isEmpty();
    assertThat(seen).isEqualTo(words(expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "-Hz | invalid option -- 'z'",
        "-N | option requires an argument -- 'N'",
        "--part | option '--partition' requires an argument",
        "--ho=1 | option '--hold' doesn't allow an argument",
        "--H | unrecognized option '--H'",
        "--no=2 | option '--no=2' is ambiguous; possibilities: '--nodes' '--nodes-file'"
      })
  void refusesInGlibcsWords(String line, String message) {
    assertThatThrownBy(() -> table.parse("sbatch", words(line), seen))
        .isInstanceOf(UsageException.class)
        .hasMessage(message);
  }

  @Test
  void operandsMayStandAmongOptions() {
    assertThat(table.parse("x", words("a -H b -- -N"), seen)).containsExactly("a", "b", "-N");
    assertThat(seen).containsExactly("hold");
  }

  @Test
  void leadingOptionsEndAtTheFirstOperand() {
    assertThat(table.parseLeading("x", words("-H a -N 2"), seen)).containsExactly("a", "-N", "2");
    assertThat(seen).containsExactly("hold");
  }

  @Test
  void saysWhatIsNotModelled() {
    assertThatThrownBy(() -> table.parse("sbatch", words("--sw=1"), seen))
        .isInstanceOf(NotModelledException.class)
        .hasMessage("sbatch --switches is not modelled");
  }
}
