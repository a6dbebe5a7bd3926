/** All that the first release wrote opens whole, with codes in place of its English. */

import "./tab.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { storageTrouble } from "../../web/src/store/database.js";
import { readExport } from "../../web/src/store/export-file.js";
import { upgradeEntry, upgradePad, upgradeSetup } from "../../web/src/store/first-release.js";
import { keepAnalysis, listEntries, readEntry, readRecord } from "../../web/src/store/history.js";
import { merge } from "../../web/src/store/merge.js";
import { shelfNamed } from "../../web/src/store/shelves/all.js";
import { pads } from "../../web/src/store/shelves/pads.js";
import { Slot } from "../../web/src/store/slot.js";
import { dump, fixture, put, reset } from "./disk.js";
import { line, MATCH, player, summary } from "./stored.js";

const rowsIn = (path) => JSON.parse(fixture(path));
const PROFILE = rowsIn("released/first/database");
const SHOWN = rowsIn("released/first/shown");

const without = (value, names) =>
  Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name)));

/** Asserts that `found` has all of `old` but the fields named, which have tests of their own. */
function assertKeeps(found, old, ...reworded) {
  assert.notEqual(found, undefined, `${JSON.stringify(old)} was lost`);
  if (typeof old !== "object") return assert.equal(found, old);
  for (const [name, value] of Object.entries(without(old, reworded))) {
    assert.deepEqual(found[name], value, name);
  }
}

const REWORDED = {
  fingerprints: ["version"],
  practice: ["version"],
  pads: ["title", "names"],
  setup: ["pick"],
};

async function assertOpens({ records = {}, summaries = {}, slots = {}, items = {} }) {
  for (const [key, record] of Object.entries(records)) assert.equal(await readRecord(key), record);
  for (const [key, old] of Object.entries(summaries)) {
    const entry = await readEntry(key);
    assertKeeps(entry, old, "title", "players", "purpose", "analysis");
    assertKeeps(entry.purpose, old.purpose, "title", "unaided", "rival");
    assert.equal(entry.purpose.rival?.net, old.purpose.rival?.net);
    if (old.analysis) assertKeeps(entry.analysis, old.analysis);
    for (const seat of [0, 1]) assertKeeps(entry.players[seat], old.players[seat], "name");
  }
  for (const [name, old] of Object.entries(slots)) {
    const { key, purpose, order } = await new Slot(name).read();
    assert.deepEqual([key, purpose.kind], [old.key, old.purpose.kind]);
    assert.deepEqual(order?.hands ?? null, old.order ?? null);
    assert.equal(order?.round, old.order ? old.picture.round : undefined);
  }
  for (const { shelf, id, value } of Object.values(items)) {
    assertKeeps(await shelfNamed(shelf).get(id), value, ...(REWORDED[shelf] ?? []));
  }
  assert.equal(storageTrouble.value, null);
}

const DATABASES = {
  "a profile in full use": PROFILE,
  "a small profile": rowsIn("browser/stored/database-1"),
  "a practice queue": { items: rowsIn("browser/stored/practice-1") },
};

for (const [title, rows] of Object.entries(DATABASES)) {
  test(`${title} opens whole, and opening it writes nothing`, async () => {
    await reset(rows);
    const before = await dump();
    await assertOpens(rows);
    assert.equal((await listEntries()).length, Object.keys(before.summaries).length);
    assert.deepEqual(await dump(), before);
  });
}

for (const path of ["released/first/export", "browser/stored/export-1"]) {
  test(`${path} is imported whole`, async () => {
    await reset();
    const { matches, items } = rowsIn(path);
    const outcome = await merge(await readExport(new Blob([fixture(path)])), assert.fail);
    assert.deepEqual([outcome.added, outcome.held, outcome.refused], [matches.length, 0, []]);
    const byKey = (part) => Object.fromEntries(matches.map((each) => [each.entry.key, each[part]]));
    await assertOpens({ records: byKey("record"), summaries: byKey("entry"), items });
  });
}

/** Stores the match in play again, as today's page does with each move. */
async function moveInMain() {
  const slot = new Slot("main");
  const { order: _, ...found } = await slot.read();
  slot.follow(found);
  assert.equal(await slot.write(found, await readEntry(found.key)), true);
  return slot;
}

test("what its tab writes after today's page has written opens whole", async () => {
  await reset(PROFILE);
  for (const { writes } of rowsIn("released/first/later-writes")) {
    await moveInMain();
    await put(writes);
    await assertOpens(writes);
  }
});

test("the hand's order outlasts the first move, and then a drag replaces it", async () => {
  await reset(PROFILE);
  const slot = await moveInMain();
  const { key, order } = await slot.read();
  assert.deepEqual(order.hands, [SHOWN.hand, null]);

  await reset(PROFILE);
  await slot.arrange(key, order.round, 0, () => ({ cards: SHOWN.hand.toReversed() }));
  assert.deepEqual((await slot.read()).order.hands, [SHOWN.hand.toReversed(), null]);
});

test("a pad of today's that its tab writes back is still whole", async () => {
  const today = {
    preset: null,
    name: "Sunday",
    rules: {},
    names: ["Ada", ""],
    rounds: [line("A9")],
  };
  await reset({ items: { "pads/a": { shelf: "pads", id: "a", updated: 1, value: today } } });
  assert.deepEqual(await pads.get("a"), today);
});

test("an entry of today's that its tab reviews is still whole", async () => {
  await reset();
  const players = [player({ name: "You" }), player({ level: "club", version: "v", number: 3 })];
  const save = { key: "a", purpose: { ...MATCH, name: "Sunday" }, record: "1", picture: null };
  await new Slot("main").write(save, summary({ players }), {});
  await keepAnalysis("a", { accuracy: 70, luck: 0, coach: "today's" });
  const today = (await dump()).summaries.a;

  await put({ summaries: { a: { ...today, analysis: { accuracy: 80, luck: 0.1 } } } });
  const entry = await readEntry("a");
  assertKeeps(entry, today, "analysis");
  assert.deepEqual(entry.analysis, { accuracy: 80, luck: 0.1, coach: "coach-1-d2e48651535c" });
});

test("its review of Mahjong Gin is put down to the coach that had no net", async () => {
  await reset();
  const save = { key: "a", purpose: MATCH, record: "1", picture: null };
  await new Slot("main").write(save, summary({ preset: "mahjong" }), {});
  const today = (await dump()).summaries.a;
  await put({ summaries: { a: { ...today, analysis: { accuracy: 80, luck: 0.1 } } } });
  assert.equal((await readEntry("a")).analysis.coach, "estimate-1");
});

const person = (name) => ({ name, level: null });
const club = (name) => ({ name, level: "club" });

const PLAYERS = {
  "You and a level's title were not typed": [
    [person("You"), club("Club")],
    [{}, { level: "club" }],
  ],
  "typed names stay": [
    [person("Ann"), club("Robin")],
    [{ name: "Ann" }, { name: "Robin", level: "club" }],
  ],
  "a computer in a team keeps its number": [
    [person("You"), club("Club 3")],
    [{}, { level: "club", number: 3 }],
  ],
  "two people with no names are numbered": [
    [person("Player 1"), person("Player 2")],
    [{ number: 1 }, { number: 2 }],
  ],
  "namesakes are numbered": [
    [person("Sam"), person("Sam")],
    [
      { name: "Sam", number: 1 },
      { name: "Sam", number: 2 },
    ],
  ],
  "between two people, You and the other's number were typed": [
    [person("You"), person("Player 1")],
    [{ name: "You" }, { name: "Player 1" }],
  ],
};

for (const [rule, [players, expected]] of Object.entries(PLAYERS)) {
  test(rule, () => {
    assert.deepEqual(upgradeEntry({ players, purpose: MATCH }).players, expected.map(player));
  });
}

const challenge = (name) => ({ kind: "challenge", rival: { name, net: 5 } });

const PURPOSES = {
  "a preset's title is not a name": ["Classic", { ...MATCH, title: "Classic" }, MATCH],
  "house rules that were not kept have no name": [
    "House rules",
    { ...MATCH, title: "House rules" },
    MATCH,
  ],
  "kept house rules keep their name": [
    "House rules",
    { ...MATCH, title: "Sunday" },
    { ...MATCH, name: "Sunday" },
  ],
  "a challenger keeps a typed name": [
    "Classic",
    { ...challenge("Bea"), title: "Bea challenges you" },
    challenge("Bea"),
  ],
  "A friend was not typed": ["Classic", challenge("A friend"), challenge("")],
};

for (const [rule, [title, purpose, expected]] of Object.entries(PURPOSES)) {
  test(rule, () =>
    assert.deepEqual(upgradeEntry({ title, players: [], purpose }).purpose, expected),
  );
}

const SERIES = { preset: "multi-match", rounds: 3, over: true };

const RECOUNTS = {
  "an unfinished series is recounted": [{ ...SERIES, over: false }, true],
  "a resigned series is recounted": [{ ...SERIES, preset: "oklahoma-match", resigned: 0 }, true],
  "one deal of house rules is recounted": [{ ...SERIES, preset: null, rounds: 1 }, true],
  "a series played to its end has its totals": [SERIES, undefined],
  "a single game has its totals": [{ ...SERIES, preset: "classic", over: false }, undefined],
};

for (const [rule, [fields, recount]] of Object.entries(RECOUNTS)) {
  test(rule, () =>
    assert.equal(upgradeEntry(summary({ ...fields, purpose: MATCH })).recount, recount),
  );
}

const PADS = {
  "a pad's title names its preset": [
    "Open Oklahoma",
    ["Ada", "Bo"],
    { preset: "oklahoma-open", names: ["Ada", "Bo"] },
  ],
  "a pad's sides were not typed": [
    "House rules",
    ["Team 1", "Team 2"],
    { preset: null, names: ["", ""] },
  ],
  "a pad keeps the name of kept house rules": [
    "Sunday",
    ["Player 1", "Bo"],
    { preset: null, name: "Sunday", names: ["", "Bo"] },
  ],
};

for (const [rule, [title, names, expected]] of Object.entries(PADS)) {
  test(rule, () => assert.deepEqual(upgradePad({ title, names }), expected));
}

test("a set-up names kept house rules in place of its copy, and keeps changes to a preset", () => {
  const pick = { preset: "classic", set: { target: 50 } };
  assert.deepEqual(upgradeSetup({ pick }), { pick });
  assert.deepEqual(upgradeSetup({ pick: { ...pick, name: "Sunday" } }).pick, {
    kept: "Sunday",
    set: {},
  });
});
