// @ts-check
// The page of `ctldsim sweep`: cost against wait.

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
 * Names each point for which there is room, the unbeaten ones first.
 * @param {Canvas} canvas
 * @param {{point: Point, x: number, y: number}[]} placed
 * @param {number} right
 */
function namePoints(canvas, placed, right) {
  /** @type {{x: number, y: number, width: number, height: number}[]} */
  const taken = placed.map(({ x, y }) => ({ x: x - 6, y: y - 6, width: 12, height: 12 }));
  for (const { point, x, y } of d3.sort(placed, ({ point }) => (point.unbeaten ? 0 : 1))) {
    const name = canvas
      .append("text")
      .attr("class", point.unbeaten ? "point-name unbeaten" : "point-name")
      .attr("aria-hidden", true)
      .text(point.label);
    const width = name.node()?.getComputedTextLength() ?? 0;
    const box = [
      [x + 11, y - 21],
      [x - 11 - width, y - 21],
      [x + 11, y + 7],
      [x - 11 - width, y + 7],
    ]
      .map(([left, top]) => ({ x: left, y: top, width, height: 14 }))
      .filter((box) => box.x > MARGIN.left && box.x + width < right)
      .find((box) =>
        taken.every(
          (other) =>
            box.x > other.x + other.width ||
            other.x > box.x + width ||
            box.y > other.y + other.height ||
            other.y > box.y + box.height,
        ),
      );
    if (box) {
      taken.push(box);
      name.attr("x", box.x).attr("y", box.y + 11);
    } else {
      name.remove();
    }
  }
}

showReport((/** @type {SweepReport} */ { costName, note, points, table }) => {
  const reading = element("p", { class: "reading" }, "Point at a setting, or reach it with the Tab key.");
  const frame = chartFrame(`${costName} against mean wait`, 440, (canvas, across, up) => {
    const x = scaleAround(
      points.map((point) => point.meanWait),
      across,
    );
    const y = scaleAround(
      points.map((point) => point.cost),
      up,
    );
    drawGrid(canvas, y, across, false);
    drawBase(canvas, withTicks(d3.axisBottom(x), x, (across[1] - across[0]) / 90, true), up[0]);
    const placed = d3.sort(
      points.map((point) => ({ point, x: x(point.meanWait.mean), y: y(point.cost.mean) })),
      ({ x }) => x,
    );
    const front = placed.filter(({ point }) => point.unbeaten);
    canvas
      .append("path")
      .attr("class", "front")
      .attr("d", d3.line().curve(d3.curveStepAfter)(front.map(({ x, y }) => [x, y])));
    for (const { point, x: left, y: top } of placed) {
      const { cost, meanWait, unbeaten } = point;
      const text = `${point.label}: ${costName.toLowerCase()} ${figure(cost.mean)}, mean wait ${clock(meanWait.mean)}${unbeaten ? ", unbeaten" : ""}`;
      canvas
        .append("path")
        .attr("class", "whiskers")
        .attr(
          "d",
          `M${x(meanWait.least)},${top}H${x(meanWait.most)}M${left},${y(cost.least)}V${y(cost.most)}`,
        );
      canvas
        .append("path")
        .attr("class", unbeaten ? "point unbeaten" : "point")
        .attr("d", (unbeaten ? d3.symbol(d3.symbolStar, 130) : d3.symbol(d3.symbolCircle, 80))())
        .attr("transform", `translate(${left},${top})`)
        .attr("tabindex", 0)
        .attr("role", "img")
        .attr("aria-label", text)
        .on("pointerenter focus", () => (reading.textContent = text));
    }
    namePoints(canvas, placed, across[1] + MARGIN.right);
  });
  const keys = [
    "★ unbeaten: no other is as cheap and as quick, and loses as few jobs",
    "○ other settings",
    "┼ from the least to the most over the seeds",
  ];
  return [
    element("h2", {}, `${costName} against wait`, element("span", { class: "hint" }, note)),
    card(
      costName,
      frame,
      element("p", { class: "axis-name" }, "Mean wait"),
      reading,
      element("ul", { class: "legend" }, ...keys.map((key) => element("li", {}, key))),
    ),
    card("Settings", tableOf(table, "figures")),
  ];
});
