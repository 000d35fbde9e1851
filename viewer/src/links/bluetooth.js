import { Conversation } from "../protocol/conversation.js";
import { staleAfterMs } from "../protocol/feed.js";
import { retryMs } from "./link.js";

/**
 * @typedef {object} Choice a new object each time, which ends the work on the last
 * @property {BluetoothRemoteGATTServer} gatt
 * @property {boolean} known whether this table has been followed before
 */
/**
 * How far a connection got: not to the service, to the service, past pairing, or to a greeting.
 * @typedef {"nothing" | "door" | "inside" | "game"} Reached
 */

const serviceId = "7f0fdf30-8551-47f5-b82a-c529db35a3af";
const piecesId = "7f0fdf31-8551-47f5-b82a-c529db35a3af";
const writesId = "7f0fdf32-8551-47f5-b82a-c529db35a3af";

const pollMs = 50;
/** Long enough for someone to confirm the digits, which the table allows 30 s for. */
const stepLimitMs = 45000;
/** A phone's first try often fails. More than a few would keep asking its owner to pair. */
const mostTries = 3;

/** @type {(ms: number) => Promise<void>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Web Bluetooth's promises have no time limit of their own.
 * @template T
 * @param {Promise<T>} step
 * @returns {Promise<T>}
 */
function limited(step, ms = stepLimitMs) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the table did not answer")), ms);
    step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Follows a table over Web Bluetooth, and goes back to it whenever the link drops or the page is shown again. */
export class BluetoothLink {
  /** @type {import("./link.js").LinkStatus} */
  status = "idle";
  #radio;
  #feed;
  #changed;
  /** @type {Choice | null} */
  #chosen = null;
  #hidden = false;
  /** @type {BluetoothRemoteGATTServer | null} the table to go back to once the page is shown */
  #setAside = null;

  /**
   * @param {Bluetooth} radio
   * @param {import("../protocol/feed.js").Feed} feed
   * @param {() => void} changed
   */
  constructor(radio, feed, changed) {
    this.#radio = radio;
    this.#feed = feed;
    this.#changed = changed;
  }

  /** Opens the browser's list of tables, which it allows only in answer to a tap. */
  async choose() {
    this.leave();
    let device;
    try {
      device = await this.#radio.requestDevice({ filters: [{ services: [serviceId] }] });
    } catch {
      const available = await this.#radio.getAvailability?.().catch(() => false);
      return this.#report(available === false ? "noRadio" : "notFound");
    }
    if (device.gatt) await this.#stayWith({ gatt: device.gatt, known: false });
  }

  leave() {
    this.#chosen?.gatt.disconnect();
    this.#chosen = this.#setAside = null;
    this.#report("idle");
  }

  /**
   * A hidden page's timers are slowed or stopped, so it could not keep up its acknowledgements.
   * @param {boolean} hidden
   */
  setHidden(hidden) {
    this.#hidden = hidden;
    const gatt = this.#setAside;
    if (hidden) return this.#letGo();
    this.#setAside = null;
    if (gatt) this.#stayWith({ gatt, known: true });
  }

  /** Not of a table that it has yet to follow: the phone's own dialog for pairing can hide the page. */
  #letGo() {
    if (!this.#chosen?.known) return;
    this.#setAside = this.#chosen.gatt;
    this.#chosen = null;
    this.#setAside.disconnect();
    this.#report("lost");
  }

  /** @param {Choice} chosen */
  async #stayWith(chosen) {
    /** @type {Reached[]} how far each of the latest tries got */
    let failures = [];
    this.#chosen = chosen;
    this.#report(chosen.known ? "lost" : "connecting");
    while (this.#chosen === chosen) {
      const reached = await this.#visit(chosen);
      // A connection that was under way when it was given up may have been made since.
      if (this.#chosen === chosen || this.#chosen?.gatt !== chosen.gatt) chosen.gatt.disconnect();
      if (this.#chosen !== chosen) return;
      // A table that was followed is waited for, however long, unless it now wants to pair again.
      failures = chosen.known && reached !== "door" ? [] : [...failures, reached];
      if (failures.length === mostTries) {
        this.#chosen = null;
        // A table that has just refused may be slow to be found again, so the last try need not be the telling one.
        return this.#report(failures.includes("door") ? "notPaired" : "unreachable");
      }
      this.#report(chosen.known ? "lost" : "connecting");
      await sleep(retryMs);
    }
  }

  /**
   * One connection, until it fails or falls silent.
   * @param {Choice} chosen
   * @returns {Promise<Reached>}
   */
  async #visit(chosen) {
    /** @type {Reached} */
    let reached = "nothing";
    const listening = new AbortController();
    try {
      const service = await limited(chosen.gatt.connect().then((server) => server.getPrimaryService(serviceId)));
      const pieces = await limited(service.getCharacteristic(piecesId));
      const writes = await limited(service.getCharacteristic(writesId));
      if (this.#chosen !== chosen) return reached;
      reached = "door";
      if (!chosen.known) this.#report("pairing");
      await limited(pieces.startNotifications());
      if (this.#chosen !== chosen) return reached;

      const conversation = new Conversation(this.#feed);
      let heard = false;
      const hear = () => {
        if (!pieces.value || this.#chosen !== chosen) return;
        const { buffer, byteOffset, byteLength } = pieces.value;
        conversation.hear(new Uint8Array(buffer, byteOffset, byteLength), performance.now());
        heard = true;
      };
      pieces.addEventListener("characteristicvaluechanged", hear, { signal: listening.signal });

      for (let admittedAt = Infinity; this.#chosen === chosen && chosen.gatt.connected; await sleep(pollMs)) {
        const now = performance.now();
        if (now - admittedAt > staleAfterMs && this.#feed.stale(now)) break;
        const words = conversation.say(now);
        if (reached !== "game" && (this.#feed.greeted || this.#feed.foreign)) {
          reached = "game";
          chosen.known = true;
          this.#report("open");
        }
        if (this.#hidden && chosen.known) {
          this.#letGo();
          break;
        }
        if (!words) continue;
        // A bonded phone can count itself subscribed to a table that has started again since, and then hears nothing.
        if (reached === "inside" && !heard)
          await limited(pieces.stopNotifications().then(() => pieces.startNotifications()));
        // With a response, because only that tells a phone that it has to pair.
        const writing = writes.writeValueWithResponse(new TextEncoder().encode(words));
        await limited(writing, reached === "door" ? stepLimitMs : staleAfterMs);
        if (reached === "door") [reached, admittedAt] = ["inside", performance.now()];
      }
    } catch {
      // Browsers name their errors differently, and each has the same remedy: connect again.
    }
    listening.abort();
    return reached;
  }

  /** @param {import("./link.js").LinkStatus} status */
  #report(status) {
    this.status = status;
    this.#changed();
  }
}
