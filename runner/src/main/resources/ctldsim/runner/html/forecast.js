// @ts-check
// The page of `ctldsim forecast`: how the queue empties, and a row for each job.

/** @param {Future[]} futures */
function queueChart(futures) {
  const title = "Jobs that still wait";
  const all = futures.flatMap(({ points }) => points);
  const end = 1.05 * (d3.max(all, ({ time }) => time) || 60);
  const frame = chartFrame(title, 220, (canvas, across, up) => {
    const x = d3.scaleLinear([0, end], across);
    const y = d3.scaleLinear([0, d3.max(all, ({ waiting }) => waiting) || 1], up).nice(4);
    drawGrid(canvas, y, across, false);
    drawBase(canvas, withTicks(d3.axisBottom(x), x, (across[1] - across[0]) / 90, true), up[0]);
    futures.forEach(({ points }, index) => {
      /** @type {[number, number][]} */
      const corners = [...points, { ...points[points.length - 1], time: end }].map(({ time, waiting }) => [
        x(time),
        y(waiting),
      ]);
      canvas
        .append("path")
        .attr("class", `series series${index}`)
        .attr("d", d3.line().curve(d3.curveStepAfter)(corners));
    });
  });
  const keys = futures.map(({ name }, index) =>
    element("li", {}, element("span", { class: `key series${index}` }), name),
  );
  return card(title, element("ul", { class: "legend" }, ...keys), frame);
}

showReport((/** @type {ForecastReport} */ report) => [
  element("h2", {}, report.summary[0], element("span", { class: "hint" }, report.summary.slice(1).join(" "))),
  queueChart(report.futures),
  card(
    "Jobs",
    tableOf(report.jobs, "words"),
    report.jobsLeftOut > 0
      ? element("p", { class: "hint" }, `${report.jobsLeftOut} more are left out: see --user, --job or --json.`)
      : "",
  ),
]);
