// @ts-check
// Charts over time, in real dates or in elapsed time, which are read at a cursor.

/**
 * How moments are written. They are the seconds after an origin.
 * @typedef {object} TimeAxis
 * @property {string} name
 * @property {(time: number) => string} text
 * @property {(scale: d3.ScaleLinear<number, number>, width: number) => d3.Axis<d3.NumberValue>} axis
 */

/** @type {TimeAxis} */
const ELAPSED = {
  name: "Elapsed time since the first submission",
  text: (time) => `${time === 0 ? "0s" : duration(time)} elapsed`,
  axis: (scale, width) => withTicks(d3.axisBottom(scale), scale, width / 90, true),
};

/**
 * The cluster's clock has no zone, so its dates are written as if they were in UTC.
 * @param {number} origin
 * @returns {TimeAxis}
 */
function datesFrom(origin) {
  /** @param {d3.NumberValue} time */
  const date = (time) => new Date(1000 * (origin + Number(time)));
  return {
    name: "Date and time on the cluster's clock",
    text: (time) => d3.utcFormat("%Y-%m-%d %H:%M:%S")(date(time)),
    axis: (scale, width) => {
      const [from, to] = scale.domain();
      const moments = timeTicks(origin + from, origin + to, width / 100);
      const pattern = moments.every((moment) => moment % DAY === 0)
        ? "%Y-%m-%d"
        : `%b %-d %H:%M${moments.every((moment) => moment % 60 === 0) ? "" : ":%S"}`;
      return d3
        .axisBottom(scale)
        .tickValues(moments.map((moment) => moment - origin))
        .tickFormat((time) => d3.utcFormat(pattern)(date(time)));
    },
  };
}

/**
 * A level that holds from each of its points to the next.
 * @typedef {{name: string, points: {time: number, value: number}[]}} Curve
 */

/**
 * The first curve is an area, which `highs` may lie behind. The others are lines with dashes of their own.
 * @param {{title: string, height: number, curves: Curve[], highs?: Curve}} chart
 * @param {{axis: TimeAxis, cursor: Cursor, step: number}} time the cursor moves by `step`
 */
function timeChart({ title, height, curves, highs }, { axis, cursor, step }) {
  const end = cursor.end + step;
  const all = highs ? [...curves, highs] : curves;
  const x = d3.scaleLinear().domain([0, end]);
  const needle = d3.create("svg:line").attr("class", "cursor");
  const readings = all.map(() => element("strong", {}));
  const showCursor = () => {
    const place = x(cursor.time + step / 2);
    needle.attr("x1", place).attr("x2", place);
    all.forEach(
      ({ points }, index) => (readings[index].textContent = figure(latest(points, cursor.time)?.value ?? 0)),
    );
  };
  const frame = chartFrame(title, height, (canvas, across, up) => {
    x.range(across);
    const most = d3.max(
      all.flatMap(({ points }) => points),
      ({ value }) => value,
    );
    const y = d3.scaleLinear([0, most || 1], up).nice(3);
    drawGrid(canvas, y, across, false);
    drawBase(canvas, axis.axis(x, across[1] - across[0]), up[0]);
    /** @type {(curve: Curve, kind: string, shape: (corners: [number, number][]) => string | null) => void} */
    const draw = ({ points }, kind, shape) => {
      const closed = [...points, { ...points[points.length - 1], time: end }];
      canvas
        .append("path")
        .attr("class", kind)
        .attr("d", shape(closed.map(({ time, value }) => [x(time), y(value)])));
    };
    const area = d3.area().curve(d3.curveStepAfter).y0(up[0]);
    if (highs) draw(highs, "highs", area);
    draw(curves[0], "area", area);
    curves.forEach((curve, index) =>
      draw(curve, `series series${index}`, d3.line().curve(d3.curveStepAfter)),
    );
    canvas.append(() => needle.attr("y1", up[0]).attr("y2", up[1]).node());
    canvas.on("pointerdown pointermove", (event) =>
      cursor.move(step * Math.floor(x.invert(d3.pointer(event)[0]) / step)),
    );
    showCursor();
  });
  cursor.follow(showCursor);
  const keys = all.map((curve, index) => {
    const key = element("span", { class: curve === highs ? "key highs" : `key series${index}` });
    return element("li", {}, key, curve.name, readings[index]);
  });
  return element(
    "figure",
    {},
    element("figcaption", {}, element("h3", {}, title), element("ul", { class: "legend" }, ...keys)),
    frame,
  );
}

/**
 * @param {Parameters<typeof timeChart>[0][]} charts
 * @param {Parameters<typeof timeChart>[1]} time
 * @param {string} hint
 */
function courseCard(charts, time, hint) {
  const { axis, cursor, step } = time;
  return element(
    "section",
    { class: "card course" },
    element(
      "div",
      { class: "moment" },
      element(
        "div",
        { class: "controls" },
        timeDisplay(cursor, axis.text),
        element("span", { class: "hint" }, hint),
      ),
      timeSlider(cursor, step, axis.text),
    ),
    ...charts.map((chart) => timeChart(chart, time)),
    element("p", { class: "axis-name" }, axis.name),
  );
}
