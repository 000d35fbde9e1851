// An event's matches as cards: in a bracket, or round by round.

import { canvasOf, penOf } from "../drawing/pen.js";
import { layOut, matchOf } from "../model/bracket.js";
import { make } from "../panels/dom.js";
import { shortened } from "../words/names.js";
/** @import { Cell, Match, Side } from "../model/bracket.js" */
/** @import { Event, Round } from "../protocol/club.js" */
/** @import { Voice } from "../words/voice.js" */

/** In rem, as in style/club/event.css: what a card leaves for a name, and the name's type. */
const [nameWidth, nameSize] = [6.75, 0.875];

/**
 * Every card has the same room, so each name is shortened once and reads the same throughout.
 * @param {string[]} names
 */
function fitted(names) {
  const { fontSize, fontFamily } = getComputedStyle(document.documentElement);
  const pen = penOf(canvasOf(1, 1));
  pen.font = `700 ${nameSize * parseFloat(fontSize)}px ${fontFamily}`;
  return shortened(names, (text) => pen.measureText(text).width <= nameWidth * parseFloat(fontSize));
}

/** @type {(cell: Cell, feeder: Cell) => HTMLElement} */
function joining(cell, feeder) {
  const line = make("i", feeder.row < cell.row ? "link down" : feeder.row > cell.row ? "link up" : "link");
  line.classList.toggle(
    "taken",
    feeder.match.sides.some(({ won }) => won),
  );
  const [top, span] = [Math.min(feeder.row, cell.row), Math.abs(feeder.row - cell.row)];
  return placed(line, { column: feeder.column, row: top, span, reach: cell.column - feeder.column });
}

/** @type {(element: HTMLElement, figures: Record<string, number>) => HTMLElement} */
function placed(element, figures) {
  for (const [name, value] of Object.entries(figures)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

export class Cards {
  #voice;
  #event;
  #names;
  #short;
  #mine;

  /**
   * @param {Voice} voice
   * @param {Event} event
   * @param {string[]} names by entrant
   * @param {number} mine the entrant whose phone this is, or -1
   */
  constructor(voice, event, names, mine) {
    this.#voice = voice;
    this.#event = event;
    this.#names = names;
    this.#short = fitted(names);
    this.#mine = mine;
  }

  /** The winners' side runs on into the grand final, and the losers' side lies under it. */
  bracket() {
    const { rounds } = this.#event;
    const losers = rounds.filter(({ bracket }) => bracket === "losers");
    const winners = this.#tree(rounds.filter((round) => !losers.includes(round)));
    if (losers.length === 0) return [winners];
    const [upper, lower] = [this.#voice.say("winnersSide"), this.#voice.say("losersSide")];
    return [make("h3", "", upper), winners, make("h3", "", lower), this.#tree(losers)];
  }

  rounds() {
    const cards = this.#event.rounds.map((round) => round.matches.map((packed) => this.#card(matchOf(packed), round)));
    return cards.map((round) => make("div", "matches", ...round));
  }

  /** @param {Round[]} rounds */
  #tree(rounds) {
    const { cells, rows } = layOut(rounds);
    const lines = cells.flatMap((cell) => cell.feeders.map((feeder) => joining(cell, feeder)));
    const cards = cells.map(({ match, round, column, row }) => placed(this.#card(match, round), { column, row }));
    return placed(make("div", "tree", ...lines, ...cards), { columns: rounds.length, rows });
  }

  /**
   * @param {Match} match
   * @param {Round} round
   */
  #card({ number, sides }, round) {
    const caption = make("small", "", make("b", "", String(number)), this.titleOf(round));
    const card = make("div", "match", caption, make("div", "pair", ...sides.map((side) => this.#seat(side))));
    card.classList.toggle("next", number === this.#event.next[0]?.[0]);
    card.dataset.match = String(number);
    return card;
  }

  /** @param {Side} side */
  #seat({ entrant, from, won, lost, score }) {
    if (entrant === null) return make("p", "open", this.#voice.say(from > 0 ? "winnerOf" : "loserOf", Math.abs(from)));
    const name = Object.assign(make("bdi", "", this.#short[entrant] ?? ""), { title: this.#names[entrant] ?? "" });
    const figure = score !== undefined ? String(score) : lost ? this.#voice.say("walkover") : won ? "✓" : "";
    const seat = make("p", won ? "through" : lost ? "beaten" : "", name, make("b", "", figure));
    seat.classList.toggle("mine", entrant === this.#mine);
    return seat;
  }

  /** @param {Round} round */
  titleOf({ bracket, round }) {
    const voice = this.#voice;
    const left = this.#event.rounds.filter((other) => other.bracket === bracket && other.round > round).length;
    if (bracket === "grand-final") return voice.say(round === 0 ? "grandFinal" : "secondFinal");
    if (this.#event.format === "knockout" && left < 3)
      return voice.say(/** @type {const} */ (["final", "semiFinal", "quarterFinal"])[left]);
    if (bracket !== "round-robin" && left === 0)
      return voice.say(bracket === "losers" ? "losersFinal" : "winnersFinal");
    return voice.say("round", round + 1);
  }
}
