// What a radio can do to the link that the emulated one does not, on a stand-in for Web Bluetooth.
import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BluetoothLink } from "../../../viewer/src/links/bluetooth.js";
import { retryMs } from "../../../viewer/src/links/link.js";
import { Feed } from "../../../viewer/src/protocol/feed.js";
import { eventually } from "../support/build.js";
import { hello, piecesOf, state } from "../support/messages.js";

function phoneAndTable(t) {
  const table = { inReach: true, pairs: true, tries: 0 };
  const characteristic = Object.assign(new EventTarget(), {
    startNotifications: async () => assert.ok(table.pairs),
    stopNotifications: async () => (table.forgotSubscription = false),
    async writeValueWithResponse(bytes) {
      if (table.forgotSubscription) return;
      if (!JSON.parse(Buffer.from(bytes)).hello) return table.stalls && new Promise(() => {});
      for (const piece of piecesOf([hello(), state(table.tries, 0)], 1000 * table.tries)) {
        characteristic.value = new DataView(piece.buffer);
        characteristic.dispatchEvent(new Event("characteristicvaluechanged"));
      }
    },
  });
  const gatt = {
    async connect() {
      ++table.tries;
      assert.ok(table.inReach);
      await table.connecting;
      return Object.assign(gatt, { connected: true });
    },
    disconnect: () => (gatt.connected = false),
    getPrimaryService: async () => ({ getCharacteristic: async () => characteristic }),
  };
  const heard = [];
  const link = new BluetoothLink(
    { requestDevice: async () => ({ gatt }) },
    new Feed(({ seq }) => heard.push(seq)),
    () => {},
  );
  t.after(() => link.leave());
  return { table, gatt, link, heard };
}

test("a table that was followed is waited for, and its snapshot taken", async (t) => {
  const { table, gatt, link, heard } = phoneAndTable(t);
  link.choose();
  await eventually(() => link.status === "open");
  table.inReach = gatt.connected = false;
  await eventually(() => table.tries >= 5);
  assert.equal(link.status, "lost");
  table.inReach = true;
  await eventually(() => link.status === "open");
  assert.deepEqual(heard, [0, 1, 0, table.tries]);
  link.leave();
  assert.deepEqual([link.status, gatt.connected], ["idle", false]);
});

test("a hidden page lets go at once, stays away, and returns by itself", async (t) => {
  const { table, gatt, link, heard } = phoneAndTable(t);
  link.choose();
  await eventually(() => link.status === "open");
  link.setHidden(true);
  assert.deepEqual([link.status, gatt.connected], ["lost", false]);
  await sleep(retryMs + 300);
  assert.equal(table.tries, 1);
  link.setHidden(false);
  await eventually(() => link.status === "open");
  assert.deepEqual(heard, [0, 1, 0, 2]);

  link.setHidden(true);
  link.leave();
  link.setHidden(false);
  assert.deepEqual([link.status, table.tries], ["idle", 2]);
});

test("a glance away and back leaves one connection, and one made after the page was hidden is let go", async (t) => {
  const { table, gatt, link } = phoneAndTable(t);
  link.choose();
  await eventually(() => link.status === "open");
  for (const hidden of [true, false, true, false]) link.setHidden(hidden);
  await eventually(() => link.status === "open");
  await sleep(200);
  assert.deepEqual([table.tries, gatt.connected], [3, true]);

  let connect;
  table.connecting = new Promise((resolve) => (connect = resolve));
  for (const hidden of [true, false, true]) link.setHidden(hidden);
  await sleep(200);
  connect();
  await sleep(0);
  assert.deepEqual([table.tries, gatt.connected], [4, false]);
});

test("a page that the pairing dialog hides goes on pairing, and only then lets go", async (t) => {
  const { gatt, link, heard } = phoneAndTable(t);
  link.setHidden(true);
  await link.choose();
  assert.deepEqual([heard, link.status, gatt.connected], [[0, 1], "lost", false]);
  link.setHidden(false);
  await eventually(() => link.status === "open");
});

test("a link that falls silent is made again", async (t) => {
  const { link, heard } = phoneAndTable(t);
  link.choose();
  await eventually(() => heard.length >= 4);
  assert.deepEqual(heard.slice(0, 4), [0, 1, 0, 2]);
});

test("a write that is never answered does not hold the link up", async (t) => {
  const { table, link } = phoneAndTable(t);
  table.stalls = true;
  link.choose();
  await eventually(() => table.tries >= 2, 40);
});

test("a subscription that only the phone remembers is made again", async (t) => {
  const { table, link } = phoneAndTable(t);
  table.forgotSubscription = true;
  link.choose();
  await eventually(() => link.status === "open");
});

test("a table that will not pair is not pestered", async (t) => {
  const { table, link } = phoneAndTable(t);
  table.pairs = false;
  await link.choose();
  assert.deepEqual([link.status, table.tries], ["notPaired", 3]);
});

test("a table that has refused to pair is said to have, though it then cannot be reached", async (t) => {
  const { table, link } = phoneAndTable(t);
  table.pairs = false;
  const choosing = link.choose();
  await sleep(0);
  table.inReach = false;
  await choosing;
  assert.deepEqual([link.status, table.tries], ["notPaired", 3]);
});

test("a list that is closed is told from a radio that is off", async () => {
  for (const [available, status] of [
    [true, "notFound"],
    [false, "noRadio"],
  ]) {
    const radio = { requestDevice: () => Promise.reject(new Error()), getAvailability: async () => available };
    const link = new BluetoothLink(radio, new Feed(() => {}), () => {});
    await link.choose();
    assert.equal(link.status, status);
  }
});
