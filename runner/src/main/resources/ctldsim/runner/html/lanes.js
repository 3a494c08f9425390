// @ts-check
// The rows of a timeline, and the legend of their looks.

/** @type {Record<Look, {symbol: string, meaning: string}>} */
const LOOKS = {
  NOTHING: { symbol: "", meaning: "" },
  OFF: { symbol: "", meaning: "off" },
  CHANGING: { symbol: "↕", meaning: "booting, rebooting or powering down" },
  IDLE: { symbol: "○", meaning: "up" },
  BUSY: { symbol: "●", meaning: "in use" },
  FAULT: { symbol: "!", meaning: "down, drained or lost" },
  UNKNOWN: { symbol: "?", meaning: "unknown" },
  COUNT: { symbol: "#", meaning: "a count, with no device yet" },
  DEVICE: { symbol: "■", meaning: "bound to this device" },
  PENDING: { symbol: "…", meaning: "pending" },
  CONFIGURING: { symbol: "↻", meaning: "configuring or completing" },
  SUSPENDED: { symbol: "‖", meaning: "suspended" },
  RUNNING: { symbol: "▸", meaning: "running" },
  DONE: { symbol: "✓", meaning: "completed" },
  FAILED: { symbol: "✕", meaning: "failed or ended early" },
};

/** @param {Timeline[]} timelines */
function legend(timelines) {
  const lanes = timelines.flatMap((timeline) => [...timeline.nodes, ...timeline.jobs]);
  /** @type {Set<string>} */
  const used = new Set(lanes.flatMap((lane) => lane.spans.map((span) => span.look)));
  const items = Object.entries(LOOKS)
    .filter(([look, { meaning }]) => meaning && used.has(look))
    .map(([look, { symbol, meaning }]) =>
      element("li", {}, element("span", { class: `swatch ${look}` }, symbol), meaning),
    );
  return element("ul", { class: "legend", "aria-label": "Legend" }, ...items);
}

/**
 * @param {MouseEvent} event
 * @param {HTMLElement} track
 * @param {Percent} percent
 */
function pointedTime(event, track, percent) {
  const box = track.getBoundingClientRect();
  return percent.invert((100 * (event.clientX - box.left)) / box.width);
}

/**
 * @param {Lane} lane
 * @param {Cursor} cursor
 * @param {Percent} percent
 * @param {HTMLElement[]} label
 */
function laneRow(lane, cursor, percent, label) {
  const state = element("span", { class: "state" });
  const name = element(
    "button",
    { type: "button", class: "name", tabindex: -1 },
    element("span", { class: "label", title: lane.label }, ...label),
    state,
  );
  const track = element("div", { class: "track" });
  const row = element("div", { class: lane.nested ? "lane nested" : "lane" }, name, track);
  row.classList.toggle("differs", lane.differs === true);
  name.addEventListener("click", () => cursor.move(cursor.time, lane.subject));
  track.addEventListener("click", (event) => {
    if (event.target === track) cursor.move(pointedTime(event, track, percent), lane.subject);
  });

  lane.spans.forEach((span, index) => {
    if (span.look === "NOTHING") return;
    const next = lane.spans[index + 1];
    const until = next ? ` to ${clock(next.time)}` : "";
    const description = `${lane.label}: ${span.label}, from ${clock(span.time)}${until}`;
    const bar = element(
      "button",
      {
        type: "button",
        class: `bar ${span.look}`,
        tabindex: -1,
        title: description,
        "aria-label": description,
      },
      element("span", {}, `${LOOKS[span.look].symbol} ${span.label}`),
    );
    bar.style.left = `${percent(span.time)}%`;
    bar.style.width = `${(next ? percent(next.time) : 100) - percent(span.time)}%`;
    bar.addEventListener("click", (event) => {
      const byKeyboard = event.detail === 0;
      const pointed = byKeyboard ? span.time : pointedTime(event, track, percent);
      cursor.move(Math.max(span.time, Math.min(pointed, next ? next.time - 1 : cursor.end)), span.subject);
    });
    track.append(bar);
  });

  cursor.follow(() => {
    state.textContent = state.title = latest(lane.spans, cursor.time)?.label ?? "";
    row.classList.toggle("asked", lane.subject === cursor.subject);
  });
  return row;
}
