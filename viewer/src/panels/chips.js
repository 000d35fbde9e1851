import { canvasOf, penOf } from "../drawing/pen.js";
import { bodySprite } from "../drawing/sprites.js";
import { labelled, make } from "./dom.js";
/** @import { Drawing } from "../drawing/families.js" */

/** @type {WeakMap<Drawing, Map<string, HTMLCanvasElement>>} shading a ball is slow, and copying one is not */
const painted = new WeakMap();

/** @type {(drawing: Drawing, id: string) => HTMLCanvasElement} */
function chipOf(drawing, id) {
  // The style sizes it. This is the largest that the scoreboard has it.
  const radius = Math.ceil((Math.max(screen.width, screen.height) / 64) * devicePixelRatio);
  const known = painted.get(drawing) ?? new Map();
  const sprite = known.get(id) ?? bodySprite(drawing, id, radius);
  painted.set(drawing, known.set(id, sprite));
  const chip = canvasOf(sprite.width, sprite.height);
  penOf(chip).drawImage(sprite, 0, 0);
  return chip;
}

/**
 * A row of small balls.
 * @param {Drawing | null} drawing
 * @param {string[]} ids
 */
export function chips(drawing, ids) {
  const sprites = drawing ? ids.map((id) => chipOf(drawing, id)) : [];
  return labelled(make("span", "chips", ...sprites), ids.join(", "));
}

/**
 * The balls that a shot pocketed. After a foul they may have left the table, which the ruling says.
 * @param {import("../words/voice.js").Voice} voice
 * @param {Drawing | null} drawing
 * @param {import("../protocol/messages.js").State} after
 * @param {string[]} gone
 * @returns {HTMLElement[]}
 */
export function pocketed(voice, drawing, after, gone) {
  if (after.foul || gone.length === 0 || drawing?.countsGone === false) return [];
  const label = voice.pick(drawing?.gone) || voice.say("pocketed");
  return [make("span", "pocketed", label, chips(drawing, gone))];
}
