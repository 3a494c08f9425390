// @ts-check
// What all charts share: a frame that is drawn anew for each width, and its axes.

const MARGIN = { top: 12, right: 16, bottom: 28, left: 56 };

/** @typedef {d3.Selection<SVGSVGElement, undefined, null, undefined>} Canvas */

/**
 * @param {string} name
 * @param {number} height
 * @param {(canvas: Canvas, across: [number, number], up: [number, number]) => void} draw gets the room within the margins
 */
function chartFrame(name, height, draw) {
  const canvas = d3
    .create("svg")
    .attr("width", "100%")
    .attr("height", height)
    .attr("role", "group")
    .attr("aria-label", name);
  const frame = element("div", { class: "chart" }, canvas.node() ?? "");
  new ResizeObserver(() => {
    canvas.selectChildren().remove();
    draw(canvas, [MARGIN.left, frame.clientWidth - MARGIN.right], [height - MARGIN.bottom, MARGIN.top]);
  }).observe(frame);
  return frame;
}

/** @param {number} value */
function figure(value) {
  return d3.format(Math.abs(value) >= 1000 ? ",.0f" : Math.abs(value) >= 1 ? ",.2~f" : ".2~r")(value);
}

/**
 * @param {d3.Axis<d3.NumberValue>} axis
 * @param {d3.ScaleLinear<number, number>} scale
 * @param {number} count
 * @param {boolean} durations
 */
function withTicks(axis, scale, count, durations) {
  const [from, to] = scale.domain();
  return axis
    .tickValues(durations ? timeTicks(from, to, count) : scale.ticks(count))
    .tickFormat((value) => (durations ? duration : figure)(Number(value)));
}

/**
 * The scale on the left, with its lines across the chart.
 * @param {Canvas} canvas
 * @param {d3.ScaleLinear<number, number>} scale
 * @param {[number, number]} across
 * @param {boolean} durations
 */
function drawGrid(canvas, scale, [left, right], durations) {
  const [bottom, top] = scale.range();
  const axis = withTicks(d3.axisLeft(scale), scale, Math.ceil((bottom - top) / 48), durations);
  canvas
    .append("g")
    .attr("class", "axis grid")
    .attr("aria-hidden", true)
    .attr("transform", `translate(${left},0)`)
    .call(axis.tickSize(left - right).tickPadding(8));
}

/**
 * @template {d3.AxisDomain} Value
 * @param {Canvas} canvas
 * @param {d3.Axis<Value>} axis
 * @param {number} bottom
 */
function drawBase(canvas, axis, bottom) {
  const base = canvas
    .append("g")
    .attr("class", "axis")
    .attr("aria-hidden", true)
    .attr("transform", `translate(0,${bottom})`)
    .call(axis.tickSizeOuter(0));
  const edges = canvas.node()?.getBoundingClientRect() ?? new DOMRect();
  dropCrowded(/** @type {Element[]} */ (base.selectAll("text").nodes()), edges);
}
