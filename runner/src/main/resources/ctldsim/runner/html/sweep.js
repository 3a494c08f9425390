// @ts-check
// The page of `ctldsim sweep`: how each setting differs from the first, and cost against wait.

/** @type {Record<Interval["verdict"], {symbol: string, kind: string}>} */
const VERDICTS = {
  LOWER: { symbol: "▼ better", kind: "better" },
  HIGHER: { symbol: "▲ worse", kind: "worse" },
  SAME: { symbol: "=", kind: "open" },
  WITHIN_NOISE: { symbol: "≈", kind: "open" },
  UNTESTED: { symbol: "? noise unknown", kind: "open" },
};

/**
 * @param {Interval} interval
 * @param {d3.ScaleLinear<number, number>} percent
 */
function intervalRow({ setting, mean, margin, verdict, sameJobs, words }, percent) {
  const { symbol, kind } = sameJobs ? VERDICTS[verdict] : { symbol: "! not the same jobs", kind: "open" };
  const [from, to] = [percent(mean - margin), percent(mean + margin)];
  return element(
    "div",
    { class: `interval ${kind}` },
    element("p", { class: "setting" }, setting),
    element(
      "div",
      { class: "scale", "aria-hidden": true },
      element("div", { class: "zero" }),
      margin > 0 ? element("div", { class: "reach", style: `left: ${from}%; width: ${to - from}%` }) : "",
      element("div", { class: "estimate", style: `left: ${percent(mean)}%` }),
    ),
    element("p", { class: "hint" }, element("strong", {}, symbol), ` ${words}`),
  );
}

/**
 * A column for each figure. The first setting is the line in the middle.
 * @param {Interval[]} intervals
 */
function intervalColumns(intervals) {
  const columns = d3
    .groups(intervals, (interval) => interval.figure)
    .map(([name, rows]) => {
      const reach = d3.max(rows, ({ mean, margin }) => Math.abs(mean) + margin) || 1;
      const percent = d3.scaleLinear([-reach, reach], [3, 97]);
      return element(
        "div",
        {},
        element(
          "h4",
          {},
          element("span", { class: "hint" }, "← less"),
          name,
          element("span", { class: "hint" }, "more →"),
        ),
        ...rows.map((row) => intervalRow(row, percent)),
      );
    });
  return element("div", { class: "intervals" }, ...columns);
}

/** @param {Comparison[]} comparisons */
function comparisonList(comparisons) {
  const parts = comparisons.map(({ setting, lines }) =>
    element("div", {}, element("p", { class: "setting" }, setting), bullets(lines)),
  );
  return element("div", { class: "comparisons" }, ...parts);
}

showReport((/** @type {SweepReport} */ report) => {
  const { premises, against, intervals, comparisons, notes, table, groups } = report;
  return [
    element("h2", {}, against ? "Is it better?" : `${report.costName} against wait`),
    ...premisesOf(premises),
    intervals.length > 0 ? card(against, intervalColumns(intervals)) : "",
    card(
      "Settings",
      tableOf(table, "figures"),
      ...notes.map((note) => element("p", { class: "hint" }, note)),
    ),
    scatterCard(report),
    against
      ? card("Who gains and who loses", element("p", { class: "hint" }, against), comparisonList(comparisons))
      : "",
    ...groupCards(groups),
  ];
});
