package ctldsim.runner.html;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static ctldsim.runner.html.Layout.assertInSight;
import static ctldsim.runner.html.Layout.assertTidy;
import static ctldsim.runner.html.Layout.number;
import static ctldsim.runner.html.Layout.settle;
import static ctldsim.runner.html.Layout.tap;
import static ctldsim.runner.html.Written.LATE_BINDING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The pages of run and diff, on a desktop and on a phone. */
class TimelinesInChromiumIT {
  @RegisterExtension static final Chromium CHROMIUM = new Chromium();

  private static final Path SIXTEEN_NODES = Path.of("src/test/resources/pages/sixteen-nodes.yaml");

  @TempDir Path folder;

  private Page open(Screen screen, Object... command) {
    return CHROMIUM.open(Written.by(folder, command).file(), screen);
  }

  private Path withLastStep(String step) throws IOException {
    return Files.writeString(
        folder.resolve("fails.yaml"), Files.readString(SIXTEEN_NODES) + "  - " + step + "\n");
  }

  private static Locator lane(Page page, String label) {
    return page.locator(".lane:has(.label[title^='" + label + "'])").first();
  }

  private static int cursorOf(Page page) {
    return Integer.parseInt(page.locator("input[type=range]").first().inputValue());
  }

  @OnEachScreen
  void jobsAndWhyAreInSightBesideSixteenNodes(Screen screen) {
    Page page = open(screen, "run", SIXTEEN_NODES);

    assertInSight(page.locator(".nodes .name").first());
    assertInSight(lane(page, "job 1").locator(".bar.SUSPENDED"));
    assertInSight(lane(page, "job 2_1").locator(".name"));
    assertInSight(page.locator(".why .headline"));
    assertThat(page.locator(".description"))
        .containsText("a node reboots, and a heterogeneous job");
    assertThat(page.locator(".ruler")).containsText("elapsed");
    assertTidy(page, screen);
  }

  @OnEachScreen
  void tasksAndComponentsHaveTheirOwnNames(Screen screen) {
    Page page = open(screen, "run", SIXTEEN_NODES);

    assertThat(page.locator(".jobs .lane:not(.nested) .telling"))
        .hasText(
            new String[] {
              "job 1", "job 2_1", "job 2_2", "job 2_3", "job 2_4", "job 3+0", "job 3+1"
            });
    assertThat(page.locator(".bar.DEVICE")).containsText(new String[] {"job 2_1", "job 2_3"});
    tap(lane(page, "job 2_3").locator(".bar.RUNNING"), 0.5);
    assertThat(page.locator(".why h3")).containsText("why job 2_3");
    assertThat(page.locator(".why .headline")).containsText("Job 2_3 is RUNNING");
  }

  @OnEachScreen
  void cutNodeNamesKeepWhatDiffers(Screen screen) {
    Page page = open(screen, "run", SIXTEEN_NODES);

    Object whole =
        page.locator(".nodes .lane:not(.nested) .label")
            .evaluateAll(
                """
                labels => labels.map(label => [...label.children]
                  .filter(part => part.scrollWidth <= part.clientWidth)
                  .filter(part => part.getBoundingClientRect().right <= label.getBoundingClientRect().right + 1)
                  .map(part => part.textContent).join("…"))
                """);

    assertThat((List<?>) whole).hasSize(16).doesNotHaveDuplicates().first().isEqualTo("east…01");
  }

  @OnEachScreen
  void aFailedRunOpensOnTheJobOfItsStep(Screen screen) throws IOException {
    Page page = open(screen, "run", withLastStep("expect: {job: 2_3, state: RUNNING}"));

    assertThat(page.locator(".why h3")).containsText("why job 2_3");
    assertInSight(page.locator(".why .headline"));
    assertInSight(page.locator(".failure pre").getByText("expected RUNNING, found COMPLETED"));
    double top = page.locator(".pane.jobs").boundingBox().y;
    assertThat(lane(page, "job 2_3").boundingBox().y).isBetween(top, top + 50);
    page.locator(".failure summary").click();
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aFailedCommandWithWideOutputNeedsNoSidewaysScrolling(Screen screen) throws IOException {
    Page page =
        open(screen, "run", withLastStep("{run: squeue -j 1 -o '%200N|%j', stdout: nothing}"));

    assertThat(page.locator(".failure")).containsText("|train-a-long-model-name");
    assertThat(page.locator(".why h3")).containsText("why job 1");
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aTapMovesTheCursorAndWhyAnswersForThatMoment(Screen screen) {
    Page page = open(screen, "run", SIXTEEN_NODES);

    tap(lane(page, "job 1").locator(".bar.SUSPENDED"), 0.5);
    assertThat(cursorOf(page)).isCloseTo(120, within(5));
    assertThat(page.locator(".why h3")).containsText("at " + page.locator(".now").textContent());
    assertThat(page.locator(".why .headline")).containsText("Job 1 is SUSPENDED");

    tap(page.locator(".ticks"), 0.75);
    assertThat(cursorOf(page)).isCloseTo(425, within(10));
    assertThat(page.locator(".why .headline")).containsText("Job 1 is RUNNING");
  }

  @OnEachScreen
  void anAnswerHasNoCountdownFromAnEarlierMoment(Screen screen) {
    Page page = open(screen, "run", LATE_BINDING);

    tap(page.locator(".bar.COUNT").first(), 0.9);

    assertThat(page.locator(".why")).containsText("ResumeTimeout");
    assertThat(page.locator(".why").textContent()).doesNotContainPattern("\\(in \\d");
  }

  @OnEachScreen
  void aLongStoryGivesNoOldAnswerForALateMoment(Screen screen) throws IOException {
    String steps = "- run: sbatch --exclusive --wrap 'sleep 1'\n".repeat(199) + "- advance: 2h\n";
    Page page = open(screen, "run", Written.scenario(folder, "Long", 1, steps));

    lane(page, "job 199").locator(".name").click();
    page.locator("input[type=range]").fill("7000");
    assertThat(page.locator(".why")).containsText("no answer for this moment");
    assertThat(page.locator(".why .headline")).hasCount(0);

    page.locator("input[type=range]").press("End");
    assertThat(page.locator(".why .headline")).containsText("COMPLETED");
  }

  @OnEachScreen
  void theFocusIsNeverHidden(Screen screen) {
    Page page = open(screen, "run", SIXTEEN_NODES);
    page.getByLabel("Zoom in").click();
    page.locator("input[type=range]").focus();
    page.keyboard().press("Tab");

    for (String key : List.of("ArrowRight", "ArrowRight", "ArrowRight", "Home")) {
      pressAndLook(page, key, 1);
    }
    pressAndLook(page, "ArrowDown", 16 * 4 + 10);
    assertThat(page.locator(".jobs :focus")).hasCount(1);
    pressAndLook(page, "End", 1);
    pressAndLook(page, "ArrowLeft", 2);
    pressAndLook(page, "Home", 1);
    pressAndLook(page, "ArrowUp", 30);
  }

  private static void pressAndLook(Page page, String key, int times) {
    for (int time = 0; time < times; time++) {
      page.keyboard().press(key);
    }
    settle(page);
    assertInSight(page.locator(":focus"));
  }

  @OnEachScreen
  void aFilterThatFindsNothingSaysSo(Screen screen) {
    Page page = open(screen, "run", SIXTEEN_NODES, LATE_BINDING);

    page.getByLabel("Filter the scenarios").fill("<b>zebra");
    assertThat(page.locator("nav [role=status]")).hasText("No scenario matches “<b>zebra”.");
    assertInSight(page.locator("nav [role=status]"));

    page.getByLabel("Filter the scenarios").fill("sixteen");
    assertThat(page.locator("nav [role=status]")).isEmpty();
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aDiffNamesEachSideAndPutsTheDifferencesFirst(Screen screen) {
    Page page = open(screen, "diff", LATE_BINDING);

    assertThat(page.locator(".why h3")).containsText(new String[] {"26.05", "26.11"});
    assertThat(page.locator(".card:has(.story) h3")).containsText(new String[] {"26.05", "26.11"});
    assertThat(page.locator("div:has(> .timeline) > h3")).hasText(new String[] {"26.05", "26.11"});
    assertThat(page.locator(".failure").first()).containsText("26.05 · ");
    assertInSight(page.getByText("26.05, at 00:01:34"));
    assertThat(page.locator("tr.marked").last().boundingBox().y)
        .isLessThan(page.locator(".timeline").first().boundingBox().y);
    assertTidy(page, screen);
  }

  @OnEachScreen
  void bothSidesOfADiffScrollTogether(Screen screen) {
    Page page = open(screen, "diff", SIXTEEN_NODES, "--set", "nodes.boot=20s");
    assertThat(page.locator(".nodes .lane:first-child.differs .label"))
        .containsText(new String[] {"east-gpu-a100-large-02", "east-gpu-a100-large-02"});
    page.getByLabel("Zoom in").dblclick();
    settle(page);

    page.locator(".pane.nodes").last().evaluate("pane => pane.scrollTo(70, 300)");
    page.locator(".story").first().evaluate("story => story.scrollTo(0, 60)");
    settle(page);

    assertThat(number(page.locator(".pane.nodes").first(), "scrollTop")).isEqualTo(300);
    assertThat(page.locator(".pane").all())
        .hasSize(8)
        .allSatisfy(pane -> assertThat(number(pane, "scrollLeft")).isEqualTo(70));
    assertThat(number(page.locator(".story").last(), "scrollTop")).isEqualTo(60);
  }
}
