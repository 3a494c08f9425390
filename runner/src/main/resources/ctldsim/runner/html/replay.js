// @ts-check
// The page of `ctldsim replay`: its figures, its course over time, and its distributions.

/**
 * @param {string} name
 * @param {string} value
 */
function tile(name, value, hint = "") {
  return element(
    "div",
    { class: "card" },
    element("dt", {}, name),
    element("dd", {}, value),
    hint && element("dd", { class: "hint" }, hint),
  );
}

/**
 * @param {ReplayReport} report
 * @param {TimeAxis} axis
 */
function tiles({ figures, bill, overTime }, axis) {
  const named = [...d3.zip(figures.columns, figures.rows[0].cells), ...bill.rows.map(({ cells }) => cells)];
  return element(
    "dl",
    { class: "tiles" },
    ...named
      .filter(([name]) => /wait|use|Makespan|Cost|Machine hours/.test(name))
      .map(([name, value]) => tile(name, value)),
    ...overTime.map(({ peak }) =>
      tile(peak.name, figure(peak.value), peak.value > 0 ? axis.text(peak.time) : ""),
    ),
  );
}

/** @param {BesideRecord} comparison */
function comparisonCard({ table, verdict, trusted }) {
  const sentences = verdict.map((sentence) => element("p", {}, sentence));
  return card(
    "Beside the record",
    element("div", { class: trusted ? "verdict" : "verdict notices" }, ...sentences),
    tableOf(table, "figures"),
  );
}

/**
 * The cursor begins where the queue is longest.
 * @param {ReplayReport} report
 * @param {TimeAxis} axis
 */
function replayCourse({ binSeconds: step, overTime }, axis) {
  /** @type {(name: string, values: number[]) => Curve} */
  const curve = (name, values) => ({
    name,
    points: values.map((value, bin) => ({ time: bin * step, value })),
  });
  const charts = overTime.map(({ title, series, highs }) => ({
    title,
    height: 170,
    curves: series.map(({ name, values }) => curve(name, values)),
    highs: step > 1 ? curve(`most ${series[0].name}`, highs) : undefined,
  }));
  const rush = overTime.find(({ title }) => title === "Jobs")?.peak.time ?? 0;
  const cursor = new Cursor((overTime[0].highs.length - 1) * step, rush - (rush % step));
  return courseCard(
    charts,
    { axis, cursor, step },
    `Each value is the mean over the next ${duration(step)}.`,
  );
}

/**
 * The bars lie on their side, so that each label has a line of its own.
 * @param {BarChart} chart
 */
function barChart({ title, axis, durations, bars }) {
  const percent = d3.scaleLinear([0, d3.max(bars, ({ value }) => value) || 1], [0, 100]);
  const rows = bars.flatMap(({ label, value }) => [
    element("span", {}, label),
    element("div", { class: "column", style: `width: ${percent(value)}%` }),
    element("span", { class: "value" }, (durations ? duration : figure)(value)),
  ]);
  return card(title, element("p", { class: "hint" }, axis), element("div", { class: "columns" }, ...rows));
}

showReport((/** @type {ReplayReport} */ report) => {
  const axis = report.origin === null ? ELAPSED : datesFrom(report.origin);
  return [
    element(
      "h2",
      {},
      report.summary[0],
      element("span", { class: "hint" }, report.summary.slice(1).join(" · ")),
    ),
    ...premisesOf(report.premises),
    report.comparison ? comparisonCard(report.comparison) : "",
    tiles(report, axis),
    replayCourse(report, axis),
    element("div", { class: "pair" }, ...report.distributions.map(barChart)),
    card("Figures", tableOf(report.figures, "figures")),
    ...groupCards(report.groups),
    report.bill.rows.length > 0
      ? element("div", { class: "pair" }, card("Machines", tableOf(report.bill, "figures")))
      : "",
  ];
});
