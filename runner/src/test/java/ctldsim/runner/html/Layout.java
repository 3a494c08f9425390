package ctldsim.runner.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;

/** Measures what the browser has really drawn. */
final class Layout {
  private static final String IS_UNCOVERED =
      """
      part => {
        const box = part.getBoundingClientRect();
        return [0.25, 0.75].every(share =>
          part.contains(document.elementFromPoint(box.x + share * box.width, box.y + share * box.height)));
      }
      """;

  private static final String TOO_WIDE =
      """
      width => [document.documentElement, ...document.querySelectorAll("main :not(svg *, .timeline *)")]
        .filter(part => part.checkVisibility() && part.clientWidth > 0)
        .filter(part => part.scrollWidth > width || part.getBoundingClientRect().right > width + 1
          || (getComputedStyle(part).overflowX !== "visible" && part.scrollWidth > part.clientWidth + 1))
        .map(part => `${part.tagName}.${part.className}`)
      """;

  private static final String OVERPRINTED =
      """
      () => {
        const labels = [...document.querySelectorAll("svg text, .ticks span, .columns span, .flags .control")]
          .map(label => ({ label, box: label.getBoundingClientRect() }));
        const cut = labels.filter(({ label, box }) => {
          const frame = label.closest("svg")?.getBoundingClientRect();
          return frame && (box.left < frame.left - 1 || box.right > frame.right + 1);
        });
        return labels.flatMap((one, index) => labels.slice(0, index)
            .filter(({ box }) => box.left < one.box.right - 1 && one.box.left < box.right - 1
              && box.top < one.box.bottom - 1 && one.box.top < box.bottom - 1)
            .map(other => `${one.label.textContent} on ${other.label.textContent}`))
          .concat(cut.map(({ label }) => `${label.textContent} is cut`));
      }
      """;

  private Layout() {}

  /** Waits until the page has answered what was done to it, such as a scroll or a new size. */
  static void settle(Page page) {
    page.evaluate(
        "async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); }");
  }

  /** It is in the window, and nothing lies on it or cuts it off. */
  static void assertInSight(Locator part) {
    assertThat(part.evaluate(IS_UNCOVERED)).as("%s is in sight", part).isEqualTo(true);
  }

  /** Nothing but a timeline scrolls sideways, and no label of a chart lies on another. */
  static void assertTidy(Page page, Screen screen) {
    assertThat((List<?>) page.evaluate(TOO_WIDE, screen.width)).as("too wide").isEmpty();
    assertThat((List<?>) page.evaluate(OVERPRINTED)).as("overprinted").isEmpty();
  }

  /** Taps with a finger, at this share of the width of {@code part}. */
  static void tap(Locator part, double share) {
    part.evaluate("part => part.scrollIntoView({block: 'center'})");
    settle(part.page());
    BoundingBox box = part.boundingBox();
    part.page().touchscreen().tap(box.x + share * box.width, box.y + box.height / 2);
    settle(part.page());
  }

  static double number(Locator part, String property) {
    return ((Number) part.evaluate("(part, property) => part[property]", property)).doubleValue();
  }
}
