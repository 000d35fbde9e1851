import { matchOf } from "../model/bracket.js";
import { byId, make, onChange } from "../panels/dom.js";
import { Cards } from "./bracket.js";
import { personRow, showTabs, tally } from "./parts.js";
/** @import { Phrase } from "../panels/labels.js" */
/** @import { Event } from "../protocol/club.js" */
/** @import { Voice } from "../words/voice.js" */
/** @import { Read, Surroundings } from "./parts.js" */

/** @type {Map<string, Phrase>} */
const formats = new Map([
  ["knockout", "knockout"],
  ["double-elimination", "doubleElimination"],
  ["round-robin", "roundRobin"],
]);

/**
 * The winner, or else who plays now and who after that.
 * @param {Voice} voice
 * @param {Event} event
 * @param {string[]} names
 */
function bannerOf(voice, { name, title, format, champion, next, under_way }, names) {
  const kind = formats.get(format);
  const about = [name && voice.pick(title), kind && voice.say(kind), voice.say("entrants", names.length)]
    .filter(Boolean)
    .join(" · ");
  const heading = make(
    "div",
    "titles",
    make("h2", "", make("bdi", "", name ?? voice.pick(title))),
    make("p", "", about),
  );
  if (champion !== undefined) {
    const winner = make("bdi", "", names[champion] ?? "");
    return [heading, make("div", "banner champion", make("small", "", voice.say("champion")), winner)];
  }
  const calls = next
    .slice(0, 2)
    .map(matchOf)
    .map(({ number, sides }, index) => {
      const [first, second] = sides.map(({ entrant }) => make("bdi", "", names[entrant ?? -1] ?? ""));
      const begun = under_way.includes(number);
      const when = begun ? "underWay" : index === 0 || under_way.includes(next[0][0]) ? "upNext" : "after";
      const pairing = make("span", "", first, make("i", "", ` ${voice.say("versus")} `), second);
      return make("p", "", make("small", "", voice.say(when)), pairing);
    });
  return [heading, make("div", "banner calls", ...calls)];
}

/** The running event: who is next or who has won, and its bracket or its table. */
export class EventPage {
  #around;
  /** @type {"draw" | "places" | null} until one is chosen, that which suits the format */
  #view = null;
  /** What the body was last scrolled for. */
  #scrolledFor = "";
  #show = onChange(this.#showEvent.bind(this));

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
  }

  /**
   * @param {Voice} voice
   * @param {Read} read
   */
  show(voice, read) {
    const body = byId("event-body");
    this.#show(voice, read("event")?.event, this.#view, this.#around.guest.name, innerWidth, innerHeight);
    // The next match, or the final, is brought into sight once. After that the bracket stays where a finger has put it.
    const next = body.querySelector(".match.next") ?? body.querySelector(".tree > .match:last-child");
    const key = `${this.#view} ${next?.getAttribute("data-match")}`;
    if (key === this.#scrolledFor) return;
    this.#scrolledFor = key;
    body.scrollTo(0, 0);
    next?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** It has been out of sight, which loses its place. */
  leave() {
    this.#scrolledFor = "";
  }

  /** @type {(voice: Voice, event: Event | undefined, chosen: "draw" | "places" | null, ...rest: unknown[]) => void} */
  #showEvent(voice, event, chosen) {
    const [banner, tabs, body] = ["event-banner", "event-tabs", "event-body"].map(byId);
    tabs.hidden = !event;
    if (!event) {
      banner.replaceChildren();
      return body.replaceChildren(make("p", "note", voice.say("loading")));
    }
    const names = event.entrants.map((name) => name || voice.say("nameless"));
    banner.replaceChildren(...bannerOf(voice, event, names));

    const league = event.format === "round-robin";
    const view = chosen ?? (league ? "places" : "draw");
    /** @type {["draw" | "places", string][]} */
    const views = [
      ["draw", voice.say(league ? "matches" : "bracket")],
      ["places", voice.say(league ? "leagueTable" : "places")],
    ];
    showTabs(tabs, league ? views.reverse() : views, view, (key) => {
      this.#view = key;
      this.#around.changed();
    });
    body.classList.toggle("pans", view === "draw" && !league);
    if (view === "places") return body.replaceChildren(this.#placesOf(voice, event, names));
    const mine = event.entrants.findIndex((name) => this.#around.guest.is(name));
    const cards = new Cards(voice, event, names, mine);
    body.replaceChildren(...(league ? cards.rounds() : cards.bracket()));
  }

  /**
   * @param {Voice} voice
   * @param {Event} event
   * @param {string[]} names
   */
  #placesOf(voice, { placings, withdrawn, champion, entrants }, names) {
    const rows = placings.map(([entrant, place, won, lost, racksFor, racksAgainst]) => {
      const state = withdrawn?.includes(entrant) ? [voice.say("withdrawn")] : place === 0 ? [voice.say("stillIn")] : [];
      const under = [[...state, voice.say("racksScore", tally(racksFor, racksAgainst))].join(" · ")];
      const [mark, medal] = [place > 0 ? String(place) : "", champion !== undefined];
      const row = personRow(this.#around, {
        name: names[entrant] ?? "",
        mark,
        medal,
        under,
        figure: [tally(won, lost)],
      });
      row.firstElementChild?.toggleAttribute("disabled", !entrants[entrant]);
      return row;
    });
    return make("ol", "rows", ...rows);
  }
}
