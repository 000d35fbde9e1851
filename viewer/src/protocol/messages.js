// The messages of docs/reference/protocol.md, as far as the viewer reads them.

import { byName, fields, list, maybe, number, object, text, words } from "./checks.js";
import { noticeShape, pageShape } from "./club.js";
/** @import { Notice, Page } from "./club.js" */

/** @typedef {Record<string, string>} Words by language code */
/** @typedef {[number, number]} Point in mm */
/** @typedef {number[]} Leg start, and then x, y, vx, vy, ax, ay as far as they are needed */
/** @typedef {[colour: string, marking: string, number?: number]} Look */
/**
 * @typedef {object} Table
 * @property {number} length
 * @property {number} width
 * @property {number} ball_radius
 * @property {string} cloth
 * @property {number} cushion_width
 * @property {number[][]} cushions
 * @property {number[][]} [edges] the cushions exactly, where their jaws are rounded
 * @property {number[][]} [lines]
 * @property {{pos: Point, radius: number}[]} pockets
 * @property {number[]} spots
 * @property {number[]} sights
 */
/** @typedef {{type: "hello", seq: number, id?: string, title?: Words, table?: Table, looks?: Record<string, Look>}} Hello */
/**
 * @typedef {object} Side
 * @property {number[]} players
 * @property {Words} [standing]
 * @property {string[]} [balls]
 * @property {number} [lives]
 * @property {number} [racks]
 * @property {number} [race_to]
 * @property {number} [points]
 * @property {number} [target]
 * @property {string} [colour]
 */
/** @typedef {{words?: Words}} Choice */
/** @typedef {{title?: Words, colour?: string | null, rows: {id?: string, words?: Words, marked?: boolean}[]}} Board */
/**
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} seq
 * @property {string | null} game
 * @property {{name: string, named?: boolean, label?: Words}[]} players
 * @property {number} turn
 * @property {{id: string, pos: Point}[]} balls
 * @property {number} shots
 * @property {string} [shot] the id of the last of them
 * @property {number} [first_shot] the number of the oldest that the table can tell again
 * @property {Side[]} [sides]
 * @property {number[]} [score]
 * @property {number | "draw" | null} [winner]
 * @property {Words} [situation]
 * @property {string[]} [on]
 * @property {Choice[]} [choices]
 * @property {Words} [said]
 * @property {boolean} [foul]
 * @property {Words} [result]
 * @property {number} [last_speed]
 * @property {Board} [board]
 */
/** @typedef {{type: "aim", seq: number, lines: number[][], ghost?: Point, nominated?: string}} Aim */
/**
 * @typedef {object} Strike
 * @property {"strike"} type
 * @property {number} seq
 * @property {string} [shot] its id
 * @property {string} ball
 * @property {number} speed
 * @property {number} [azimuth]
 * @property {number} [elevation]
 * @property {number} [side]
 * @property {number} [height]
 * @property {string} [handle]
 * @property {number} [angle]
 */
/** @typedef {{hops?: Record<string, number[][]>, spins?: Record<string, number[][]>}} Flourishes by body */
/** @typedef {{paths: Record<string, Leg[]>} & Flourishes} Motion */
/** @typedef {{type: "frame", seq: number, t: number, until?: number} & Motion} Frame */
/** @typedef {{type: "part" | "club-part", seq: number, n: number, text: string, last?: boolean}} Part of a line */
/**
 * @typedef {object} PastShot
 * @property {"shot"} type
 * @property {number} seq
 * @property {string} game
 * @property {string} id
 * @property {string} [follows]
 * @property {{strike: Strike, before: State, after: State} & Motion} [replay]
 */
/** @typedef {{from: number, count: number}} Wish for so many shots, from that one backwards */
/** @typedef {Hello | State | Aim | Strike | Frame | {type: "ruling" | "beat", seq: number}} Live */
/** @typedef {Live | Part | PastShot | Notice | Page} Message */

export const protocolVersion = 1;

/** @typedef {import("./checks.js").Check} Check */

const numbers = list(number);
/** @type {Check} */
const point = (value) => numbers(value) && value.length === 2;
/** @type {(...lengths: number[]) => Check} */
const stretches = (...lengths) => byName(list((value) => numbers(value) && lengths.includes(value.length)));
const motion = { paths: stretches(1, 3, 5, 7), hops: maybe(stretches(3, 4)), spins: maybe(stretches(5, 8)) };
const board = fields({
  title: words,
  colour: maybe((value) => value === null || text(value)),
  rows: list(fields({ id: maybe(text), words })),
});

const side = fields({
  players: numbers,
  standing: words,
  balls: maybe(list(text)),
  lives: maybe(number),
  race_to: maybe(number),
  target: maybe(number),
  colour: maybe((value) => text(value) && /^#[0-9a-f]{6}$/i.test(value)),
});

const shapes = new Map([
  ["hello", fields({ id: maybe(text), title: words, looks: maybe(byName(Array.isArray)) })],
  [
    "state",
    fields({
      players: list(fields({ name: text, label: words })),
      turn: number,
      balls: list(fields({ id: text, pos: point })),
      shots: Number.isSafeInteger,
      shot: maybe(text),
      first_shot: maybe(number),
      sides: maybe(list(side)),
      situation: words,
      on: maybe(list(text)),
      choices: maybe(list(fields({ words }))),
      score: maybe(numbers),
      said: words,
      result: words,
      last_speed: maybe(number),
      board: maybe(board),
    }),
  ],
  ["aim", fields({ lines: list(numbers), ghost: maybe(point), nominated: maybe(text) })],
  ["strike", fields({ shot: maybe(text), ball: text, speed: number })],
  ["frame", fields({ t: number, until: maybe(number), ...motion })],
  ["part", fields({ n: number, text })],
  ["shot", fields({ game: text, id: text, follows: maybe(text) })],
  ["club-part", fields({ n: number, text })],
  ["club", noticeShape],
  ["page", pageShape],
]);

/** @type {(target: any, patch: any) => any} by the rules of a JSON merge patch, RFC 7396 */
function patched(target, patch) {
  if (!object(patch) || Array.isArray(patch)) return patch;
  const members = new Map(object(target) && !Array.isArray(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) members.delete(key);
    else members.set(key, patched(members.get(key), value));
  }
  return Object.fromEntries(members);
}

/**
 * A `shot`, with its strike and its states as they would have come live.
 * @param {any} message
 * @returns {PastShot | "junk"}
 */
function unpacked({ type, seq, game, id, follows, strike, before, after, paths, hops, spins }) {
  if (strike === undefined) return { type, seq, game, id, follows };
  /** @type {(packed: any) => State} */
  const state = (packed) => ({
    ...packed,
    type: "state",
    seq,
    balls: Object.entries(packed?.balls ?? {}).map(([id, pos]) => ({ id, pos })),
  });
  const states = { before: state(patched(after, before)), after: state(after) };
  const replay = { strike: { ...strike, type: "strike", seq }, ...states, paths, hops, spins };
  const sound = fields(motion)(replay) && [replay.strike, replay.before, replay.after].every(fits);
  return sound ? { type, seq, game, id, follows, replay } : "junk";
}

/** @type {(message: {type: string}) => boolean} */
const fits = (message) => shapes.get(message.type)?.(message) ?? true;

/**
 * A type that is not known passes, for its `seq`.
 * @param {string} line
 * @returns {Message | "junk" | "other version"}
 */
export function parseMessage(line) {
  let message;
  try {
    message = JSON.parse(line);
  } catch {
    return "junk";
  }
  if (!fields({ v: number, seq: number, type: text })(message)) return "junk";
  if (message.v !== protocolVersion) return "other version";
  if (!fits(message)) return "junk";
  return message.type === "shot" ? unpacked(message) : message;
}

/**
 * @param {number[]} flat x, y, x, y and so on
 * @returns {Point[]}
 */
export function pairs(flat) {
  return Array.from({ length: Math.floor(flat.length / 2) }, (_, index) => [flat[2 * index], flat[2 * index + 1]]);
}
