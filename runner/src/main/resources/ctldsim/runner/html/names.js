// @ts-check
// Node names that are cut, where they must be, in the parts that they share with others.

/** So many characters are kept from where two names part. */
const TELLING_LENGTH = 4;

/**
 * The places in `name` that tell it from the `others`. A number is kept whole.
 * @param {string} name
 * @param {string[]} others
 */
function tellingPlaces(name, others) {
  /** @type {Set<number>} */
  const places = new Set();
  const partings = others.map((other) =>
    name.split("").findIndex((letter, place) => letter !== other[place]),
  );
  for (const parting of [...partings.filter((place) => place >= 0), name.length - 1]) {
    const digitsBefore = /\d/.test(name[parting])
      ? (/\d*$/.exec(name.slice(0, parting))?.[0].length ?? 0)
      : 0;
    const after = new RegExp(`^(\\d+|.[a-z]{0,${TELLING_LENGTH - 1}})`, "i").exec(name.slice(parting));
    d3.range(parting - digitsBefore, parting + (after?.[0].length ?? 1)).forEach((place) =>
      places.add(place),
    );
  }
  return places;
}

/**
 * The name in parts, of which only the `shared` ones shrink.
 * @param {string} name
 * @param {string[]} others
 */
function nameParts(name, others) {
  const telling = tellingPlaces(name, others);
  const starts = d3
    .range(name.length)
    .filter((place) => place === 0 || telling.has(place) !== telling.has(place - 1));
  return starts.map((start, index) => {
    const text = name.slice(start, starts[index + 1]);
    return element("span", { class: telling.has(start) || text.length <= 2 ? "telling" : "shared" }, text);
  });
}

/**
 * A job's id is kept, and its name is cut.
 * @param {string} label such as "job 1_3 · train"
 */
function jobNameParts(label) {
  const [, kind, id, name] = /^(\S+ )(\S+)(.*)$/s.exec(label) ?? ["", "", label, ""];
  return [
    element("span", { class: "telling" }, kind + id),
    ...(name ? [element("span", { class: "shared" }, name)] : []),
  ];
}
