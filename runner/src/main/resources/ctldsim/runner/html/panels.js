// @ts-check
// The texts beside a timeline, which follow its cursor.

/**
 * Whether the page has what `why` said at this moment. An earlier answer would mislead.
 * @param {Timeline} timeline
 * @param {number} time
 */
function hasRepliesAt({ end, repliesStop }, time) {
  return time === end || time < Math.min(end, repliesStop ?? end);
}

/**
 * @param {Timeline} timeline
 * @param {Cursor} cursor
 */
function whyPanel(timeline, cursor, side = "") {
  const title = element("h3", {});
  const body = element("div", { "aria-live": "polite" });
  /** @type {Reply | string} */
  let shown = "";
  cursor.follow(() => {
    const { subject, time } = cursor;
    const reply = hasRepliesAt(timeline, time)
      ? (latest(timeline.replies[subject] ?? [], time) ?? "Nothing is known of it at this time.")
      : `The page has no answer for this moment. It has one for the end, at ${clock(timeline.end)}.`;
    title.replaceChildren(
      side,
      element("code", {}, `why ${timeline.names[subject] ?? subject}`),
      element("span", { class: "hint" }, `at ${clock(time)}`),
    );
    if (reply !== shown)
      body.replaceChildren(
        ...(typeof reply === "string" ? [element("p", { class: "hint" }, reply)] : replyParts(reply)),
      );
    shown = reply;
  });
  return element("section", { class: "card why", tabindex: 0 }, title, body);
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
    { class: `line ${kind}`, "data-time": said.time },
    element("time", {}, clock(said.time)),
    element("span", {}, said.text),
  );
}

/**
 * The steps and the controller's log. What is still to come is faint.
 * @param {Timeline} timeline
 * @param {Cursor} cursor
 */
function storyPanel(timeline, cursor, side = "") {
  const lines = timeline.story.map((line) => ({ time: line.time, row: timedLine(line, line.kind) }));
  const list = element(
    "div",
    { class: "story", tabindex: 0, role: "group", "aria-label": "The story" },
    ...lines.map(({ row }) => row),
  );
  const scrollToCursor = () => {
    const row = latest(lines, cursor.time)?.row;
    scrollAlone(list, "scrollTop", (row?.offsetTop ?? 0) - list.clientHeight * 0.7);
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
  return card(side ? `${side}: steps and log` : "Steps and log", list);
}

/**
 * Where one story shows the second that is at the top of the other, and as far into that second.
 * @param {HTMLElement} leader
 * @param {HTMLElement} follower
 */
function sameMomentOfStory(leader, follower) {
  const top = partsOf([leader], ".line").findLast((line) => line.offsetTop <= leader.scrollTop);
  const time = Number(top?.dataset.time ?? 0);
  /** @type {(story: HTMLElement, from: number) => number} */
  const startOf = (story, from) =>
    partsOf([story], ".line").find((line) => Number(line.dataset.time) >= from)?.offsetTop ??
    story.scrollHeight;
  /** @param {HTMLElement} story */
  const secondIn = (story) => [startOf(story, time), startOf(story, time + 1)];
  return d3.scaleLinear(secondIn(leader), secondIn(follower))(leader.scrollTop);
}

/** @param {Timeline} timeline */
function timelineNotes(timeline) {
  return timeline.notes.map((note) => element("p", { class: "hint note" }, note));
}
