// @ts-check
// A sweep's chart of cost against wait.

/** A pointer this near to a point reads it. */
const POINTER_REACH = 32;

/**
 * A scale around the values, since the differences between settings are what matters.
 * @param {Spread[]} spreads
 * @param {[number, number]} range
 */
function scaleAround(spreads, range) {
  const least = d3.min(spreads, (spread) => spread.least) ?? 0;
  const most = d3.max(spreads, (spread) => spread.most) ?? 0;
  const room = (most - least) * 0.1 || most * 0.1 || 1;
  return d3.scaleLinear([Math.max(0, least - room), most + room], range);
}

/**
 * @param {Point} point
 * @param {SweepReport} report
 */
function pointReading({ label, cost, meanWait, unbeaten, losesJobs }, { costName, costIsTime }) {
  return [
    `${label}: ${costName.toLowerCase()} ${(costIsTime ? clock : figure)(cost.mean)}`,
    `mean wait ${clock(meanWait.mean)}`,
    ...(losesJobs ? ["loses jobs"] : []),
    ...(unbeaten ? ["unbeaten"] : []),
  ].join(", ");
}

/** @param {Point} point */
function pointShape({ unbeaten, losesJobs }) {
  if (losesJobs) return d3.symbol(d3.symbolTriangle, 70)();
  return (unbeaten ? d3.symbol(d3.symbolStar, 110) : d3.symbol(d3.symbolCircle, 80))();
}

/**
 * @param {SweepReport} report
 * @param {HTMLElement} reading
 * @param {HTMLElement} numbers the list of the points that have only a number
 */
function scatterChart(report, reading, numbers) {
  const { costName, costIsTime, points } = report;
  return chartFrame(`${costName} against mean wait`, 400, (canvas, [left, right], up) => {
    /** @type {[number, number]} */
    const across = [left + (costIsTime ? 24 : 0), right];
    const x = scaleAround(
      points.map((point) => point.meanWait),
      across,
    );
    const y = scaleAround(
      points.map((point) => point.cost),
      up,
    );
    drawGrid(canvas, y, across, costIsTime);
    drawBase(canvas, withTicks(d3.axisBottom(x), x, (across[1] - across[0]) / 90, true), up[0]);
    const placed = d3.sort(
      points.map((point, index) => ({
        point,
        number: index + 1,
        x: x(point.meanWait.mean),
        y: y(point.cost.mean),
      })),
      ({ x }) => x,
    );
    const front = placed.filter(({ point }) => point.unbeaten && !point.losesJobs);
    canvas
      .append("path")
      .attr("class", "front")
      .attr("d", d3.line().curve(d3.curveStepAfter)(front.map(({ x, y }) => [x, y])));
    for (const { point, x: left, y: top } of placed) {
      const { cost, meanWait } = point;
      canvas
        .append("path")
        .attr("class", "whiskers")
        .attr(
          "d",
          `M${x(meanWait.least)},${top}H${x(meanWait.most)}M${left},${y(cost.least)}V${y(cost.most)}`,
        );
      canvas
        .append("path")
        .attr("class", "point")
        .classed("unbeaten", point.unbeaten)
        .classed("loses", point.losesJobs)
        .attr("d", pointShape(point))
        .attr("transform", `translate(${left},${top})`)
        .attr("tabindex", 0)
        .attr("role", "img")
        .attr("aria-label", pointReading(point, report))
        .on("focus", () => (reading.textContent = pointReading(point, report)));
    }
    canvas.on("pointerdown pointermove", (event) => {
      const [left, top] = d3.pointer(event);
      /** @param {Placed} one */
      const distance = (one) => Math.hypot(one.x - left, one.y - top);
      const nearest = d3.least(
        placed.filter((one) => distance(one) < POINTER_REACH),
        distance,
      );
      if (nearest) reading.textContent = pointReading(nearest.point, report);
    });
    const room = { x: across[0], y: 0, width: right + MARGIN.right - across[0], height: up[0] };
    const numbered = d3.sort(namePoints(canvas, placed, room), ({ number }) => number);
    numbers.replaceChildren(
      ...numbered.map(({ number, point }) => element("li", {}, `#${number} ${point.label}`)),
    );
  });
}

/** @param {SweepReport} report */
function scatterCard(report) {
  const { costName, points, notDrawn } = report;
  const missing = notDrawn.map((why) => element("p", { class: "notices not-drawn" }, `Not drawn: ${why}.`));
  const title = `${costName} against mean wait`;
  if (points.length === 0) return missing.length > 0 ? card(title, ...missing) : "";
  const reading = element(
    "p",
    { class: "reading" },
    "Point at a setting, tap it, or reach it with the Tab key.",
  );
  const numbers = element("ul", { class: "legend numbers" });
  const keys = [
    points.some(({ unbeaten, losesJobs }) => unbeaten && !losesJobs) && "★ unbeaten",
    points.some(({ unbeaten, losesJobs }) => !unbeaten && !losesJobs) && "○ a setting",
    points.some(({ losesJobs }) => losesJobs) && "△ loses jobs that another setting runs",
    points.some(({ cost, meanWait }) => cost.least < cost.most || meanWait.least < meanWait.most) &&
      "┼ from the least to the most over the seeds",
  ].flatMap((key) => (key ? element("li", {}, key) : []));
  return card(
    title,
    ...missing,
    element("p", { class: "hint" }, costName),
    scatterChart(report, reading, numbers),
    element("p", { class: "axis-name" }, "Mean wait"),
    numbers,
    reading,
    element("ul", { class: "legend" }, ...keys),
  );
}
