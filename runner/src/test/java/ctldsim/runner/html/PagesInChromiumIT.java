package ctldsim.runner.html;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static ctldsim.runner.html.Written.CLUSTER;
import static ctldsim.runner.html.Written.LATE_BINDING;
import static ctldsim.runner.html.Written.MARKUP;
import static ctldsim.runner.html.Written.WORKLOAD;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The pages as a person uses them. */
class PagesInChromiumIT {
  @RegisterExtension static final Chromium CHROMIUM = new Chromium();

  @TempDir Path folder;

  private Page open(Object... command) {
    return CHROMIUM.open(Written.by(folder, command).file());
  }

  @Test
  void aClickAsksWhyAtThatMoment() {
    Page page = open("run", LATE_BINDING);
    assertThat(page.locator(".why .headline")).containsText("RUNNING");

    page.locator(".bar.COUNT").first().click();
    assertThat(page.locator(".why .headline")).containsText("CONFIGURING");
    assertThat(page.locator(".why")).containsText("ResumeTimeout");

    page.locator("button.name").first().click();
    assertThat(page.locator(".why h3")).containsText("why node node1");
  }

  @Test
  void aCountDiffersFromADeviceInMoreThanColour() {
    Page page = open("run", LATE_BINDING);
    Locator count = page.locator(".bar.COUNT").first();
    Locator device = page.locator(".bar.DEVICE").first();

    assertThat(count).hasCSS("border-top-style", "dashed");
    assertThat(count).hasText("# job 1: a count of 2");
    assertThat(device).hasCSS("border-top-style", "solid");
    assertThat(device).hasText("■ job 1");
  }

  @Test
  void theKeyboardReachesTheSliderAndEveryBar() {
    Page page = open("run", LATE_BINDING);

    page.getByLabel("Zoom out").focus();
    press(page, "Tab", "Home", "ArrowRight");
    assertThat(page.locator(".now")).hasText("00:00:01");
    assertThat(page.locator(".why .headline")).containsText("PENDING");

    press(page, "Tab", "ArrowDown", "ArrowDown", "End", "Enter");
    assertThat(page.locator(".bar.DEVICE").first()).isFocused();
    assertThat(page.locator(".now")).hasText("00:01:34");

    page.getByLabel("Previous event").press("Enter");
    assertThat(page.locator(".now")).hasText("00:00:04");
  }

  private static void press(Page page, String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
  }

  @Test
  void zoomKeepsTheCursorInSight() {
    Page page = open("run", LATE_BINDING);

    page.getByLabel("Zoom in").dblclick();

    assertThat(page.locator(".ticks")).containsText("1m55s");
    assertThat(page.locator(".needle")).isInViewport();
  }

  @Test
  void ofSeveralScenariosTheFailedOneComesFirstAndIsMarked() throws IOException {
    Page page =
        open(
            "run",
            "--slurm",
            "26.05",
            Written.scenario(folder, "Quiet", 1, "- advance: 1m"),
            LATE_BINDING);

    assertThat(page.locator("nav h3")).hasText("1 passed, 1 failed");
    assertThat(page.locator(".failure")).containsText("expected RUNNING, found PENDING");
    assertThat(page.getByLabel("step fails at 00:03:03")).isVisible();

    page.getByLabel("Filter the scenarios").fill("quiet");
    press(page, "ArrowDown", "Enter");
    assertThat(page.locator("h2")).containsText("Quiet✓ passed");
    assertThat(page.locator(".failure")).hasCount(0);
  }

  @Test
  void usersTextStaysText() throws IOException {
    String steps =
        "- run: sbatch -J '"
            + MARKUP
            + "' --wrap 'sleep 60'\n- say: '"
            + MARKUP
            + "'\n- advance: 10s";
    Path story = Written.scenario(folder, MARKUP, 1, steps);

    Page page = open("run", story);
    for (String part : List.of("h2", ".first-job .name", ".story .NARRATION")) {
      assertThat(page.locator(part)).containsText(MARKUP);
    }
    assertThat(page.locator("#bold")).hasCount(0);

    assertThat(open("diff", story).locator("h1")).containsText(MARKUP);
  }

  @Test
  void theThemeFollowsTheSystemUntilItIsSwitched() {
    Page page = open("run", LATE_BINDING);
    String light = "rgb(244, 245, 247)";
    assertThat(page.locator("body")).hasCSS("background-color", light);

    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertThat(page.locator("body")).hasCSS("background-color", "rgb(17, 20, 26)");

    page.getByText("Theme").click();
    assertThat(page.locator("body")).hasCSS("background-color", light);
    assertThat(page.locator("footer")).containsText("Mike Bostock");
  }

  @Test
  void aDiffOpensWhereTheRunsPartAndHasOneCursor() {
    Page page = open("diff", LATE_BINDING);

    assertThat(page.locator("h2")).hasText("The runs part at 00:01:34");
    assertThat(page.locator(".why .headline"))
        .containsText(new String[] {"PENDING", "CONFIGURING"});
    assertThat(page.locator("tr.marked th")).hasText(new String[] {"≠ job 1", "≠ node node1"});

    page.locator("input[type=range]").first().fill("50");
    assertThat(page.locator(".now")).hasText(new String[] {"00:00:50", "00:00:50"});
  }

  @Test
  void aDiffSaysWhyOneSideCannotStart() {
    Page page = open("diff", "../scenarios/hardware/dmem-limits.yaml");

    assertThat(page.locator("h2")).hasText("Only one of the controllers starts");
    assertThat(page.locator(".failure")).containsText("ConstrainDeviceMemory");
  }

  @Test
  void aForecastShowsBothFutures() {
    Page page =
        open("forecast", "src/test/resources/snapshots/cloud-gpu", "--do", "scontrol release 33");

    assertThat(page.locator("path.series")).hasCount(2);
    assertThat(page.locator("tbody tr")).hasCount(33);
  }

  @Test
  void aReplayIsReadWithTheSlider() {
    Page page = open("replay", WORKLOAD, "--cluster", CLUSTER);
    assertThat(page.locator("figure h3"))
        .hasText(new String[] {"CPUs", "GPUs", "Jobs", "Machines"});
    assertThat(page.locator("path.area")).hasCount(4);
    Locator readings = page.locator("figcaption").last();
    String atFirst = readings.textContent();

    page.locator("input[type=range]").press("Home");

    assertThat(readings).not().hasText(atFirst);
  }

  @Test
  void aSweepMarksTheUnbeatenSettings() throws IOException {
    Path oneJob =
        Files.writeString(
            folder.resolve("one.swf"), "1 0 0 600 1 -1 -1 1 900 -1 1 1 1 1 1 1 -1 -1\n");
    Page page = open("sweep", oneJob, "--cluster", LATE_BINDING, "--vary", "nodes.boot=10s,200s");

    assertThat(page.locator(".point")).hasCount(2);
    page.locator(".point.unbeaten").focus();

    assertThat(page.locator(".reading")).hasText(Pattern.compile("nodes.boot=10s: .*, unbeaten"));
    assertThat(page.locator("tr.marked")).containsText("★ yes");
  }
}
