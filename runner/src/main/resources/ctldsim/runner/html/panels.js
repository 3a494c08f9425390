// @ts-check
// The texts below a timeline, which follow its cursor.

/**
 * @param {Timeline} timeline
 * @param {Cursor} cursor
 */
function whyPanel(timeline, cursor) {
  const title = element("h3", {});
  const body = element("div", { "aria-live": "polite" });
  /** @type {Reply | undefined | null} */
  let shown = null;
  cursor.follow(() => {
    const reply = latest(timeline.replies[cursor.subject] ?? [], cursor.time);
    title.replaceChildren(
      element("code", {}, `why ${cursor.subject}`),
      reply ? element("span", { class: "hint" }, `as of ${clock(reply.time)}`) : "",
    );
    if (reply !== shown)
      body.replaceChildren(
        ...(reply
          ? replyParts(reply)
          : [element("p", { class: "hint" }, "Nothing is known of it at this time.")]),
      );
    shown = reply;
  });
  return element("section", { class: "card why" }, title, body);
}

/** @param {Reply} reply */
function replyParts(reply) {
  return [
    element("p", { class: "headline" }, reply.headline),
    ...reply.sentences.map((sentence) => element("p", {}, sentence)),
    element("div", { class: "causes" }, ...reply.causes.map((cause) => timedLine(cause, ""))),
  ];
}

/**
 * @param {Said} said
 * @param {string} kind
 */
function timedLine(said, kind) {
  return element(
    "div",
    { class: `line ${kind}` },
    element("time", {}, clock(said.time)),
    element("span", {}, said.text),
  );
}

/**
 * The steps and the controller's log. What is still to come is faint.
 * @param {Timeline} timeline
 * @param {Cursor} cursor
 */
function storyPanel(timeline, cursor) {
  const lines = timeline.story.map((line) => ({ time: line.time, row: timedLine(line, line.kind) }));
  const list = element(
    "div",
    { class: "story", tabindex: 0, role: "group", "aria-label": "The story" },
    ...lines.map(({ row }) => row),
  );
  const scrollToCursor = () => {
    const row = latest(lines, cursor.time)?.row;
    list.scrollTop = (row?.offsetTop ?? 0) - list.clientHeight * 0.7;
  };
  for (const { time, row } of lines) row.addEventListener("click", () => cursor.move(time));
  cursor.follow(() => {
    const last = latest(lines, cursor.time)?.time;
    for (const { time, row } of lines) {
      row.classList.toggle("present", time === last);
      row.classList.toggle("future", time > cursor.time);
    }
    scrollToCursor();
  });
  requestAnimationFrame(scrollToCursor);
  return card("Steps and log", list);
}

/** @param {Timeline} timeline */
function timelineNotes(timeline) {
  return timeline.notes.map((note) => element("p", { class: "hint note" }, note));
}
