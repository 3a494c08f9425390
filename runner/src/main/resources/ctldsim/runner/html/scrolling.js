// @ts-check
// Parts of a page that scroll as one.

/** @typedef {"scrollLeft" | "scrollTop"} Direction */

/**
 * Where each part was when it last led or followed. A part that is still there has nothing to pass on.
 * @type {Record<Direction, WeakMap<HTMLElement, number>>}
 */
const KNOWN_POSITIONS = { scrollLeft: new WeakMap(), scrollTop: new WeakMap() };

/**
 * Scrolls `part`, and not those that scroll together with it.
 * @param {HTMLElement} part
 * @param {Direction} direction
 * @param {number} position
 */
function scrollAlone(part, direction, position) {
  part[direction] = position;
  KNOWN_POSITIONS[direction].set(part, part[direction]);
}

/**
 * @param {HTMLElement[]} parts
 * @param {Direction} direction
 * @param {(leader: HTMLElement, follower: HTMLElement) => number} position where a follower belongs
 */
function scrollTogether(parts, direction, position = (leader) => leader[direction]) {
  for (const leader of parts) {
    leader.addEventListener("scroll", () => {
      if (leader[direction] === (KNOWN_POSITIONS[direction].get(leader) ?? 0)) return;
      KNOWN_POSITIONS[direction].set(leader, leader[direction]);
      for (const part of parts) if (part !== leader) scrollAlone(part, direction, position(leader, part));
    });
  }
}

/**
 * @param {HTMLElement[]} roots
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function partsOf(roots, selector) {
  return roots.flatMap((root) => [
    .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
  ]);
}

// A browser leaves the focus under whatever sticks to an edge, such as the lanes' names.
addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && target.matches(":is(a, button):focus-visible"))
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
});
