// node tests/viewer/film_stroke.js FOLDER: shows a phone the shot that build/tests/film_stroke left there, on the same
// clock, and sets each moment of it beside the table's as frame-N.png.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "./support/phone.js";
import { openPlayback } from "./support/playback.js";

const inFolder = (name) => resolve(process.argv[2], name);
const { rate, told } = JSON.parse(readFileSync(inFolder("film.json"), "utf8"));
const struck = told.findIndex((messages) => messages.some(({ type }) => type === "strike"));
if (struck < 0) throw new Error("the tracker read no stroke");

const layout = `<!doctype html><meta charset="utf-8"><style>
  body { margin: 0; width: 960px; height: 480px; box-sizing: border-box; padding: 16px; background: #0d1f2d;
         display: grid; grid-template: 405px 1fr / 720px 1fr; gap: 0 16px; font: 700 19px Inter; color: #fbf8f0; }
  #table { display: grid; border-radius: 12px; overflow: hidden; }
  #table img { grid-area: 1 / 1; width: 720px; height: 405px; }
  #phone { width: 192px; height: 405px; box-sizing: border-box; border: 5px solid #000; border-radius: 24px;
           outline: 1.5px solid #5d7482; }
  p { margin: 0; align-self: end; display: flex; gap: 8px; justify-content: center; align-items: center; }
  b { width: 28px; line-height: 28px; text-align: center; border-radius: 50%; background: #ffc83d; color: #061018; }
  #steps { display: flex; justify-content: space-evenly; }
</style>
<div id="table"><img id="screen"><img id="camera"></div><img id="phone">
<div id="steps"><p id="read"><b>1</b>A camera reads your stroke</p><p id="play"><b>2</b>The table plays it</p></div>
<p id="follow"><b>3</b>Phones follow</p>`;

/** Runs in the page. `gone` is how far the camera's view has given way to the screen's. */
async function showMoment(moment, gone) {
  const part = (id) => document.getElementById(id);
  part("camera").style.opacity = 1 - gone;
  part("read").style.opacity = 1 - 0.6 * gone;
  part("play").style.opacity = part("follow").style.opacity = 0.4 + 0.6 * gone;
  for (const id of ["screen", "camera", "phone"]) {
    part(id).src = `${id}-${moment}.png`;
    await part(id).decode();
  }
}

const browser = await launch();
const phone = await openPlayback(browser, { viewport: { width: 364, height: 790 }, deviceScaleFactor: 1 });
const film = await browser.newPage({ viewport: { width: 960, height: 480 } });
writeFileSync(inFolder("film.html"), layout);
await film.goto(pathToFileURL(inFolder("film.html")).href);

await phone.skip(told[0]);
for (const [moment, messages] of told.entries()) {
  if (moment > 0) await phone.step(messages, 1000 / rate);
  await phone.page.screenshot({ path: inFolder(`phone-${moment}.png`), animations: "disabled" });
  const gone = Math.min(Math.max(((moment - struck) / rate - 0.35) / 0.2, 0), 1);
  await film.evaluate(`(${showMoment})(${moment}, ${gone})`);
  await film.screenshot({ path: inFolder(`frame-${moment}.png`) });
}
await phone.close();
await browser.close();
