package ctldsim.runner.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.ImmutableList;
import ctldsim.common.format.UserText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Feeds each parser its seeds, every input that once crashed it, and seeded mutations of the seeds.
 */
class FuzzInputsTest {
  private static final Path INPUTS = Path.of("../fuzz/inputs");
  private static final int MUTATIONS = Integer.getInteger("mutations", 25);
  private static final Pattern TOKEN = Pattern.compile("\\d+|(?<==)[A-Za-z_]+");
  private static final ImmutableList<String> EDGES =
      ImmutableList.of(
          "",
          "0",
          "-1",
          "65535",
          "2147483647",
          "4294967296",
          "9223372036854775807",
          "99999999999999999999",
          "UNLIMITED",
          "1e999",
          "NaN",
          "[",
          ",",
          ":",
          "%");

  @TempDir Path scratch;

  @TestFactory
  List<DynamicTest> eachIsTakenOrRefused() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String target : FuzzTarget.TARGETS.keySet()) {
      Path folder = Files.createDirectory(scratch.resolve(target));
      try (Stream<Path> files = Files.list(INPUTS.resolve(target))) {
        files
            .sorted()
            .forEach(
                file ->
                    tests.add(
                        dynamicTest(
                            INPUTS.relativize(file).toString(), () -> feed(target, folder, file))));
      }
    }
    return tests;
  }

  private static void feed(String target, Path folder, Path file) throws IOException {
    byte[] input = Files.readAllBytes(file);
    boolean taken = FuzzTarget.feed(target, folder, input);
    if (!file.getFileName().toString().startsWith("seed")) {
      return;
    }
    assertThat(taken).as("a seed is good input").isTrue();
    Random random = new Random(0);
    for (int round = 0; round < MUTATIONS; round++) {
      String mutant = mutate(UserText.decode(input), random);
      assertThatNoException()
          .as("%s", mutant)
          .isThrownBy(() -> FuzzTarget.feed(target, folder, mutant.getBytes(UTF_8)));
    }
  }

  /** Replaces one word or number with something that lies at an edge. */
  private static String mutate(String text, Random random) {
    List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
    MatchResult token = tokens.get(random.nextInt(tokens.size()));
    return text.substring(0, token.start())
        + EDGES.get(random.nextInt(EDGES.size()))
        + text.substring(token.end());
  }
}
