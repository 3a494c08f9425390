// @ts-check
// The page of `ctldsim forecast`: how the queue empties, and a row for each job.

/** @param {ForecastReport} report */
function queueCard({ futures, taken }) {
  const curves = futures.map(({ name, points }) => ({
    name,
    points: points.map(({ time, waiting }) => ({ time, value: waiting })),
  }));
  const last = d3.max(
    curves.flatMap(({ points }) => points),
    ({ time }) => time,
  );
  return courseCard(
    [{ title: "Jobs that still wait", height: 220, curves }],
    { axis: datesFrom(taken), cursor: new Cursor(Math.ceil(1.05 * (last || 60)), 0), step: 1 },
    "",
  );
}

showReport((/** @type {ForecastReport} */ report) => [
  element("h2", {}, report.summary[0], element("span", { class: "hint" }, report.summary.slice(1).join(" "))),
  ...premisesOf(report.premises),
  queueCard(report),
  card(
    "Jobs",
    tableOf(report.jobs, "words"),
    report.jobsLeftOut > 0
      ? element(
          "p",
          { class: "hint" },
          `${report.jobsLeftOut} more are left out: see --user, --job or --json.`,
        )
      : "",
  ),
]);
