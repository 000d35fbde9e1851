import { byId, write } from "../panels/dom.js";
import { isolated } from "../words/names.js";

const buzzMs = [400, 150, 400, 150, 800];
const buzzEveryMs = 5000;
/** A minute's worth. A phone that has been left on the bar should not rattle all night. */
const mostBuzzes = 12;

const sheet = /** @type {HTMLDialogElement} */ (byId("call"));

/** "You're up": over the whole screen, in the page's title, and by vibration, until it is answered. */
export class Call {
  #title = document.title;
  #ringing = false;
  #timer = 0;

  /** @param {() => void} answer */
  constructor(answer) {
    byId("call-answer").onclick = answer;
    sheet.onclose = () => this.#ringing && !sheet.open && answer(); // by the phone's own way back
  }

  /**
   * @param {import("../words/voice.js").Voice} voice
   * @param {[own: string, other: string] | null} names null while there is no call
   */
  show(voice, names) {
    const title = names ? `🎱 ${voice.say("youAreUp")}` : this.#title;
    if (document.title !== title) document.title = title;
    if (names) write("call-words", voice.say("callWords", ...names.map(isolated)));
    if (this.#ringing === (names !== null)) return;
    this.#ringing = names !== null;
    clearTimeout(this.#timer);
    if (this.#ringing) {
      sheet.showModal();
      this.#buzz(mostBuzzes);
    } else {
      sheet.close();
      navigator.vibrate?.(0);
    }
  }

  /**
   * A browser refuses while the page is hidden, and until it has been touched. Safari has no vibration at all.
   * @param {number} left
   */
  #buzz(left) {
    const felt = navigator.vibrate?.(buzzMs);
    if (felt !== undefined && left > 1) this.#timer = setTimeout(() => this.#buzz(felt ? left - 1 : left), buzzEveryMs);
  }
}
