import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { wayFor } from "../../../viewer/src/links/ways.js";
import { en } from "../../../viewer/src/words/en.js";
import { fr } from "../../../viewer/src/words/fr.js";
import { cutTo, withNames } from "../../../viewer/src/words/names.js";
import { Voice } from "../../../viewer/src/words/voice.js";

test("French has every phrase, with the same gaps, and the page asks for none that is not there", () => {
  const gaps = (book) => Object.entries(book).map(([key, phrase]) => [key, phrase.includes("{}")]);
  assert.deepEqual(gaps(fr), gaps(en));
  const asked = [...readFileSync("viewer/index.html", "utf8").matchAll(/data-(?:say|label)="(\w+)"/g)];
  assert.ok(asked.length > 0);
  for (const [, key] of asked) assert.ok(key in en, key);
});

test("the steps name the table's keys as the table does", () => {
  const table = JSON.parse(readFileSync("data/languages/fr/menus.json", "utf8"));
  for (const [phrase, key] of [
    ["stepMenu", "Phones"],
    ["stepConfirm", "Yes, pair"],
  ]) {
    assert.ok(en[phrase].includes(key) && fr[phrase].includes(table[key]), key);
  }
});

test("the first language that the phone and the viewer share is spoken", () => {
  assert.equal(new Voice([null, "de-CH", "fr-CH", "en"]).code, "fr");
  assert.equal(new Voice(["ja"]).code, "en");
  const french = new Voice(["fr"]);
  assert.deepEqual(
    [french.pick({ en: "a", fr: "b" }), french.pick({ en: "a" }), french.speed(1.548)],
    ["b", "a", "1,5 m/s"],
  );
});

test("a stand-in's name is translated, and a player's is left as it was typed", () => {
  const french = new Voice(["fr"]);
  const state = { players: [{ name: "$& {}" }, { name: "Player 2", named: false }] };
  assert.equal(french.say("toPlay", french.name(state, 0)), "À $& {} de jouer");
  assert.equal(french.name(state, 1), "Joueur 2");
});

test("a computer is called what the table's words call it", () => {
  const state = { players: [{ name: "Ordinateur 2A", label: { en: "Computer 2A", fr: "Ordinateur 2A" } }] };
  assert.equal(new Voice(["en"]).name(state, 0), "Computer 2A");
});

test("a name that is cut keeps what tells it from the others, wherever that is", () => {
  assert.deepEqual(cutTo(["Ann", "Maximiliane Oberhauser"], 10), ["Ann", "Maximilia…"]);
  assert.deepEqual(cutTo(["Alexandra Montgomery 1", "Alexandra Montgomery 2"], 10), ["Alexan…y 1", "Alexan…y 2"]);
  assert.deepEqual(cutTo(["The team of Bath Road", "The team of Park Road"], 9), ["The t…Ba…", "The t…Pa…"]);
  assert.deepEqual(cutTo(["👨‍👩‍👧".repeat(6)], 3), ["👨‍👩‍👧👨‍👩‍👧…"]);
  for (const names of [
    ["W".repeat(40), "W".repeat(39), "W".repeat(38)],
    ["x".repeat(20) + "yxxxxxx", "x".repeat(21) + "yxxxxx"],
    Array.from({ length: 12 }, (_, seat) => `Saturday night player ${seat + 1}`),
  ]) {
    for (const most of [4, 6, 9, 16]) {
      const short = cutTo(names, most);
      assert.equal(new Set(short).size, names.length, `${short}`);
      assert.ok(short.every((name) => name.length <= most));
    }
  }
});

test("with room for three letters, twelve names that begin alike keep their seats and lose the ellipsis", () => {
  const names = Array.from({ length: 12 }, (_, seat) => `Member number ${seat + 101} of the club`);
  const short = cutTo(names, 3);
  assert.deepEqual([short[8], short[9], short[11]], ["M…9", "M10", "M12"]);
});

test("a sentence gets short names, whatever they are made of", () => {
  const names = ["Ann (", "Ann (.*) $&", ""];
  assert.equal(withNames("Ann (.*) $& beats Ann (.", names, ["A", "B $&", ""]), "B $& beats A.");
});

test("each phone is told the way that works for it", () => {
  const way = (userAgent, more) => wayFor({ userAgent, touchPoints: 5, secure: true, ...more });
  const android = "Linux; Android 14 Chrome/130.0 Mobile Safari/537.36";
  assert.equal(way(android, { bluetooth: true }), "bluetooth");
  assert.equal(way(android, { secure: false }), "needsHttps");
  assert.equal(way(android, { secure: false, servedByTable: true }), "wifiOrBluetooth");
  assert.equal(way("Android 14; Mobile Firefox/130.0"), "needsChrome");
  assert.equal(way("iPhone CriOS/130.0 Safari/604.1"), "needsWifi");
  assert.equal(way("Macintosh; Intel Mac OS X Safari/605.1.15"), "needsWifi");
  assert.equal(way("iPhone Safari/604.1", { secure: false, servedByTable: true }), "wifiOnly");
});
