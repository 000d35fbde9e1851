// Names may be too long for their place, and alike but for one letter. These shorten them and keep them apart.

const segmenter = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/** @type {(text: string) => string[]} what a reader takes for letters, so that no accent or emoji is cut in two */
const lettersOf = (text) =>
  // Before the combining accents, a letter is one code point, and the slow segmenter has nothing to add.
  segmenter && /[^ -˿…]/.test(text) ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];

/** @type {(name: string) => string} */
const keyOf = (name) => name.normalize().toUpperCase().replaceAll("’", "'");
/** @type {(one: string, other: string) => boolean} in any letter case, as on the table */
export const sameName = (one, other) => keyOf(one) === keyOf(other);
/** @type {(text: string) => string} for searching, with no accents either */
export const plain = (text) => keyOf(text).normalize("NFKD").replace(/\p{M}/gu, "");
/** @type {(name: string) => string} so that one written from the right does not reorder the sentence round it */
export const isolated = (name) => `\u2068${name}\u2069`;

/**
 * @param {import("./voice.js").Voice} voice
 * @param {import("../protocol/messages.js").State} state
 */
export const namesOf = (voice, state) => state.players.map((_, index) => voice.name(state, index));

/**
 * The places of a name's letters, from the one most worth keeping: its first, those where it first differs from each
 * other name, and then those nearest to these.
 * @param {string[]} name
 * @param {string[][]} others
 */
function byWorth(name, others) {
  const marks = others.map((other) => {
    const place = name.findIndex((letter, index) => letter !== other[index]);
    return place < 0 ? name.length - 1 : place;
  });
  // The beginning gets two letters for each that a mark gets on either side.
  const costs = name.map((_, place) => Math.min(place, ...marks.map((mark) => 0.5 + 2 * Math.abs(place - mark))));
  return name.map((_, place) => place).sort((one, other) => costs[one] - costs[other]);
}

/** @type {(name: string[], kept: number[]) => string} */
const elided = (name, kept) =>
  name
    .map((letter, place) => (kept.includes(place) ? letter : "…"))
    .join("")
    .replace(/\s*…[\s…]*/g, "…");

/**
 * @param {string[]} name
 * @param {number[]} places by worth
 * @param {(text: string) => boolean} fits
 * @param {string} ending
 */
function longestThatFits(name, places, fits, ending) {
  /** @param {number} count */
  const keeping = (count) => elided(name, places.slice(0, count)) + ending;
  let [least, most] = [1, name.length];
  if (fits(keeping(most))) return keeping(most);
  while (most - least > 1) {
    const count = (least + most) >> 1;
    if (fits(keeping(count))) least = count;
    else most = count;
  }
  // The seat tells more than the ellipsis does, if there is room for only one of them.
  return ending && !fits(keeping(least)) ? name[places[0]] + ending : keeping(least);
}

/**
 * Each name whole if it fits, and otherwise as much as does. Those that would still look the same end in their seat.
 * @param {string[]} names by seat
 * @param {(text: string, seat: number) => boolean} fits
 */
export function shortened(names, fits) {
  const spelt = names.map(lettersOf);
  /** @type {(seat: number, ending: string) => string} */
  const fitted = (seat, ending) => {
    const others = spelt.filter((_, other) => names[other] !== names[seat]);
    return longestThatFits(spelt[seat], byWorth(spelt[seat], others), (text) => fits(text, seat), ending);
  };
  const short = names.map((_, seat) => fitted(seat, ""));
  return short.map((text, seat) => {
    const confused = short.some((each, other) => each === text && names[other] !== names[seat]);
    return confused ? fitted(seat, String(seat + 1)) : text;
  });
}

/**
 * The same names, of at most that many letters.
 * @param {string[]} names
 * @param {number} most
 */
export const cutTo = (names, most) => shortened(names, (text) => lettersOf(text).length <= most);

/**
 * A sentence of the table's, with short names in place of the whole ones.
 * @param {string} sentence
 * @param {string[]} names
 * @param {string[]} short
 */
export function withNames(sentence, names, short) {
  // The longest first, as one name may begin another.
  const patterns = names
    .filter(Boolean)
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (patterns.length === 0) return sentence;
  return sentence.replace(new RegExp(patterns.join("|"), "g"), (name) => short[names.indexOf(name)]);
}
