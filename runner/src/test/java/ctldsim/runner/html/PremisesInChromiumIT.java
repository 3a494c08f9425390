package ctldsim.runner.html;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static ctldsim.runner.html.Written.LATE_BINDING;
import static ctldsim.runner.html.Written.UNMODELLED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.microsoft.playwright.Page;
import ctldsim.runner.cli.Main;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every page states its version and its overrides, and repeats the terminal's warnings. */
class PremisesInChromiumIT {
  @RegisterExtension static final Chromium CHROMIUM = new Chromium();

  private static final List<String> OF_ALL =
      List.of("--slurm", "26.05", "--set", UNMODELLED, "--seed", "7");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          run;../scenarios/examples/late-binding.yaml;--limits;2 | --limits 2
          diff;../scenarios/examples/late-binding.yaml;--set;KillWait=5 | --set KillWait=5
          replay;../workloads/morning.swf;--cluster;../conf/minimal;--jitter;30s | --jitter 30s
          sweep;../workloads/morning.swf;--cluster;../conf/minimal;--vary;KillWait=1,2 | --vary KillWait=1,2
          forecast;src/test/resources/snapshots/cloud-gpu;--do;scontrol release 33 | --do 'scontrol release 33'
          """)
  void ofEachCommand(String command, String own) {
    List<String> words = Lists.newArrayList(Splitter.on(';').split(command));
    words.addAll(OF_ALL);
    Written page = Written.by(folder, words.toArray());

    assertStates(page.file(), own, page.run().stderr());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void ofALiveCluster() throws IOException, InterruptedException {
    Path file = folder.resolve("live.html");
    List<String> words =
        Lists.newArrayList(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "live",
            LATE_BINDING);
    words.addAll(OF_ALL);
    words.addAll(
        List.of("--speed", "0", "--html", file.toString(), "--", "sbatch", "--wrap", "true"));
    Process live = new ProcessBuilder(words).redirectErrorStream(true).start();
    live.getOutputStream().close();
    String said = new String(live.getInputStream().readAllBytes(), UTF_8);

    assertThat(live.waitFor()).as(said).isZero();
    assertStates(file, "--speed 0", said);
  }

  private static void assertStates(Path file, String own, String terminal) {
    List<String> notices =
        terminal
            .lines()
            .filter(line -> line.matches(".*: (warning|note): .*"))
            .map(line -> line.replaceFirst(".*?: (warning|note): ", ""))
            .toList();
    assertThat(notices).anyMatch(notice -> notice.contains("BurstBufferType"));
    for (Screen screen : Screen.values()) {
      Page page = CHROMIUM.open(file, screen);

      assertThat(page.locator(".premises .version")).hasText("Slurm 26.05");
      assertThat(page.locator(".premises code").allTextContents())
          .containsExactlyInAnyOrder("--slurm 26.05", "--set " + UNMODELLED, "--seed 7", own);
      assertThat(page.locator(".premises + .notices").textContent()).contains(notices);
      Layout.assertInSight(page.locator(".premises"));
      Layout.assertTidy(page, screen);
    }
  }
}
