// @ts-check
// Simulated time: its text, its ticks, and the cursor that all parts of a view share.

const DAY = 86400;
const TICK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200, DAY];

/**
 * As Slurm writes it: 00:01:30, or 2-00:01:30.
 * @param {number} seconds
 */
function clock(seconds) {
  const whole = Math.round(seconds);
  const days = Math.floor(whole / DAY);
  return (days > 0 ? `${days}-` : "") + d3.utcFormat("%H:%M:%S")(new Date((whole % DAY) * 1000));
}

/**
 * As a scenario writes it: 1m30s.
 * @param {number} seconds
 */
function duration(seconds) {
  const whole = Math.round(seconds);
  const parts = [
    Math.floor(whole / DAY),
    Math.floor(whole / 3600) % 24,
    Math.floor(whole / 60) % 60,
    whole % 60,
  ];
  return parts.map((part, index) => (part > 0 ? part + "dhms"[index] : "")).join("") || "0";
}

/**
 * At most about `count` round moments.
 * @param {number} from
 * @param {number} to
 * @param {number} count
 */
function timeTicks(from, to, count) {
  const step =
    TICK_STEPS.find((candidate) => candidate * count >= to - from) ??
    DAY * Math.ceil(d3.tickStep(from / DAY, to / DAY, count));
  return d3.range(Math.ceil(from / step) * step, Math.floor(to) + 1, step);
}

/**
 * Removes each of a row of labels that would touch the one before it, or cross one of the `edges`.
 * @param {Element[]} labels
 * @param {DOMRect} edges
 */
function dropCrowded(labels, edges) {
  let free = edges.left;
  for (const [label, { left, right }] of labels.map(
    (label) => /** @type {const} */ ([label, label.getBoundingClientRect()]),
  )) {
    if (left < free || right > edges.right) label.remove();
    else free = right + 4;
  }
}

/**
 * The last of `items`, which are in the order of time, that is not after `time`.
 * @template {{time: number}} Item
 * @param {Item[]} items
 * @param {number} time
 * @returns {Item | undefined}
 */
function latest(items, time) {
  return items[d3.bisector((/** @type {Item} */ item) => item.time).right(items, time) - 1];
}

/** The moment that is looked at, and the job, node or step that is asked about. */
class Cursor {
  /** @type {(() => void)[]} */
  #followers = [];

  /**
   * @param {number} end
   * @param {number} time
   * @param {string} subject
   */
  constructor(end, time, subject = "") {
    this.end = end;
    this.time = time;
    this.subject = subject;
  }

  /** @param {number} time */
  move(time, subject = this.subject) {
    this.time = Math.max(0, Math.min(this.end, Math.round(time)));
    this.subject = subject;
    this.#followers.forEach((follower) => follower());
  }

  /** @param {() => void} follower is called now, and after each move */
  follow(follower) {
    this.#followers.push(follower);
    follower();
  }
}

/** @param {Cursor} cursor */
function timeSlider(cursor, step = 1, text = clock) {
  const slider = element("input", { type: "range", min: 0, max: cursor.end, step, "aria-label": "Time" });
  slider.addEventListener("input", () => cursor.move(slider.valueAsNumber));
  cursor.follow(() => {
    slider.valueAsNumber = cursor.time;
    slider.setAttribute("aria-valuetext", text(cursor.time));
  });
  return slider;
}

/** @param {Cursor} cursor */
function timeDisplay(cursor, text = clock) {
  const display = element("span", { class: "now" });
  cursor.follow(() => (display.textContent = text(cursor.time)));
  return display;
}
