// @ts-check
// The page of `ctldsim replay`: its figures, its course over time, and its distributions.

/**
 * The first series is an area. The others are lines, each with its own dashes.
 * @param {TimeChart} chart
 * @param {number} binSeconds
 * @param {Cursor} cursor
 */
function timeChart({ title, series }, binSeconds, cursor) {
  const x = d3.scaleLinear().domain([0, cursor.end + binSeconds]);
  const needle = d3.create("svg:line").attr("class", "cursor");
  const readings = series.map(() => element("strong", {}));
  const showCursor = () => {
    const place = x(cursor.time + binSeconds / 2);
    needle.attr("x1", place).attr("x2", place);
    series.forEach(
      ({ values }, index) =>
        (readings[index].textContent = figure(values[Math.floor(cursor.time / binSeconds)])),
    );
  };
  const frame = chartFrame(title, 170, (canvas, across, up) => {
    x.range(across);
    const y = d3.scaleLinear([0, d3.max(series.flatMap(({ values }) => values)) || 1], up).nice(3);
    drawGrid(canvas, y, across, false);
    drawBase(canvas, withTicks(d3.axisBottom(x), x, (across[1] - across[0]) / 90, true), up[0]);
    series.forEach(({ values }, index) => {
      /** @type {[number, number][]} */
      const points = [...values, values[values.length - 1]].map((value, bin) => [
        x(bin * binSeconds),
        y(value),
      ]);
      if (index === 0)
        canvas
          .append("path")
          .attr("class", "area")
          .attr("d", d3.area().curve(d3.curveStepAfter).y0(up[0])(points));
      canvas
        .append("path")
        .attr("class", `series series${index}`)
        .attr("d", d3.line().curve(d3.curveStepAfter)(points));
    });
    canvas.append(() => needle.attr("y1", up[0]).attr("y2", up[1]).node());
    canvas.on("pointermove", (event) =>
      cursor.move(binSeconds * Math.floor(x.invert(d3.pointer(event)[0]) / binSeconds)),
    );
    showCursor();
  });
  cursor.follow(showCursor);
  const keys = series.map(({ name }, index) =>
    element("li", {}, element("span", { class: `key series${index}` }), name, readings[index]),
  );
  return element(
    "figure",
    {},
    element("figcaption", {}, element("h3", {}, title), element("ul", { class: "legend" }, ...keys)),
    frame,
  );
}

/** @param {BarChart} chart */
function barChart({ title, axis, durations, bars }) {
  /** @param {number} value */
  const text = (value) => (durations ? duration(value).replace(/^(\d+\D\d+\D).*/, "$1") : figure(value));
  const frame = chartFrame(title, 230, (canvas, across, [bottom, top]) => {
    const x = d3
      .scaleBand(
        bars.map(({ label }) => label),
        across,
      )
      .padding(0.2);
    const y = d3.scaleLinear([0, d3.max(bars, ({ value }) => value) || 1], [bottom, top + 10]).nice(4);
    drawGrid(canvas, y, across, durations);
    drawBase(canvas, d3.axisBottom(x), bottom);
    for (const { label, value } of bars) {
      const bar = canvas
        .append("g")
        .attr("role", "img")
        .attr("aria-label", `${label}: ${text(value)}`)
        .attr("transform", `translate(${x(label)},${y(value)})`);
      bar
        .append("rect")
        .attr("class", "column")
        .attr("width", x.bandwidth())
        .attr("height", bottom - y(value))
        .attr("rx", 2);
      bar
        .append("text")
        .attr("class", "value")
        .attr("x", x.bandwidth() / 2)
        .attr("y", -5)
        .text(text(value));
    }
  });
  return card(title, frame, element("p", { class: "axis-name" }, axis));
}

showReport((/** @type {ReplayReport} */ report) => {
  const { binSeconds, overTime } = report;
  const lastBin = overTime[0].series[0].values.length - 1;
  const cursor = new Cursor(lastBin * binSeconds, Math.floor(lastBin / 2) * binSeconds);
  const tiles = d3
    .zip(report.figures.columns, report.figures.rows[0].cells)
    .filter(([name]) => /wait|use|Makespan/.test(name))
    .map(([name, value]) =>
      element("div", { class: "card" }, element("dt", {}, name), element("dd", {}, value)),
    );
  return [
    element(
      "h2",
      {},
      report.summary[0],
      element("span", { class: "hint" }, report.summary.slice(1).join(" · ")),
    ),
    element("dl", { class: "tiles" }, ...tiles),
    element(
      "section",
      { class: "card course" },
      element(
        "div",
        { class: "controls" },
        timeDisplay(cursor),
        element("span", { class: "hint" }, `Each value is the mean over ${duration(binSeconds)}.`),
      ),
      timeSlider(cursor, binSeconds),
      ...overTime.map((chart) => timeChart(chart, binSeconds, cursor)),
    ),
    element("div", { class: "pair" }, ...report.distributions.map(barChart)),
    card("Figures", tableOf(report.figures, "figures")),
    report.bill.rows.length > 0
      ? element("div", { class: "pair" }, card("Machines", tableOf(report.bill, "figures")))
      : "",
  ];
});
