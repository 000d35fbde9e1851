// Snooker, straight pool and killer on the page.
import assert from "node:assert/strict";
import test from "node:test";
import { printedBy } from "../support/build.js";
import { launch } from "../support/phone.js";
import { openPlayback } from "../support/playback.js";
import { assertSchema } from "../support/schema.js";

const browser = await launch();
test.after(() => browser.close());

/** A phone that has been told of a game's start, and a way to tell it of that state with changes. */
async function watch(options, game, ...seats) {
  const told = printedBy("told_match", game, 0, ...seats);
  assertSchema(told);
  const phone = await openPlayback(browser, options);
  await phone.skip(told);
  const [hello, state] = ["hello", "state"].map((wanted) => told.findLast(({ type }) => type === wanted));
  let { seq } = told.at(-1);
  return { ...phone, hello, state, change: (changes) => phone.skip([{ ...state, ...changes, seq: ++seq }]) };
}

/** How light the table's picture is at a place in millimetres. */
const lightAt = (page, place) =>
  page.evaluate(([x, y]) => {
    const pen = document.getElementById("table").getContext("2d");
    const pixel = pen.getTransform().transformPoint({ x, y });
    const [red, green, blue] = pen.getImageData(pixel.x, pixel.y, 1, 1).data;
    return red + green + blue;
  }, place);

test("snooker has its D, its 22 balls, the ball on, and the choices after a foul", async () => {
  const phone = await watch({ locale: "fr", deviceScaleFactor: 3 }, "snooker", "Ann", "Léo", "table=1");
  assert.equal((await phone.seen()).balls.length, 22);
  const backOfTheD = -1047.5 - 292;
  const [on, beside] = [await lightAt(phone.page, [backOfTheD, 0]), await lightAt(phone.page, [backOfTheD - 30, 0])];
  assert.ok(on > beside + 60, `${on} against ${beside}`);
  assert.match(await phone.page.textContent("#situation"), /147/);
  assert.equal(await phone.page.locator("#situation canvas").count(), 1);

  await phone.change({ turn: 1, choices: [{ name: "replace", words: { en: "Back", fr: "Replacer" } }] });
  assert.deepEqual(await phone.texts("#headline, #choices li"), ["Replacer", "À Léo de choisir"]);
  await phone.close();
});

test("a nominated colour is ringed, and is the only ball on until the next state", async () => {
  const phone = await watch({}, "snooker", "Ann", "Léo", "table=1");
  const colours = ["yellow", "green", "brown", "blue", "pink", "black"];
  const ballsOn = () => phone.page.getAttribute("#situation .chips", "aria-label");
  const isBlueRinged = () =>
    phone.page.evaluate((radius) => {
      const { x, y } = document
        .getElementById("table")
        .getContext("2d")
        .getTransform()
        .transformPoint({ x: -1.8 * radius });
      const [red, , blue, alpha] = document.getElementById("bodies").getContext("2d").getImageData(x, y, 1, 1).data;
      return alpha > 128 && red > blue + 100;
    }, phone.hello.table.ball_radius);
  await phone.change({ on: colours });
  await phone.change({ type: "aim", lines: [], nominated: "blue" });
  assert.deepEqual([await ballsOn(), await isBlueRinged()], ["blue", true]);
  await phone.change({ on: colours });
  assert.deepEqual([await ballsOn(), await isBlueRinged()], [colours.join(", "), false]);
  await phone.close();
});

test("a negative score has a minus sign", async () => {
  const phone = await watch({}, "straight-pool", "Ann", "Léo");
  await phone.change({ score: [-18, 104] });
  assert.deepEqual(await phone.texts(".score"), ["−18", "104"]);
  await phone.close();
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test(`twelve killers and their lives leave the table most of ${viewport.width} by ${viewport.height}`, async () => {
    const phone = await watch({ viewport }, "killer", ..."ABCDEFGHIJKL");
    const lives = [0, 1, 2, 3, 5, 3, 3, 3, 3, 3, 3, 0];
    await phone.change({
      turn: 2,
      sides: phone.state.sides.map((side, index) => ({ ...side, lives: lives[index], racks: index === 4 ? 2 : 0 })),
    });
    const hearts = await phone.page.$$eval(".lives", (rows) =>
      rows.map((row) => row.textContent + row.children.length),
    );
    assert.deepEqual(hearts, ["0", "1", "2", "3", "51", "3", "3", "3", "3", "3", "3", "0"]);
    assert.deepEqual(await phone.texts(".out .name"), ["A", "L"]);
    assert.deepEqual(await phone.texts(".won"), ["2"]);
    assert.deepEqual(await phone.texts(".lit .name"), ["C"]);
    assert.ok((await phone.page.locator("#stage").boundingBox()).height > viewport.height / 2);
    const footer = await phone.page.locator("footer.live").boundingBox();
    assert.ok(footer.y + footer.height <= viewport.height);
    await phone.close();
  });
}
