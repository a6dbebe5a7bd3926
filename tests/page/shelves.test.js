import "./tab.js";
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { beforeEach, test } from "node:test";
import * as v from "valibot";
import { storageTrouble, write } from "../../web/src/store/database.js";
import { Format } from "../../web/src/store/format.js";
import { Shelf } from "../../web/src/store/shelf.js";
import { shelfNamed } from "../../web/src/store/shelves/all.js";
import { dealNoted, noteDeal } from "../../web/src/store/shelves/fingerprints.js";
import { rearranged } from "../../web/src/store/shelves/hand-orders.js";
import {
  dropMildestMistakes,
  practice,
  waitingMistakes,
} from "../../web/src/store/shelves/practice.js";
import {
  changeSettings,
  loadSettings,
  settings,
  settingsShelf,
} from "../../web/src/store/shelves/settings.js";
import { dump, fill, reset } from "./disk.js";

const counts = new Shelf("count", new Format(v.number(), [(text) => Number(text.trim())]));
const row = (id, fields) => ({ [`count/${id}`]: { shelf: "count", id, updated: 1, ...fields } });

beforeEach(() => {
  storageTrouble.value = null;
  return reset();
});

test("an item is kept until it is removed", async () => {
  await counts.put("a", 0);
  assert.equal(await counts.get("a"), 0);
  await counts.remove("a");
  assert.deepEqual((await dump()).items, {});
});

test("a shelf lists no item of one whose name begins like its own", async () => {
  await new Shelf("counters", new Format(v.number())).put("b", 2);
  await counts.put("a", 1);
  assert.deepEqual(
    (await counts.list()).map(({ id }) => id),
    ["a"],
  );
});

test("reading upgrades what it can, passes over the rest, and writes nothing", async () => {
  await reset({
    items: {
      ...row("old", { value: " 7" }),
      ...row("fails its upgrade", { value: null }),
      ...row("fails its schema", { version: 2, value: "7" }),
    },
  });
  const before = await dump();
  assert.deepEqual(await counts.list(), [
    { shelf: "count", id: "old", version: 2, updated: 1, value: 7 },
  ]);
  assert.equal(await counts.get("fails its upgrade"), undefined);
  assert.deepEqual(await dump(), before);
});

test("a change that changes nothing writes nothing", async () => {
  await reset({ items: row("a", { value: "7" }) });
  await counts.update("a", (held) => held);
  assert.deepEqual((await dump()).items, row("a", { value: "7" }));
});

test("a change is stored in today's version, with its time", async (context) => {
  context.mock.method(Date, "now", () => 5);
  await reset({ items: row("a", { value: "7" }) });
  await counts.update("a", (held) => held + 1);
  assert.deepEqual((await dump()).items, row("a", { version: 2, updated: 5, value: 8 }));
});

test("a value that could not be read back is not stored", async () => {
  await counts.put("a", 1);
  await counts.put("a", "two");
  assert.equal(await counts.get("a"), 1);
});

test("a write that fails half-way stores nothing", async () => {
  const writing = write(async (stored) => {
    await counts.updateIn(stored, "a", () => 1);
    throw new RangeError();
  });
  await assert.rejects(writing, RangeError);
  assert.deepEqual((await dump()).items, {});
});

test("a full disk is reported, not thrown", async (context) => {
  fill(context);
  await counts.put("a", 1);
  assert.equal(storageTrouble.value, "full");
});

test("a write is told to this tab and to the others", async (context) => {
  const otherTab = new BroadcastChannel("gin-rummy");
  context.after(() => otherTab.close());
  const told = once(otherTab, "message");
  otherTab.ref();
  const before = counts.changes.value;
  await counts.put("a", 1);
  assert.ok(counts.changes.value > before);
  await told;
});

test("every shelf can be imported", async () => {
  const folder = new URL("../../web/src/store/shelves/", import.meta.url);
  const modules = await Promise.all(
    readdirSync(folder).map((name) => import(new URL(name, folder))),
  );
  const shelves = modules.flatMap(Object.values).filter((each) => each instanceof Shelf);
  assert.ok(shelves.includes(practice));
  for (const shelf of shelves) assert.equal(shelfNamed(shelf.name), shelf, shelf.name);
});

const ORDER = { round: 2, hands: [["As"], ["Kd"]] };
const REARRANGED = {
  "a first order is one seat's alone": [
    undefined,
    1,
    1,
    ["2c"],
    { round: 1, hands: [null, ["2c"]] },
  ],
  "one seat's order leaves the other's": [
    ORDER,
    2,
    0,
    ["2c"],
    { round: 2, hands: [["2c"], ["Kd"]] },
  ],
  "a new deal forgets both orders": [ORDER, 3, 0, ["2c"], { round: 3, hands: [["2c"], null] }],
  "a tab that is a deal behind changes no order": [ORDER, 1, 0, ["2c"], ORDER],
};

for (const [rule, [order, round, seat, cards, expected]] of Object.entries(REARRANGED)) {
  test(rule, () => {
    const changed = rearranged(order, round, seat, () => ({ cards }));
    assert.deepEqual({ round: changed.round, hands: changed.hands }, expected);
  });
}

test("a slot notes each deal, for its latest match only, and the opponent first seen", async () => {
  const first = { fingerprint: "aa", cut: "", opponent: "club" };
  await noteDeal("main", "first", 1, first);
  await noteDeal("main", "first", 2, { cut: "lucky", opponent: "" });
  assert.deepEqual(await dealNoted("main", "first", 1), first);
  const second = { fingerprint: undefined, cut: "lucky", opponent: "club" };
  assert.deepEqual(await dealNoted("main", "first", 2), second);
  assert.equal(await dealNoted("side", "first", 1), undefined);
  await noteDeal("main", "second", 1, first);
  assert.equal(await dealNoted("main", "first", 1), undefined);
  assert.equal((await dealNoted("main", "second", 2)).cut, undefined);
});

test("practice keeps the fifty worst mistakes, worst first, and remembers the solved", async () => {
  for (let severity = 1; severity <= 52; severity++) {
    await practice.put(`${severity}`, { record: "", action: "draw", severity });
  }
  await practice.put("52", {});
  await dropMildestMistakes();
  assert.deepEqual(
    (await waitingMistakes()).map(({ severity }) => severity),
    Array.from({ length: 50 }, (_, index) => 51 - index),
  );
  assert.deepEqual(await practice.get("52"), {});
});

test("a change of one setting does not undo another tab's change of another", async () => {
  await settingsShelf.put("pack", "four");
  await changeSettings({ speed: "fast" });
  await loadSettings();
  assert.deepEqual([settings.value.pack, settings.value.speed], ["four", "fast"]);
});

test("a setting changed while they are being read stands", async () => {
  await settingsShelf.put("name", "Ann");
  await Promise.all([loadSettings(), changeSettings({ name: "Bea" })]);
  assert.equal(settings.value.name, "Bea");
});

test("a damaged or unknown setting is passed over, and costs no other", async () => {
  const values = Object.entries({ sort: "colour", novel: true, lookBack: true });
  const rows = values.map(([id, value]) => [
    `settings/${id}`,
    { shelf: "settings", id, updated: 1, value },
  ]);
  await reset({ items: Object.fromEntries(rows) });
  await loadSettings();
  const { sort, novel, lookBack } = settings.value;
  assert.deepEqual([sort, novel, lookBack], ["melds", undefined, true]);
});
