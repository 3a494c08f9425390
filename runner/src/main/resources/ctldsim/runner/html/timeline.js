// @ts-check
// A timeline: its axis and slider, its lanes, its marks, and the controls that move in it.

/** The track goes on past the end, so that the last states have room for their names. */
const OVERHANG = 1.18;
const MOST_ZOOM = 256;
const PIXELS_PER_TICK = 80;

/** @typedef {{time: number, label: string, kind: "failed" | "parting"}} Mark */

/** @param {Failure[]} failures */
function failureMarks(failures) {
  return failures.flatMap(({ time }) =>
    time === null ? [] : [/** @type {Mark} */ ({ time, label: "✕ step fails", kind: "failed" })],
  );
}

/** @typedef {d3.ScaleLinear<number, number>} Percent places a moment on the track */

/**
 * @param {HTMLElement} part
 * @param {number} percent
 */
function placed(part, percent) {
  part.style.left = `${percent}%`;
  return part;
}

/**
 * The axis and the slider. The ticks are chosen anew for each width.
 * @param {Cursor} cursor
 * @param {Percent} percent
 */
function rulerRow(cursor, percent) {
  const slider = timeSlider(cursor);
  slider.style.width = `calc(${percent(cursor.end)}% + var(--thumb))`;
  const ticks = element("div", { class: "ticks", "aria-hidden": true });
  new ResizeObserver(() => {
    const moments = timeTicks(0, cursor.end, Math.max(1, ticks.clientWidth / OVERHANG / PIXELS_PER_TICK));
    ticks.replaceChildren(
      ...moments.map((time) => placed(element("span", {}, duration(time)), percent(time))),
    );
  }).observe(ticks);
  return element(
    "div",
    { class: "ruler" },
    element("div", { class: "name" }, timeDisplay(cursor)),
    element("div", { class: "track" }, ticks, slider),
  );
}

/**
 * @param {Mark["kind"]} kind
 * @param {Mark[]} marks of all kinds
 * @param {Cursor} cursor
 * @param {Percent} percent
 */
function flagRow(kind, marks, cursor, percent) {
  const flags = marks
    .filter((mark) => mark.kind === kind)
    .map(({ label, time }) => {
      const flag = button(label, `${label} at ${clock(time)}`, () => cursor.move(time));
      flag.classList.toggle("late", percent(time) > 60);
      return placed(flag, percent(time));
    });
  if (flags.length === 0) return "";
  return element(
    "div",
    { class: `flags ${kind}` },
    element("div", { class: "name" }),
    element("div", { class: "track" }, ...flags),
  );
}

/**
 * @param {Timeline} timeline
 * @param {Cursor} cursor
 * @param {Mark[]} marks
 */
function timelineChart(timeline, cursor, marks) {
  const percent = d3.scaleLinear([0, Math.max(1, cursor.end) * OVERHANG], [0, 100]);
  const needle = element("div", { class: "needle" });
  const lines = marks.map(({ kind, time }) =>
    placed(element("div", { class: `mark ${kind}` }), percent(time)),
  );
  const fade = placed(element("div", { class: "after" }), percent(timeline.end));
  const overlay = element("div", { class: "overlay" }, fade, ...lines, needle);

  const [nodes, jobs] = [timeline.nodes, timeline.jobs].map((lanes) =>
    lanes.map((lane) => laneRow(lane, cursor, percent, timeline.end)),
  );
  jobs[0]?.classList.add("first-job");
  moveByArrows([...nodes, ...jobs]);
  const rows = [
    rulerRow(cursor, percent),
    flagRow("parting", marks, cursor, percent),
    ...nodes,
    ...jobs,
    flagRow("failed", marks, cursor, percent),
  ];
  const sheet = element("div", { class: "sheet" }, ...rows, overlay);
  const name = "Timeline. The arrow keys move, and Enter asks why.";
  const chart = element("div", { class: "timeline", role: "group", "aria-label": name }, sheet);

  const showNeedle = () => {
    placed(needle, percent(cursor.time));
    const room = chart.clientWidth - overlay.offsetLeft;
    const place = needle.offsetLeft - chart.scrollLeft;
    if (place < 0 || place > room) chart.scrollLeft = needle.offsetLeft - room / 2;
  };
  cursor.follow(showNeedle);
  new ResizeObserver(showNeedle).observe(overlay);
  return chart;
}

/**
 * @param {Timeline[]} timelines
 * @param {HTMLElement[]} charts
 * @param {Cursor} cursor
 */
function timelineControls(timelines, charts, cursor) {
  const events = timelines.flatMap(({ nodes, jobs, story }) =>
    [...nodes, ...jobs]
      .flatMap((lane) => lane.spans)
      .map(({ time }) => time)
      .concat(story.map(({ time }) => time)),
  );
  let zoom = 1;
  /** @param {number} factor */
  const zoomBy = (factor) => {
    zoom = Math.max(1, Math.min(MOST_ZOOM, zoom * factor));
    charts.forEach((chart) => chart.style.setProperty("--zoom", String(zoom)));
  };
  return element(
    "div",
    { class: "controls" },
    button("← Event", "Previous event", () =>
      cursor.move(d3.max(events.filter((time) => time < cursor.time)) ?? 0),
    ),
    button("Event →", "Next event", () =>
      cursor.move(d3.min(events.filter((time) => time > cursor.time)) ?? cursor.end),
    ),
    button("Zoom +", "Zoom in", () => zoomBy(2)),
    button("Zoom −", "Zoom out", () => zoomBy(1 / 2)),
    element("span", { class: "hint" }, "Click a bar or a name to ask why, or use the arrow keys and Enter."),
  );
}

/**
 * What a view first asks about: the first job, or else the first node.
 * @param {Timeline[]} timelines
 */
function firstSubject(timelines) {
  return (
    [...timelines.flatMap(({ jobs }) => jobs), ...timelines.flatMap(({ nodes }) => nodes)][0]?.subject ?? ""
  );
}
