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
    dropCrowded([...ticks.children], ticks.getBoundingClientRect());
  }).observe(ticks);
  ticks.addEventListener("click", (event) => cursor.move(pointedTime(event, ticks, percent)));
  return element(
    "div",
    { class: "ruler" },
    element("div", { class: "name" }, element("span", { class: "hint" }, "elapsed"), timeDisplay(cursor)),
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
    .map(({ label, time }, index) => {
      // Several steps can fail in a diff, and only the first has room for words.
      const flag = button(index === 0 ? label : label[0], `${label} at ${clock(time)}`, () =>
        cursor.move(time),
      );
      flag.classList.toggle("late", index === 0 && percent(time) > 45);
      return placed(flag, percent(time));
    });
  return element(
    "div",
    { class: `flags ${kind}` },
    element("div", { class: "name" }),
    element("div", { class: "track" }, ...flags),
  );
}

/**
 * Nodes and jobs each have a pane, so that neither pushes the other out of sight.
 * @param {string} kind
 * @param {HTMLElement[]} rows
 */
function pane(kind, rows) {
  return element("div", { class: `pane ${kind}`, tabindex: -1 }, element("div", { class: "sheet" }, ...rows));
}

/**
 * Scrolls a pane to the lane that is asked about.
 * @param {HTMLElement} lanes
 */
function showAsked(lanes) {
  const [asked] = partsOf([lanes], ".asked");
  lanes.scrollTop = asked?.offsetTop ?? 0;
}

/**
 * The lines that cross all panes: the cursor's needle, and the marks.
 * @param {Timeline} timeline
 * @param {Cursor} cursor
 * @param {Mark[]} marks
 * @param {Percent} percent
 */
function overlayPane(timeline, cursor, marks, percent) {
  const needle = element("div", { class: "needle" });
  const lines = marks.map(({ kind, time }) =>
    placed(element("div", { class: `mark ${kind}` }), percent(time)),
  );
  const fade = placed(element("div", { class: "after" }), percent(timeline.end));
  const overlay = element("div", { class: "overlay" }, fade, ...lines, needle);
  const above = pane("above", [overlay]);
  const showNeedle = () => {
    placed(needle, percent(cursor.time));
    const room = above.clientWidth - overlay.offsetLeft;
    const place = needle.offsetLeft - above.scrollLeft;
    if (place < 0 || place > room) above.scrollLeft = needle.offsetLeft - room / 2;
  };
  cursor.follow(showNeedle);
  new ResizeObserver(showNeedle).observe(overlay);
  return above;
}

/**
 * @param {Timeline} timeline
 * @param {Cursor} cursor
 * @param {Mark[]} marks
 * @param {Mark["kind"][]} flagged the kinds of mark that get a row
 */
function timelineChart(timeline, cursor, marks, flagged) {
  const percent = d3.scaleLinear([0, Math.max(1, cursor.end) * OVERHANG], [0, 100]);
  const nodeNames = timeline.nodes.filter(({ nested }) => !nested).map(({ label }) => label);
  const nodes = timeline.nodes.map((lane) =>
    laneRow(lane, cursor, percent, nameParts(lane.label, lane.nested ? [] : nodeNames)),
  );
  const jobs = timeline.jobs.map((lane) => laneRow(lane, cursor, percent, jobNameParts(lane.label)));
  jobs[0]?.classList.add("first-job");
  moveByArrows([...nodes, ...jobs]);
  const lanes = [pane("nodes", nodes), ...(jobs.length > 0 ? [pane("jobs", jobs)] : [])];
  requestAnimationFrame(() => lanes.forEach(showAsked));
  return element(
    "div",
    { class: "timeline", role: "group", "aria-label": "Timeline. The arrow keys move, and Enter asks why." },
    pane("top", [rulerRow(cursor, percent), ...flagged.map((kind) => flagRow(kind, marks, cursor, percent))]),
    ...lanes,
    overlayPane(timeline, cursor, marks, percent),
  );
}

/** @param {HTMLElement[]} charts */
function scrollChartsTogether(charts) {
  scrollTogether(partsOf(charts, ".pane"), "scrollLeft");
  scrollTogether(partsOf(charts, ".pane.nodes"), "scrollTop");
  scrollTogether(partsOf(charts, ".pane.jobs"), "scrollTop");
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
    element("span", { class: "hint" }, "Click a lane to ask why."),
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
