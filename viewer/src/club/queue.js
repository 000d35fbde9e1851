import { ticketFrom } from "../model/guest.js";
import { button, byId, make, onChange, write } from "../panels/dom.js";
import { isolated } from "../words/names.js";
import { personRow } from "./parts.js";
/** @import { Place } from "../model/guest.js" */
/** @import { Phrase } from "../panels/labels.js" */
/** @import { Queue } from "../protocol/club.js" */
/** @import { Voice } from "../words/voice.js" */
/** @import { Surroundings } from "./parts.js" */

/** @type {Record<Place["kind"], [phrase: Phrase | null, tone: "" | "pending" | "good" | "bad"]>} */
const sayings = {
  out: [null, ""],
  sending: ["sending", "pending"],
  asked: ["asked", "pending"],
  waiting: ["placeInQueue", "good"],
  next: ["youAreNext", "good"],
  up: ["youAreUp", "good"],
  playing: ["youPlay", "good"],
  holding: ["youHold", "good"],
  declined: ["declined", "bad"],
  lapsed: ["lapsed", "bad"],
  closed: ["closed", "bad"],
  full: ["full", "bad"],
  unanswered: ["unanswered", "bad"],
  "bad-name": ["badName", "bad"],
  "too-long": ["tooLong", "bad"],
  "too-often": ["tooOften", "bad"],
};

const field = /** @type {HTMLInputElement} */ (byId("join-name"));

/** Winner stays: who is at the table, who waits, and this phone's own place or its way to ask for one. */
export class QueuePage {
  #around;
  #showLine = onChange(this.#showPeople.bind(this));

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
    field.value = around.guest.name;
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      around.guest.ask(field.value, ticketFrom(crypto.getRandomValues(new Uint8Array(12))));
      field.blur();
      around.changed();
    };
  }

  /**
   * @param {Voice} voice
   * @param {Queue | undefined} queue
   * @param {Place} place
   */
  show(voice, queue, { kind, index = 0 }) {
    this.#showLine(voice, queue, this.#around.guest.name);
    const [phrase, tone] = sayings[kind];
    const outside = tone === "" || tone === "bad";
    write("place", phrase ? voice.say(phrase, index - 1) : "");
    byId("place").className = tone;
    const taken = !outside && queue?.joinable === true && this.#around.guest.foundTaken(queue);
    byId("join").hidden = !queue?.joinable || !(outside || taken);
    const waits = kind === "asked" || index > 1;
    const advice = taken ? "taken" : waits ? "keepOpenForTurn" : outside && !queue?.joinable ? "joinAtTable" : null;
    const note = queue ? advice : "loading";
    write("queue-note", note ? voice.say(note) : "");
  }

  /** @type {(voice: Voice, queue: Queue | undefined, guest: string) => void} */
  #showPeople(voice, queue) {
    const [table, waiting] = [byId("queue-table"), byId("queue-line")];
    if (!queue) return [table, waiting].forEach((place) => place.replaceChildren());
    const { title, line, playing, streak, best } = queue;
    const about = [voice.pick(title), voice.say(playing ? "underWay" : "betweenMatches")].join(" · ");
    const heading = make("div", "titles", make("h2", "", voice.say("winnerStays")), make("p", "", about));
    const wins = streak > 0 ? [make("b", "", voice.count(streak, "oneWin", "manyWins"))] : [];
    const seats = [this.#seat(voice, "holder", line[0]?.[0], wins), this.#seat(voice, "challenger", line[1]?.[0], [])];
    table.replaceChildren(heading, make("div", "bout", ...seats));

    const rows = line.slice(2).map(([name], index) => personRow(this.#around, { name, mark: String(index + 1) }));
    waiting.replaceChildren(
      make("h3", "", voice.say("waiting")),
      rows.length > 0 ? make("ol", "rows", ...rows) : make("p", "note", voice.say("nobodyWaits")),
      ...(best ? [make("p", "note", voice.say("bestStreak", isolated(best[0]), best[1]))] : []),
    );
  }

  /**
   * @param {Voice} voice
   * @param {"holder" | "challenger"} role
   * @param {string | undefined} name
   * @param {HTMLElement[]} extras
   */
  #seat(voice, role, name, extras) {
    const label = make("small", "", voice.say(role));
    if (name === undefined) return make("div", "banner vacant", label, make("span", "", voice.say("nobodyYet")));
    return button(`banner ${role}`, () => this.#around.openPerson(name), label, make("bdi", "", name), ...extras);
  }
}
