package ctldsim.runner.html;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static ctldsim.runner.html.Layout.assertTidy;
import static ctldsim.runner.html.Layout.tap;
import static ctldsim.runner.html.Written.CLUSTER;
import static ctldsim.runner.html.Written.MARKUP;
import static ctldsim.runner.html.Written.WORKLOAD;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The pages of replay, sweep and forecast, on a desktop and on a phone. */
class ChartsInChromiumIT {
  @RegisterExtension static final Chromium CHROMIUM = new Chromium();

  private static final String RECORDED = "src/test/resources/workloads/static-backfill/";

  @TempDir Path folder;

  private Page open(Screen screen, Object... command) {
    return CHROMIUM.open(Written.by(folder, command).file(), screen);
  }

  private Page sweepRecorded(Screen screen, Object... options) {
    Object[] command = {"sweep", RECORDED + "run1.sacct", "--cluster", RECORDED + "cluster.yaml"};
    return open(screen, ObjectArrays.concat(command, options, Object.class));
  }

  private static Locator tile(Page page, String name) {
    return page.locator(".tiles .card:has(dt:text-is('" + name + "')) dd");
  }

  /** One job in the morning, and twelve at 14:00 of which four nodes run four at a time. */
  private Path rushAtTwo() throws IOException {
    StringBuilder dump =
        new StringBuilder("JobID|User|Submit|Start|Elapsed|Timelimit|ReqCPUS|State\n");
    for (int job = 1; job <= 13; job++) {
      String moment = job == 1 ? "2026-03-02T08:50:40" : "2026-03-02T14:00:00";
      String user = job == 1 ? MARKUP : "bob";
      dump.append(
          String.join(
              "|", "" + job, user, moment, moment, "00:10:00", "00:20:00", "8", "COMPLETED\n"));
    }
    return Files.writeString(folder.resolve("rush.sacct"), dump);
  }

  @OnEachScreen
  void aDumpHasRealDatesAndItsTruePeak(Screen screen) throws IOException {
    Page page = open(screen, "replay", rushAtTwo(), "--cluster", "../conf/minimal");

    assertThat(tile(page, "Peak queue")).hasText(new String[] {"12", "2026-03-02 14:00:00"});
    assertThat(tile(page, "Peak CPUs").first()).hasText("32");
    assertThat(tile(page, "Longest wait")).hasText(Pattern.compile("00:20:\\d\\d"));
    assertThat(page.locator(".now")).hasText(Pattern.compile("2026-03-02 (13:59|14:00):\\d\\d"));
    assertThat(page.locator("figure").first().locator(".axis:not(.grid)"))
        .containsText("Mar 2 12:00");

    tap(page.locator(".chart").first(), 0.5);
    assertThat(page.locator(".now")).hasText(Pattern.compile("2026-03-02 11:.*"));
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aReplayHasItsGroupsAndSaysWhenItCannotBeTrusted(Screen screen) throws IOException {
    Page page =
        open(
            screen,
            "replay",
            rushAtTwo(),
            "--cluster",
            "../conf/minimal",
            "--compare",
            "--by",
            "user,size");

    assertThat(page.locator(".verdict.notices")).containsText("too far from the record");
    Layout.assertInSight(page.locator(".verdict"));
    assertThat(page.locator(".card:has(.verdict) tbody th"))
        .hasText(new String[] {"Replayed", "Recorded"});
    assertThat(page.locator("th[data-column=User]").allTextContents())
        .containsExactlyInAnyOrder(MARKUP, "bob");
    assertThat(page.locator("th[data-column=Size]")).hasText("5-16 CPUs");
    assertThat(page.locator("#bold")).hasCount(0);
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aSyntheticReplayHasItsCostAndCallsItsTimeElapsed(Screen screen) {
    Page page = open(screen, "replay", WORKLOAD, "--cluster", CLUSTER, "--set", "nodes.price=1");

    assertThat(tile(page, "Cost")).hasText(tile(page, "Machine hours").textContent());
    assertThat(tile(page, "Peak GPUs").first()).hasText("32");
    assertThat(tile(page, "Peak machines").first()).hasText("8");
    assertThat(page.locator(".now")).containsText("elapsed");
    assertThat(page.locator(".course .axis-name")).containsText("Elapsed time");
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aForecastIsReadWithATapAndItsTableFits(Screen screen) {
    Page page =
        open(
            screen,
            "forecast",
            "src/test/resources/snapshots/cloud-gpu",
            "--do",
            "scontrol release 33");
    Locator waiting = page.locator("figcaption strong").first();
    int atFirst = Integer.parseInt(waiting.textContent());

    tap(page.locator(".chart"), 0.9);

    assertThat(Integer.parseInt(waiting.textContent())).isLessThan(atFirst);
    assertThat(page.locator(".now")).hasText(Pattern.compile("\\d{4}-\\d\\d-\\d\\d .*"));
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aSweepDrawsEachDifferenceWithItsInterval(Screen screen) {
    Page page =
        sweepRecorded(
            screen,
            "--vary",
            "SchedulerType=sched/backfill,sched/builtin",
            "--seeds",
            4,
            "--jitter",
            "30s",
            "--by",
            "size");
    Locator meanWait = page.locator(".interval").first();

    assertThat(meanWait).containsText("▲ worse");
    BoundingBox reach = meanWait.locator(".reach").boundingBox();
    assertThat(reach.x).isGreaterThan(meanWait.locator(".zero").boundingBox().x);
    assertThat(meanWait.locator(".estimate").boundingBox().x + 5)
        .isBetween(reach.x, reach.x + reach.width);
    assertThat(page.locator(".comparisons")).containsText("By size, of 4");
    assertThat(page.locator("th[data-column=Size]")).hasCount(8);
    assertTidy(page, screen);
  }

  @OnEachScreen
  void aStaticSweepHasNoCloudColumnsAndDrawsNoSettingWithoutJobs(Screen screen) {
    Page page = sweepRecorded(screen, "--vary", "PartitionName.main.MaxNodes=UNLIMITED,1,0");

    assertThat(page.locator("thead th").allTextContents())
        .contains("Makespan", "Longest wait", "Lost jobs")
        .doesNotContain("Cost", "Machine hours", "Idle", "Booting", "Boots");
    assertThat(page.locator(".point")).hasCount(2);
    assertThat(page.locator(".not-drawn")).containsText("MaxNodes=0 started no job");
    assertThat(page.locator(".interval").allTextContents())
        .hasSize(4)
        .allMatch(text -> text.contains("not the same jobs"));

    tap(page.locator(".point.loses"), 0.5);
    assertThat(page.locator(".reading")).hasText(Pattern.compile(".*MaxNodes=1: .*loses jobs.*"));
    assertTidy(page, screen);
  }

  @OnEachScreen
  void eachLabelOfASweepIsNearestToItsOwnPoint(Screen screen) {
    Page page =
        open(
            screen,
            "sweep",
            WORKLOAD,
            "--cluster",
            CLUSTER,
            "--vary",
            "SuspendTime=60,90,120,900",
            "--vary",
            "nodes.boot=30s,60s,5m");

    Object nearest =
        page.locator(".point-name")
            .evaluateAll(
                """
                names => names.map(name => {
                  const box = name.getBoundingClientRect();
                  const distance = point => {
                    const spot = point.getBoundingClientRect();
                    const [x, y] = [spot.x + spot.width / 2, spot.y + spot.height / 2];
                    return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
                  };
                  const setting = d3.least(document.querySelectorAll(".point"), distance).ariaLabel.split(":")[0];
                  const key = [...document.querySelectorAll(".numbers li")].map(item => item.textContent);
                  return name.textContent.split(", ").some(part => part === setting || key.includes(`${part} ${setting}`));
                })
                """);

    assertThat((List<?>) nearest).hasSizeGreaterThan(4).allMatch(Boolean.TRUE::equals);
    assertTidy(page, screen);
  }
}
