import { chips } from "./chips.js";
import { byId, make } from "./dom.js";

/**
 * The line under the title, with the balls that are on and how the game stands; and what is being chosen among.
 * @param {import("../words/voice.js").Voice} voice
 * @param {import("../protocol/messages.js").State} state
 * @param {import("../drawing/families.js").Drawing | null} drawing
 * @param {string | undefined} nominated a ball, which is then the only one on
 */
export function showSituation(voice, { situation, on, choices = [] }, drawing, nominated) {
  const balls = on?.length ? [chips(drawing, nominated ? [nominated] : on)] : [];
  const words = voice.pick(situation) || (on?.length ? voice.say("ballOn") : "");
  byId("situation").hidden = !words;
  byId("situation").replaceChildren(...balls, make("span", "", words));
  byId("choices").replaceChildren(...choices.map((choice) => make("li", "", voice.pick(choice.words))));
}
