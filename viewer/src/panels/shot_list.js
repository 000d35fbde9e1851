import { shotScene } from "../drawing/shot_scene.js";
import { Stage } from "../drawing/stage.js";
import { shotTitle } from "./caption.js";
import { pocketed } from "./chips.js";
import { button, byId, make, write } from "./dom.js";
import { strokeInWords, tipMark } from "./stroke.js";
/** @import { Drawing } from "../drawing/families.js" */
/** @import { Shot } from "../model/game.js" */
/** @import { Voice } from "../words/voice.js" */

/** @type {WeakMap<Shot, {voice: Voice, row: HTMLElement}>} */
const rows = new WeakMap();
/** @type {WeakMap<Element, () => Node[]>} */
const painters = new WeakMap();

/** A game may have thousands of shots, so only the rows in or near sight hold their pictures. */
const sight = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries)
      target.replaceChildren(...((isIntersecting && painters.get(target)?.()) || []));
  },
  { root: byId("shot-list"), rootMargin: "300px" },
);

/** @type {(classes: string, paint: () => Node[]) => HTMLElement} */
function paintedInSight(classes, paint) {
  const place = make("span", classes);
  painters.set(place, paint);
  sight.observe(place);
  return place;
}

/**
 * A small table with the shot's paths on it.
 * @param {Drawing} drawing
 * @param {Shot} shot
 */
function sketchOf(drawing, shot) {
  const [table, bodies] = [document.createElement("canvas"), document.createElement("canvas")];
  new Stage(drawing, { table, bodies, width: 232, height: 128 }, { map: false }).show(shotScene(shot), 0);
  return [table, bodies];
}

/**
 * @param {Voice} voice
 * @param {Drawing} drawing
 * @param {Shot} shot
 * @param {(shot: Shot) => void} replay
 */
function rowOf(voice, drawing, shot, replay) {
  const made = rows.get(shot);
  if (made?.voice === voice) return made.row;
  const words = make(
    "span",
    "words",
    make("strong", "", shotTitle(voice, shot)),
    make("span", shot.after.foul ? "foul" : "", voice.pick(shot.after.said)),
    ...pocketed(voice, drawing, shot.after, shot.paths.gone),
    make(
      "small",
      "",
      paintedInSight("mark", () => tipMark(voice, drawing, shot.strike)),
      strokeInWords(voice, shot.strike),
    ),
  );
  const sketch = paintedInSight("sketch", () => sketchOf(drawing, shot));
  const key = button("", () => replay(shot), sketch, words);
  const row = make("li", "", key);
  rows.set(shot, { voice, row });
  return row;
}

/**
 * The shots, newest first. The list is made only while its sheet is open.
 * @param {Voice} voice
 * @param {Shot[]} shots
 * @param {number} missing how many more are on their way
 * @param {Drawing | null} drawing
 * @param {boolean} open
 * @param {(shot: Shot) => void} replay
 */
export function showShots(voice, shots, missing, drawing, open, replay) {
  write("shot-count", String(shots.length));
  byId("replay-last").toggleAttribute("disabled", shots.length === 0);
  write("no-shots", missing > 0 ? voice.say("fetching", missing) : shots.length > 0 ? "" : voice.say("noShots"));
  if (!open || !drawing) return;
  const list = byId("shot-list");
  const wanted = shots.map((shot) => rowOf(voice, drawing, shot, replay)).reverse();
  // Rows that stay are left alone, so that a shot that arrives moves nothing under a finger.
  const staying = new Set(wanted);
  for (const row of [...list.children]) if (!staying.has(/** @type {HTMLElement} */ (row))) row.remove();
  let next = list.firstElementChild;
  for (const row of wanted) {
    if (row === next) next = row.nextElementSibling;
    else list.insertBefore(row, next);
  }
}
