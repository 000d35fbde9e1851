import { tipDiagram, tipOf } from "../drawing/tip.js";
import { byId, labelled, write } from "./dom.js";
/** @import { Drawing } from "../drawing/families.js" */
/** @import { Strike } from "../protocol/messages.js" */
/** @import { Voice } from "../words/voice.js" */

/**
 * Where the tip met the ball, or nothing in a game with no cue.
 * @param {Voice} voice
 * @param {Strike} strike
 */
function tipInWords(voice, strike) {
  const tip = tipOf(strike);
  if (!tip) return "";
  const spin = [tip.height, tip.side].flatMap((each) => (each ? [voice.say(each)] : []));
  const raised = tip.raised ? [voice.say("raised", tip.raised)] : [];
  return [...(spin.length > 0 ? spin : [voice.say("centre")]), ...raised].join(", ");
}

/** @type {(voice: Voice, strike: Strike) => string} */
export const strokeInWords = (voice, strike) =>
  [voice.speed(strike.speed), tipInWords(voice, strike)].filter(Boolean).join(" · ");

/**
 * The cue ball with the tip's mark on it, if there is one.
 * @param {Voice} voice
 * @param {Drawing | null} drawing
 * @param {Strike | null | undefined} strike
 * @returns {HTMLElement[]}
 */
export function tipMark(voice, drawing, strike) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const mark = drawing && strike && tipDiagram(drawing, strike, 1.75 * rem);
  return mark ? [labelled(mark, tipInWords(voice, strike))] : [];
}

/**
 * How the stroke on show, or else the last one, was played.
 * @param {Voice} voice
 * @param {Drawing | null} drawing
 * @param {Strike | null | undefined} strike
 * @param {number | undefined} lastSpeed from the state, for a phone that has not had that strike
 */
export function showStroke(voice, drawing, strike, lastSpeed) {
  const speed = strike?.speed ?? lastSpeed;
  byId("stroke").classList.toggle("none", speed === undefined);
  byId("live-tip").replaceChildren(...tipMark(voice, drawing, strike));
  write("speed", speed === undefined ? "" : voice.speed(speed));
}
