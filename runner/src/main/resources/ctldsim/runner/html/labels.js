// @ts-check
// Names the points of a chart, so that no name lies on another or nearer to a point that is not its own.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{point: Point, number: number, x: number, y: number}} Placed */

const LABEL_HEIGHT = 14;
const LABEL_GAP = 9;
/** Points that are closer than this look like one, and share a label. */
const SAME_SPOT = 7;
/** By so much a label is nearer to its own point than to any other. */
const CLEAR_LEAD = 6;

/**
 * @param {Box} box
 * @param {{x: number, y: number}} spot
 */
function distanceTo(box, { x, y }) {
  return Math.hypot(
    Math.max(box.x - x, 0, x - box.x - box.width),
    Math.max(box.y - y, 0, y - box.y - box.height),
  );
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  return (
    one.x < other.x + other.width + 4 &&
    other.x < one.x + one.width + 4 &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/**
 * The places around a spot, the best first.
 * @param {{x: number, y: number}} spot
 * @param {number} width
 * @returns {Box[]}
 */
function boxesAround({ x, y }, width) {
  const [right, middle, left] = [x + LABEL_GAP, x - width / 2, x - LABEL_GAP - width];
  const [above, level, below] = [y - LABEL_GAP - LABEL_HEIGHT, y - LABEL_HEIGHT / 2, y + LABEL_GAP];
  return [
    [right + 2, level],
    [left - 2, level],
    [middle, above],
    [middle, below],
    ...d3.cross([right - 4, left + 4], [above + 2, below - 2]),
  ].map(([x, y]) => ({ x, y, width, height: LABEL_HEIGHT }));
}

/** @param {Placed[]} placed */
function spotsOf(placed) {
  /** @type {Placed[][]} */
  const spots = [];
  for (const one of d3.sort(placed, ({ point }) => (point.unbeaten ? 0 : 1))) {
    const shared = spots.find(([first]) => Math.hypot(first.x - one.x, first.y - one.y) < SAME_SPOT);
    if (shared) shared.push(one);
    else spots.push([one]);
  }
  return spots;
}

/**
 * Gives each spot its name, or else its number, or else nothing. Returns the points that got a number.
 * @param {Canvas} canvas
 * @param {Placed[]} placed
 * @param {Box} room
 */
function namePoints(canvas, placed, room) {
  /** @type {Box[]} */
  const taken = [];
  /** @type {(box: Box, spot: Placed[]) => boolean} */
  const fits = (box, spot) =>
    distanceTo(room, box) === 0 &&
    distanceTo(room, { x: box.x + box.width, y: box.y + box.height }) === 0 &&
    !taken.some((other) => overlap(box, other)) &&
    placed.every(
      (other) => spot.includes(other) || distanceTo(box, other) > distanceTo(box, spot[0]) + CLEAR_LEAD,
    );
  /** @type {(spot: Placed[], text: string) => boolean} */
  const write = (spot, text) => {
    const name = canvas
      .append("text")
      .attr("class", spot[0].point.unbeaten ? "point-name unbeaten" : "point-name")
      .attr("aria-hidden", true)
      .text(text);
    const box = boxesAround(spot[0], name.node()?.getComputedTextLength() ?? 0).find((box) =>
      fits(box, spot),
    );
    if (box) taken.push(box);
    if (box) name.attr("x", box.x).attr("y", box.y + 11);
    else name.remove();
    return box !== undefined;
  };
  return spotsOf(placed).flatMap((spot) => {
    if (write(spot, spot.map(({ point }) => point.label).join(", "))) return [];
    return write(spot, spot.map(({ number }) => `#${number}`).join(", ")) ? spot : [];
  });
}
