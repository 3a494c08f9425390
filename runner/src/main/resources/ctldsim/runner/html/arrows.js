// @ts-check
// Makes the lanes one stop of the Tab key, within which the arrow keys move.

/** @param {HTMLElement[]} rows each begins with its name, which the bars follow */
function moveByArrows(rows) {
  const grid = rows.map((row) => [...row.querySelectorAll("button")]);
  let stop = grid[0]?.[0];
  if (stop) stop.tabIndex = 0;

  grid.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      cell.addEventListener("focus", () => {
        stop.tabIndex = -1;
        stop = cell;
        stop.tabIndex = 0;
      });
      cell.addEventListener("keydown", (event) => {
        /** @param {HTMLButtonElement[]} others of another row */
        const beside = (others = cells) =>
          column === 0
            ? others[0]
            : (others.slice(1).findLast((bar) => bar.offsetLeft <= cell.offsetLeft) ??
              others[1] ??
              others[0]);
        /** @type {Record<string, (() => HTMLElement | undefined) | undefined>} */
        const targets = {
          ArrowLeft: () => cells[column - 1],
          ArrowRight: () => cells[column + 1],
          ArrowUp: () => beside(grid[row - 1]),
          ArrowDown: () => beside(grid[row + 1]),
          Home: () => cells[0],
          End: () => cells.at(-1),
        };
        const target = targets[event.key];
        if (!target || event.altKey || event.metaKey) return;
        event.preventDefault();
        target()?.focus({ preventScroll: true });
      });
    }),
  );
}
