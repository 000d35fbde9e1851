import { eventually } from "./build.js";
import { narrator } from "./host.js";
import { openPhone } from "./phone.js";

/** Long enough for a ruling to be let through, and for the view to come to rest. */
const settleMs = 3000;

/** A phone whose clock stands still, so that a recording can be stopped at any moment however busy the machine is. */
export async function openPlayback(browser, options) {
  const host = await narrator();
  const phone = await openPhone(browser, host.url, options, async ({ clock }) => {
    await clock.install({ time: 0 });
    await clock.pauseAt(3_600_000);
  });
  const { page } = phone;

  async function tell(messages) {
    const seq = await host.tell(...messages);
    await eventually(() => page.evaluate((last) => window.seen.seq >= last, seq));
  }

  /** Tells messages at once, and lets the phone come to rest. */
  async function skip(messages) {
    await tell(messages);
    for (let step = 0; step < 4; ++step) {
      await page.clock.fastForward(settleMs / 2);
      // The stage learns its size on the browser's own time.
      await page.waitForTimeout(50);
    }
  }

  /** Tells a strike, and its frames and states up to `at` ms after it; the last of them each at its own time. */
  async function play([strike, ...rest], at) {
    // A state in mid-race comes with the frame before it.
    const timed = rest.map((message, index) => ({ message, t: message.t ?? rest[index - 1]?.t }));
    const last = timed.findLastIndex(({ message, t }) => message.type === "frame" && t <= at);
    const frames = timed.slice(0, last + 1).filter(({ message }) => ["frame", "state"].includes(message.type));
    const early = frames.filter(({ t }) => t < at - settleMs / 2);
    await tell([strike]);
    let time = 0;
    for (const batch of [early, ...frames.slice(early.length).map((frame) => [frame])]) {
      if (batch.length === 0) continue;
      if (batch !== early) await page.clock.runFor(batch[0].t - time);
      await tell(batch.map(({ message }) => message));
      time = batch.at(-1).t;
    }
    await page.clock.runFor(at - time);
  }

  /** Lets `ms` pass, and then tells messages. */
  async function step(messages, ms) {
    await page.clock.runFor(ms);
    if (messages.length > 0) await tell(messages);
  }

  return { ...phone, skip, play, step, close: () => phone.close().finally(host.close) };
}
