package ctldsim.commands.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.io.Resources;
import ctldsim.commands.getopt.Support;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every option, input variable, field and key of the job commands' manuals is in a table. */
class ManualCoverageTest {
  private static final ImmutableMap<String, String> TITLE_BY_KIND =
      ImmutableMap.of(
          "option",
          "Options",
          "variable",
          "Environment variables",
          "field",
          "Fields",
          "key",
          "scontrol update JobId");

  /** {@link Commands} answers these for every command. */
  private static final ImmutableSet<String> COMMON =
      ImmutableSet.of("--help", "--usage", "--version", "-V");

  static Stream<String> lines() throws IOException {
    return Resources.readLines(Resources.getResource("ctldsim/commands/manual-26.05.3.txt"), UTF_8)
        .stream()
        .filter(line -> !line.startsWith("#"));
  }

  @ParameterizedTest
  @MethodSource("lines")
  void eachNameIsInATable(String line) {
    List<String> words = Splitter.on(' ').splitToList(line);
    String kind = words.get(1);
    List<String> known =
        Commands.manual(words.get(0)).stream()
            .filter(table -> table.title().startsWith(TITLE_BY_KIND.get(kind)))
            .flatMap(table -> table.rows().stream())
            .flatMap(
                row -> Splitter.on(", ").splitToStream(row.name().replaceFirst("[=\\[].*", "")))
            .toList();
    assertThat(words.stream().skip(2).filter(name -> !COMMON.contains(name)))
        .allMatch(name -> known.stream().anyMatch(candidate -> isSpelling(name, candidate)));
  }

  /**
   * The manual may leave the s off a long option, and the name of a field or key is in any case.
   */
  private static boolean isSpelling(String name, String known) {
    if (name.startsWith("--")) {
      return known.equals(name) || known.equals(name + "s");
    }
    return name.matches("[-%].") ? known.equals(name) : Ascii.equalsIgnoreCase(known, name);
  }

  @Test
  void anOptionOrVariableWithNoEffectSaysWhy() {
    assertThat(
            Commands.names().stream()
                .flatMap(name -> Commands.manual(name).stream())
                .filter(table -> table.title().matches("Options|Environment variables"))
                .flatMap(table -> table.rows().stream())
                .filter(row -> row.support() == Support.NO_EFFECT))
        .isNotEmpty()
        .allSatisfy(row -> assertThat(row.help()).as(row.name()).isNotBlank());
  }
}
