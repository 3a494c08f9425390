// @ts-check
// Tables. One that is too wide for its place shows each row as a block, so nothing scrolls sideways.

/**
 * How much room a cell needs, by its longest line.
 * @param {string} cell
 */
function lengthClass(cell) {
  if (/.{23}/.test(cell)) return "long";
  return /.{14}/.test(cell) ? "wide" : "";
}

/**
 * @param {Table} table
 * @param {"figures" | "words"} kind
 */
function tableOf({ columns, rows }, kind) {
  const head = element("tr", {}, ...columns.map((name) => element("th", { scope: "col" }, name)));
  const body = element("tbody", {});
  for (const { cells, marked } of rows) {
    const row = cells.map((cell, index) => {
      const attributes = { "data-column": columns[index], class: lengthClass(cell) };
      return index === 0
        ? element("th", { ...attributes, scope: "row" }, cell)
        : element("td", attributes, cell);
    });
    body.append(element("tr", { class: marked ? "marked" : "" }, ...row));
  }
  const box = element(
    "div",
    { class: "table", tabindex: 0 },
    element("table", { class: kind }, element("thead", {}, head), body),
  );
  // Stacking changes the table's own size, so the width is taken from an element without height.
  const width = element("div", {});
  new ResizeObserver(() => {
    box.classList.remove("stacked");
    box.classList.toggle("stacked", box.scrollWidth > box.clientWidth);
  }).observe(width);
  return element("div", {}, width, box);
}

/**
 * A card for each of the tables of `--by`.
 * @param {Table[]} tables
 */
function groupCards(tables) {
  return tables.map((table) =>
    card(
      `By ${table.columns[0].replace(/^.[a-z]+$/, (word) => word.toLowerCase())}`,
      tableOf(table, "figures"),
    ),
  );
}
