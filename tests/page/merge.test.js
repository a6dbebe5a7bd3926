import "./tab.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { countedOnce } from "../../web/src/game/counting.js";
import { dailyResult } from "../../web/src/game/daily.js";
import { leftOut, reportOn } from "../../web/src/screens/data/report.js";
import { listEntries } from "../../web/src/store/history.js";
import { gather, mayBeAnothers, merge } from "../../web/src/store/merge.js";
import { shelfNamed } from "../../web/src/store/shelves/all.js";
import { pads } from "../../web/src/store/shelves/pads.js";
import { loadAllWords } from "../../web/src/strings/words.js";
import { dump, fill, fixture, put, reset } from "./disk.js";
import { fc, forAllAsync } from "./properties.js";
import { linesOf, MATCH, pad, summary, withLine } from "./stored.js";

await loadAllWords();

// The store never looks inside a record, so here each letter of one is a move.
const continues = async (record, earlier) => record.startsWith(earlier);

const match = (record, fields) => ({
  record,
  entry: summary({ version: 2, key: "a", purpose: MATCH, moves: record.length, ...fields }),
});
const item = (shelf, id, updated, value) => {
  const { version } = shelfNamed(shelf).upgraded({ id, value });
  return { shelf, id, version, updated, value };
};
const bring = (contents, whose) => merge({ matches: [], items: [], ...contents }, continues, whose);
const FRIENDS = { anothers: true };
const records = async () => Object.values((await dump()).records).sort();

beforeEach(() => reset());

const COPIES = {
  "the same match is not added again": [match("ab"), ["ab"], 0],
  "a longer copy replaces the one here": [match("abc"), ["abc"], 1],
  "a shorter copy is not added": [match("a"), ["ab"], 0],
  "copies that went different ways both stay": [match("ax"), ["ab", "ax"], 1],
  "a copy is known by its id, not by its key": [match("abc", { key: "b" }), ["abc"], 1],
  "another match under the same key replaces nothing": [
    match("abc", { id: "b1" }),
    ["ab", "abc"],
    1,
  ],
};

for (const [rule, [imported, expected, added]] of Object.entries(COPIES)) {
  test(rule, async () => {
    await bring({ matches: [match("ab")] });
    const outcome = await bring({ matches: [imported] });
    assert.deepEqual([outcome.added, outcome.held], [added, 1 - added]);
    assert.deepEqual(await records(), expected);
    const { matches } = await gather();
    assert.deepEqual(
      matches.map(({ entry }) => entry.moves).sort(),
      expected.map((record) => record.length),
    );
  });
}

test("two ways on from the copy here both stay", async () => {
  await bring({ matches: [match("a")] });
  await bring({ matches: [match("ab"), match("ac", { key: "b" })] });
  assert.deepEqual(await records(), ["ab", "ac"]);
});

/** The kind of play of each stored record. */
async function kinds() {
  const { matches } = await gather();
  return Object.fromEntries(matches.map(({ record, entry }) => [record, entry.purpose.kind]));
}

test("a friend who plays on from my match does not play it for me", async () => {
  await bring({ matches: [match("a")] });
  await bring({ matches: [match("ab")] }, FRIENDS);
  assert.deepEqual(await kinds(), { a: "match", ab: "shared" });
});

test("a match that was kept as a friend's becomes mine with my backup", async () => {
  await bring({ matches: [match("a")] }, FRIENDS);
  await bring({ matches: [match("ab")] });
  assert.deepEqual(await kinds(), { ab: "match" });
});

const won = (record, fields) => match(record, { over: true, winner: 0, ...fields });
const lost = (record, fields) => won(record, { winner: 1, ...fields });
const LATER = { date: "2026-12-27T12:00:00Z" };

/** What is here, what is imported and whose it is, and who won each match that then counts. */
const STATISTICS = {
  "my match from another device counts": [won("a"), lost("b", { id: "b1", ...LATER }), {}, [1, 0]],
  "a friend's match does not count": [won("a"), lost("b", { id: "b1" }), FRIENDS, [0]],
  "a match that ended both ways counts as it ended here": [lost("ab"), won("ax", LATER), {}, [1]],
  "a match that ended only elsewhere counts once": [match("ab"), won("ax"), {}, [0]],
};

for (const [rule, [here, imported, whose, winners]] of Object.entries(STATISTICS)) {
  test(rule, async () => {
    await bring({ matches: [here] });
    await bring({ matches: [imported] }, whose);
    await bring({ matches: [imported] }, whose);
    const entries = await listEntries();
    assert.equal(entries.length, 2);
    assert.deepEqual(
      countedOnce(entries).map(({ winner }) => winner),
      winners,
    );
  });
}

test("two copies that an earlier import left unmarked count once", async () => {
  await put({ summaries: { a: won("ab").entry, b: won("ax", { key: "b" }).entry } });
  assert.equal(countedOnce(await listEntries()).length, 1);
});

const DAY = "2026-12-26";
const daily = (record, totals) =>
  won(record, { id: record, key: `daily-${DAY}`, purpose: { kind: "daily", day: DAY }, totals });
const par = (updated, points) => item("daily-par", DAY, updated, { points, record: "" });

test("my day's result and par stand, beside the same deal played elsewhere", async () => {
  await bring({ matches: [daily("here", [0, 9])], items: [par(1, [5, 0])] });
  const outcome = await bring({ matches: [daily("there", [40, 0])], items: [par(2, [7, 0])] });
  assert.deepEqual([outcome.added, outcome.copies, outcome.changed], [1, 1, []]);
  const result = await dailyResult({}, DAY);
  assert.deepEqual([...result.entry.totals, ...result.par.points], [0, 9, 5, 0]);
  assert.equal((await listEntries()).find(({ copy }) => copy).id, "there");
});

test("a friend's backup gives its matches, and neither my day's result nor any item", async () => {
  const items = [par(1, [5, 0]), item("settings", "name", 9, "Bea")];
  await bring({ matches: [daily("theirs", [40, 0])], items }, FRIENDS);
  assert.deepEqual(await kinds(), { theirs: "shared" });
  assert.deepEqual([await dailyResult({}, DAY), (await dump()).items], [{ entry: undefined }, {}]);
});

const OWNERS = {
  "a browser that has no match of mine is being restored": [[], [match("b")], false],
  "a backup of matches that I have played here is mine": [[match("a")], [match("ab")], false],
  "one match that is new here raises the question": [
    [match("a")],
    [match("a"), match("b", { id: "b1" })],
    true,
  ],
  "a backup with no match raises the question": [[match("a")], [], true],
};

for (const [rule, [here, matches, expected]] of Object.entries(OWNERS)) {
  test(rule, async () => {
    await bring({ matches: here });
    assert.equal(await mayBeAnothers({ matches, items: [] }), expected);
  });
}

test("the report counts what was added, replaced, copied and changed", async () => {
  const [b, c, d] = ["b", "c", "d"].map((id) => ({ id, key: id }));
  await bring({
    matches: [match("a"), match("b", b), match("cc", c)],
    items: [item("settings", "name", 1, "Ann"), item("settings", "pack", 1, "four")],
  });
  const merged = await bring({
    matches: [match("a"), match("bb", b), match("cx", c), match("d", d)],
    items: [item("settings", "name", 2, "Bea"), item("settings", "pack", 2, "four")],
  });
  assert.deepEqual(reportOn(merged, { anothers: false, counted: 0 }), [
    "Imported 3 matches; 1 already here.",
    "1 replaced a shorter copy.",
    "1 was played differently here, so it is kept as a copy and your result stands.",
    "Your statistics count no new match.",
    "Added or changed: 1 setting.",
  ]);
});

test("a move made during the import is not lost", async () => {
  await bring({ matches: [match("a")] });
  await merge({ matches: [match("ab")], items: [] }, async (record, earlier) => {
    await put({ records: { a: "ax" } });
    return continues(record, earlier);
  });
  assert.deepEqual(await records(), ["ab", "ax"]);
});

const PUZZLE = { record: "", action: "draw", severity: 1 };
const note = (name) => ({ match: name, shown: {} });

/** The shelf, an id, the value here at time 5, and the imported one with its time. */
const ITEMS = {
  "a newer item wins": ["settings", "name", "Ann", [6, "Bea"], "Bea"],
  "an older item loses": ["settings", "name", "Ann", [4, "Bea"], "Ann"],
  "in a tie the item here stays": ["settings", "name", "Ann", [5, "Bea"], "Ann"],
  "fingerprints seen here stay": ["fingerprints", "main", note("a"), [6, note("b")], note("a")],
  "a puzzle solved here is not brought back": ["practice", "p", {}, [6, PUZZLE], {}],
  "a puzzle solved there is solved here": ["practice", "p", PUZZLE, [4, {}], {}],
  "a mistake that was tried here keeps its day": [
    "practice",
    "p",
    { ...PUZZLE, streak: 1, due: 9 },
    [6, PUZZLE],
    { ...PUZZLE, streak: 1, due: 9 },
  ],
  "the first try at a puzzle stands": ["puzzles", "p", false, [6, true], false],
};

for (const [rule, [shelf, id, held, imported, expected]] of Object.entries(ITEMS)) {
  test(rule, async () => {
    await bring({ items: [item(shelf, id, 5, held)] });
    await bring({ items: [item(shelf, id, ...imported)] });
    assert.deepEqual(await shelfNamed(shelf).get(id), expected);
  });
}

const padItem = (updated, lines) => item("pads", "p", updated, pad(...lines));
const padLines = async () => (await pads.list()).map(({ value }) => linesOf(value).join("")).sort();

const PADS = {
  "a newer pad that carries on replaces the one here": [padItem(6, "abc"), ["abc"]],
  "an older pad with nothing more is not added": [padItem(4, "a"), ["ab"]],
  "a newer pad that lacks a line leaves the one here beside it": [padItem(6, "a"), ["a", "ab"]],
  "an older pad with another line is added": [padItem(4, "ax"), ["ab", "ax"]],
};

for (const [rule, [imported, expected]] of Object.entries(PADS)) {
  test(rule, async () => {
    await bring({ items: [padItem(5, "ab")] });
    await bring({ items: [imported] });
    assert.deepEqual(await padLines(), expected);
  });
}

test("a line written on an imported copy of a pad outlasts importing it again", async () => {
  await bring({ items: [padItem(5, "ab")] });
  await bring({ items: [padItem(4, "ax")] });
  const copy = (await pads.list()).find(({ id }) => id !== "p");
  await pads.update(copy.id, withLine("y"));
  await bring({ items: [padItem(4, "ax")] });
  assert.deepEqual(await padLines(), ["ab", "axy"]);
});

const PLAY = fc.string({ unit: fc.constantFrom("a", "b"), minLength: 1, maxLength: 3 });
const FILES = fc.array(
  fc.record({
    matches: fc.array(
      PLAY.map((record) => match(record)),
      { maxLength: 1 },
    ),
    items: fc.tuple(fc.tuple(fc.nat(2), PLAY).map((parts) => padItem(...parts))),
  }),
  { minLength: 2, maxLength: 5 },
);

test("no imports lose a move or a pad's line, and repeating one adds nothing", () =>
  forAllAsync(FILES, async (files) => {
    await reset();
    for (const file of files) {
      await bring(file);
      const once = await dump();
      assert.equal((await bring(file)).added, 0);
      assert.deepEqual(await dump(), once);
    }
    const [moves, lines] = [await records(), await padLines()];
    const assertHeld = (kept, play) =>
      assert.ok(
        kept.some((each) => each.startsWith(play)),
        play,
      );
    for (const { matches, items } of files) {
      for (const { record } of matches) assertHeld(moves, record);
      for (const { value } of items) assertHeld(lines, linesOf(value).join(""));
    }
  }));

test("what cannot be read is refused by name, and the rest is imported", async () => {
  const sound = item("settings", "name", 1, "Ann");
  const outcome = await bring({
    matches: [
      match("a", { date: "soon" }),
      match("b"),
      { entry: null, record: "c" },
      match("d", { version: 99 }),
    ],
    items: [
      { ...sound, id: "speed" },
      sound,
      { ...sound, shelf: "novel" },
      { ...padItem(1, "a"), value: { rounds: "a" } },
      { ...padItem(1, "a"), id: "later", version: 99 },
    ],
  });
  const places = outcome.refused.map(({ shelf, id }) => `${shelf}/${id}`);
  assert.deepEqual(places, [
    ...["matches/1", "matches/3", "matches/4"],
    ...["settings/speed", "novel/name", "pads/p", "pads/later"],
  ]);
  assert.deepEqual(await records(), ["b"]);
  assert.deepEqual((await dump()).items, { "settings/name": sound });
});

test("a set-up with an unknown preset and a pad with no names are named in plain words", async () => {
  const setup = { pick: { preset: "poker", set: {} }, level: "", together: false, names: ["", ""] };
  const items = [1, 2].flatMap((version) => [
    { shelf: "setup", id: "last", version, updated: 1, value: setup },
    { shelf: "pads", id: "p", version, updated: 1, value: { ...pad(), names: [null, null] } },
  ]);
  const names = "the last choices under New match, a real table’s pad";
  assert.equal(
    leftOut((await bring({ items })).refused),
    `These could not be read, and were left out: ${names}, ${names}.`,
  );
  assert.deepEqual((await dump()).items, {});
});

test("an import that does not fit changes nothing, and says so", async (context) => {
  await bring({ matches: [match("a")] });
  const before = await dump();
  fill(context);
  await assert.rejects(bring({ matches: [match("ab")] }), /no room.*Nothing was changed/);
  assert.deepEqual(await dump(), before);
});

test("what is gathered includes what cannot be read, as it is stored", async () => {
  const damaged = { shelf: "pads", id: "p", updated: 1, value: 7 };
  await reset({
    items: { "pads/p": damaged },
    summaries: { a: { key: "a" } },
    records: { a: "b" },
  });
  assert.deepEqual(await gather(), {
    matches: [{ entry: { key: "a" }, record: "b" }],
    items: [damaged],
  });
});

test("a browser's own export adds nothing to it", async () => {
  await reset(JSON.parse(fixture("released/first/database")));
  const before = await dump();
  const { added, held, changed, refused } = await bring(await gather());
  assert.deepEqual([added, held, changed, refused], [0, 10, [], []]);
  assert.deepEqual(await dump(), before);
});
