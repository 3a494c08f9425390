// @ts-check
// The page of `ctldsim run`: a list of scenarios, and the timeline of the chosen one.

/** @param {Played} played */
function outcomeBadge({ outcome, failed }) {
  const symbol = failed ? "✕" : outcome === "passed" ? "✓" : "–";
  return element("span", { class: `badge ${failed ? "failed" : outcome}` }, `${symbol} ${outcome}`);
}

/**
 * What the failed step asks about. If it names nothing, the job that changed last is the best guess.
 * @param {Timeline} timeline
 * @param {Failure} failure
 */
function failedSubject({ names, nodes, jobs }, { subject }) {
  const named = [...jobs, ...nodes].find((lane) => [lane.subject, names[lane.subject]].includes(subject));
  const newestFirst = jobs.filter((lane) => !lane.nested).reverse();
  return (named ?? d3.greatest(newestFirst, (lane) => lane.spans.at(-1)?.time ?? 0))?.subject;
}

/** @param {Played} played */
function scenarioParts(played) {
  const heading = [
    element("h2", {}, played.name, outcomeBadge(played), element("span", { class: "hint" }, played.file)),
    ...premisesOf(played.premises),
    descriptionOf(played.description),
    ...played.failures.map((failure) => failureBox(failure)),
  ];
  const timeline = played.timeline;
  if (!timeline) return heading;
  const failed = played.failures.find(({ time }) => time !== null);
  const subject = (failed && failedSubject(timeline, failed)) ?? firstSubject([timeline]);
  const cursor = new Cursor(timeline.end, timeline.end, subject);
  const chart = timelineChart(timeline, cursor, failureMarks(played.failures), failed ? ["failed"] : []);
  scrollChartsTogether([chart]);
  return [
    ...heading,
    element(
      "div",
      { class: "run" },
      element(
        "section",
        { class: "card" },
        timelineControls([timeline], [chart], cursor),
        chart,
        legend([timeline]),
        ...timelineNotes(timeline),
      ),
      element("div", { class: "answers" }, whyPanel(timeline, cursor)),
      storyPanel(timeline, cursor),
    ),
  ];
}

/**
 * The list is one stop of the Tab key, within which the arrow keys move. Failures come first.
 * @param {RunReport} report
 * @param {(played: Played) => void} show
 */
function scenarioList({ tally, scenarios }, show) {
  const entries = d3
    .sort(scenarios.entries(), ([, played]) => (played.failed ? 0 : 1))
    .map(([index, played]) => ({
      played,
      link: element("a", { href: `#${index + 1}`, title: played.file }, outcomeBadge(played), played.name),
    }));
  const visible = () => entries.map(({ link }) => link).filter((link) => !link.hidden);
  const placeTabStop = () => {
    const stop = visible().find((link) => link.ariaCurrent === "true") ?? visible()[0];
    for (const { link } of entries) link.tabIndex = link === stop ? 0 : -1;
  };

  const filter = element("input", {
    type: "search",
    placeholder: "Filter by name or file",
    "aria-label": "Filter the scenarios",
  });
  const nothingFound = element("p", { class: "hint", role: "status" });
  filter.addEventListener("input", () => {
    for (const { played, link } of entries) {
      link.hidden = !`${played.name} ${played.file} ${played.outcome}`
        .toLowerCase()
        .includes(filter.value.toLowerCase());
    }
    nothingFound.textContent = visible().length === 0 ? `No scenario matches “${filter.value}”.` : "";
    placeTabStop();
  });
  const list = element(
    "nav",
    { class: "card", "aria-label": "Scenarios" },
    element("h3", {}, tally),
    filter,
    nothingFound,
    element("div", {}, ...visible()),
  );
  list.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    visible()[
      visible().findIndex((link) => link === event.target) + (event.key === "ArrowUp" ? -1 : 1)
    ]?.focus();
  });

  const showChosen = () => {
    const chosen = entries.find(({ link }) => link.hash === location.hash) ?? entries[0];
    for (const entry of entries) entry.link.ariaCurrent = String(entry === chosen);
    placeTabStop();
    show(chosen.played);
  };
  addEventListener("hashchange", showChosen);
  showChosen();
  return list;
}

showReport((/** @type {RunReport} */ report) => {
  const article = element("article", {});
  /** @param {Played} played */
  const show = (played) => article.replaceChildren(...scenarioParts(played));
  if (report.scenarios.length > 1)
    return [element("div", { class: "several" }, scenarioList(report, show), article)];
  show(report.scenarios[0]);
  return [article];
});
