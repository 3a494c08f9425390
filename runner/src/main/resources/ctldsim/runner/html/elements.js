// @ts-check
// Builds elements. Text only ever becomes text nodes, so nothing that a user wrote can be markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {(Node | string)[]} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {string} name for those who cannot see the text
 * @param {() => void} action
 */
function button(text, name, action) {
  const made = element("button", { type: "button", class: "control", "aria-label": name, title: name }, text);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {string} title
 * @param {(Node | string)[]} children
 */
function card(title, ...children) {
  return element("section", { class: "card" }, element("h3", {}, title), ...children);
}

/** @param {string[]} items */
function bullets(items) {
  return element("ul", {}, ...items.map((item) => element("li", {}, item)));
}

/**
 * @param {Table} table
 * @param {"figures" | "words"} kind
 */
function tableOf(table, kind) {
  const head = element("tr", {}, ...table.columns.map((name) => element("th", { scope: "col" }, name)));
  const body = element("tbody", {});
  for (const { cells, marked } of table.rows) {
    const row = cells.map((cell, index) =>
      index === 0 ? element("th", { scope: "row" }, cell) : element("td", {}, cell),
    );
    body.append(element("tr", { class: marked ? "marked" : "" }, ...row));
  }
  return element(
    "div",
    { class: "table", tabindex: 0 },
    element("table", { class: kind }, element("thead", {}, head), body),
  );
}

/** @param {Failure} failure */
function failureBox(failure) {
  const blocks = [failure.source, failure.details].filter((lines) => lines.length > 0);
  return element(
    "div",
    { class: "failure" },
    element("p", {}, element("strong", {}, `✕ ${failure.place}`), ` ${failure.summary}`),
    ...blocks.map((lines) => element("pre", {}, lines.join("\n"))),
  );
}

/**
 * Reads the page's data, and shows what `view` makes of it.
 * @template Report
 * @param {(report: Report) => (Node | string)[]} view
 */
function showReport(view) {
  const root = document.documentElement;
  const theme = button("◐ Theme", "Switch between the light and the dark theme", () => {
    root.style.colorScheme = isDark() ? "light" : "dark";
  });
  const isDark = () =>
    root.style.colorScheme
      ? root.style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
  document.querySelector("header")?.append(theme);
  document
    .querySelector("main")
    ?.append(...view(JSON.parse(document.getElementById("report")?.textContent ?? "")));
}
