// @ts-check
// The page of `ctldsim diff`: what differs, and then two timelines side by side under one cursor.

/**
 * Each node or job with the lanes below it, by its subject.
 * @param {Lane[]} lanes
 */
function laneGroups(lanes) {
  let head = "";
  return d3.group(lanes, (lane) => (head = lane.nested ? head : lane.subject));
}

/**
 * Gives both sides the same rows, so that they stand side by side. Those that differ come first.
 * @param {Lane[][]} sides
 * @returns {Lane[][]}
 */
function alignedLanes(sides) {
  const groups = sides.map(laneGroups);
  const rows = [...d3.union(...groups.map((side) => side.keys()))].map((subject) => {
    const own = groups.map((side) => side.get(subject) ?? []);
    const longest = d3.greatest(own, (lanes) => lanes.length) ?? [];
    const differs = new Set(own.map((lanes) => JSON.stringify(lanes))).size > 1;
    const padded = own.map((lanes) =>
      longest.map((lane, index) => ({
        ...(lanes[index] ?? { ...lane, spans: [] }),
        differs: differs && index === 0,
      })),
    );
    return { differs, padded };
  });
  const sorted = d3.sort(rows, ({ differs }) => (differs ? 0 : 1));
  return sides.map((_, side) => sorted.flatMap(({ padded }) => padded[side]));
}

/** @param {Timeline[]} timelines are changed */
function alignTimelines(timelines) {
  for (const kind of /** @type {const} */ (["nodes", "jobs"])) {
    const aligned = alignedLanes(timelines.map((timeline) => timeline[kind]));
    timelines.forEach((timeline, side) => (timeline[kind] = aligned[side]));
  }
}

/**
 * @param {Side[]} sides
 * @param {(side: Side, index: number) => (Node | string)[]} column
 */
function sideBySide(sides, column) {
  return element(
    "div",
    { class: "pair" },
    ...sides.map((side, index) => element("div", {}, ...column(side, index))),
  );
}

/** @param {DiffReport} report */
function differences({ parting, end, sides, endings }) {
  const [differing, alike] = [true, false].map((marked) => ({
    ...endings,
    rows: endings.rows.filter((row) => row.marked === marked),
  }));
  const ends = card(
    `At ${clock(end)}, when the story is over`,
    differing.rows.length > 0 ? tableOf(differing, "words") : "",
    alike.rows.length > 0
      ? folded(
          `${differing.rows.length > 0 ? "The others" : "All jobs and nodes"} end alike`,
          tableOf(alike, "words"),
        )
      : "",
  );
  ends.classList.add("endings");
  return [
    sideBySide(sides, (side) => [
      parting === null
        ? ""
        : card(
            `${side.label}, at ${clock(parting)}`,
            bullets(side.parting.length > 0 ? side.parting : ["nothing more happens in that second"]),
          ),
    ]),
    ends,
  ];
}

/**
 * @param {DiffReport} report
 * @param {Timeline[]} timelines
 */
function bothTimelines({ parting, end, sides }, timelines) {
  const differing = timelines.flatMap(({ jobs, nodes }) => [...jobs, ...nodes]).find((lane) => lane.differs);
  const cursor = new Cursor(end, parting ?? end, differing?.subject ?? firstSubject(timelines));
  /** @type {Mark[]} */
  const partingMarks = parting === null ? [] : [{ time: parting, label: "≠ the runs part", kind: "parting" }];
  // Both sides have the same rows of flags, or their lanes would not be level.
  const flagged = new Set(
    [...partingMarks, ...failureMarks(sides.flatMap((side) => side.failures))].map(({ kind }) => kind),
  );
  const charts = sides.map(({ timeline, failures, label }) =>
    timeline
      ? timelineChart(timeline, cursor, [...partingMarks, ...failureMarks(failures)], [...flagged])
      : element("div", {}, ...failures.map((failure) => failureBox(failure, label))),
  );
  const stories = sideBySide(sides, ({ timeline, label }) =>
    timeline ? [storyPanel(timeline, cursor, label)] : [],
  );
  const answers = sideBySide(sides, ({ timeline, label }) =>
    timeline ? [whyPanel(timeline, cursor, label)] : [],
  );
  answers.classList.add("answers");
  scrollChartsTogether(charts);
  scrollTogether(partsOf([stories], ".story"), "scrollTop", sameMomentOfStory);
  return element(
    "div",
    { class: "halves" },
    element(
      "section",
      { class: "card" },
      timelineControls(timelines, charts, cursor),
      sideBySide(sides, (side, index) => [
        element("h3", {}, side.label),
        charts[index],
        ...(side.timeline ? timelineNotes(side.timeline) : []),
      ]),
      legend(timelines),
    ),
    answers,
    sideBySide(sides, ({ timeline, failures, label }) =>
      timeline ? failures.map((failure) => failureBox(failure, label)) : [],
    ),
    stories,
  );
}

showReport((/** @type {DiffReport} */ report) => {
  const { parting, sides } = report;
  const timelines = sides.flatMap((side) => side.timeline ?? []);
  alignTimelines(timelines);
  const alike =
    timelines.length === sides.length
      ? "The runs never part: the same events happen at the same times"
      : "Only one of the controllers starts";
  return [
    element("h2", {}, parting === null ? alike : `The runs part at ${clock(parting)}`),
    ...premisesOf(report.premises),
    descriptionOf(report.description),
    ...differences(report),
    bothTimelines(report, timelines),
  ];
});
