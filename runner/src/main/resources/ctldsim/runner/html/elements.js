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
 * @param {string} summary
 * @param {Node} content
 */
function folded(summary, content) {
  return element("details", {}, element("summary", { class: "hint" }, summary), content);
}

/**
 * The Slurm version, the overrides, and what the terminal warned of.
 * @param {Premises} premises
 */
function premisesOf({ slurm, overrides, notices }) {
  const facts = element(
    "ul",
    { class: "premises", "aria-label": "Version and overrides" },
    slurm && element("li", { class: "version" }, `Slurm ${slurm}`),
    ...overrides.map((option) => element("li", {}, element("code", {}, option))),
    overrides.length === 0 ? element("li", {}, "no overrides") : "",
  );
  const lines = d3
    .sort(notices, ({ level }) => (level === "WARNING" ? 0 : 1))
    .map(({ level, place, text }) =>
      element("p", {}, place && `${place}: `, element("strong", {}, `${level.toLowerCase()}: `), text),
    );
  if (lines.length > 1) facts.append(element("li", {}, `${lines.length} warnings or notes`));
  return lines.length === 0 ? [facts] : [facts, element("div", { class: "notices" }, ...lines)];
}

/**
 * A scenario's lines are broken for an editor, so only a blank line or a list breaks them here.
 * @param {string} text
 */
function descriptionOf(text) {
  const flowed = text.replace(/(?<=\S)\n(?![\s*-]|\d+\. )/g, " ");
  return text && element("p", { class: "description" }, flowed);
}

/**
 * Takes the list of the last events, with its heading, out of a failure's details.
 * @param {string[]} details
 */
function splitOffEvents(details) {
  const start = details.findIndex((line) => /^the last events.*:$/.test(line));
  if (start < 0) return { cause: details, heading: "", history: [] };
  const [history, hints] = [true, false].map((indented) =>
    details.slice(start + 1).filter((line) => line.startsWith(" ") === indented),
  );
  return { cause: [...details.slice(0, start), ...hints], heading: details[start].slice(0, -1), history };
}

/**
 * The events are folded away, so that they do not push the timeline out of sight.
 * @param {Failure} failure
 */
function failureBox(failure, side = "") {
  const { cause, heading, history } = splitOffEvents(failure.details);
  const blocks = [failure.source, cause].filter((lines) => lines.length > 0);
  const place = [side, failure.place].filter((part) => part).join(" · ");
  return element(
    "div",
    { class: "failure" },
    element("p", {}, element("strong", {}, `✕ ${place}`), ` ${failure.summary}`),
    ...blocks.map((lines) => element("pre", {}, lines.join("\n"))),
    heading && folded(heading, element("pre", {}, history.join("\n"))),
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
