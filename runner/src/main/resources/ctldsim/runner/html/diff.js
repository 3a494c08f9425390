// @ts-check
// The page of `ctldsim diff`: two timelines side by side, under one cursor.

showReport((/** @type {DiffReport} */ { parting, end, sides, endings }) => {
  const timelines = sides.flatMap((side) => side.timeline ?? []);
  const cursor = new Cursor(end, parting ?? end, firstSubject(timelines));
  /** @type {Mark[]} */
  const partingMarks = parting === null ? [] : [{ time: parting, label: "≠ the runs part", kind: "parting" }];
  const charts = sides.map(({ timeline, failures }) =>
    timeline
      ? timelineChart(timeline, cursor, [...partingMarks, ...failureMarks(failures)])
      : element("div", {}, ...failures.map(failureBox)),
  );
  /** @param {(side: Side, index: number) => (Node | string)[]} column */
  const pair = (column) =>
    element(
      "div",
      { class: "pair" },
      ...sides.map((side, index) => element("div", {}, ...column(side, index))),
    );

  const alike =
    timelines.length === sides.length
      ? "The runs never part: the same events happen at the same times"
      : "Only one of the controllers starts";
  const verdict = parting === null ? alike : `The runs part at ${clock(parting)}`;
  return [
    element("h2", {}, verdict),
    element(
      "section",
      { class: "card halves" },
      timelineControls(timelines, charts, cursor),
      pair((side, index) => [
        element("h3", {}, side.label),
        charts[index],
        ...(side.timeline ? timelineNotes(side.timeline) : []),
      ]),
      legend(timelines),
    ),
    pair(({ timeline }) => (timeline ? [whyPanel(timeline, cursor)] : [])),
    pair((side) => [
      parting === null
        ? ""
        : card(
            `${side.label}, at ${clock(parting)}`,
            bullets(side.parting.length > 0 ? side.parting : ["nothing more happens in that second"]),
          ),
      ...(side.timeline ? side.failures.map(failureBox) : []),
    ]),
    card(`At ${clock(end)}, when the story is over`, tableOf(endings, "words")),
    pair(({ timeline }) => (timeline ? [storyPanel(timeline, cursor)] : [])),
  ];
});
