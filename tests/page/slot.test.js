/** A Slot holds all that a tab knows of its match, so two of them on one name are two tabs. */

import "./tab.js";
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { storageTrouble } from "../../web/src/store/database.js";
import { keepAnalysis, listEntries, readEntry, readRecord } from "../../web/src/store/history.js";
import { handOrders } from "../../web/src/store/shelves/hand-orders.js";
import { pads } from "../../web/src/store/shelves/pads.js";
import { Slot } from "../../web/src/store/slot.js";
import { dump, fill, reset } from "./disk.js";
import { fc, forAllAsync } from "./properties.js";
import { linesOf, MATCH, pad, summary, withLine } from "./stored.js";

// A slot stops waiting for a slow disk, which on a busy machine would pass for an answer.
mock.method(globalThis, "setTimeout", () => {});

const save = (key, record) => ({ key, purpose: MATCH, record, picture: null });
const NEW = {};

async function openTab() {
  const tab = new Slot("main");
  tab.follow(await tab.read());
  return tab;
}

/** Two tabs on the match "a", whose record is "1". */
async function twoTabs(listed = summary()) {
  const first = new Slot("main");
  await first.write(save("a", "1"), listed, NEW);
  return [first, await openTab()];
}

beforeEach(() => {
  storageTrouble.value = null;
  return reset();
});

test("a slot gives back what was written to it, and no other slot does", async () => {
  const [tab] = await twoTabs();
  assert.deepEqual(await tab.read(), { ...save("a", "1"), order: undefined });
  assert.equal(await new Slot("side").read(), undefined);
});

test("of two moves from one position, the first stands", async () => {
  const [first, second] = await twoTabs();
  assert.equal(await first.write(save("a", "12"), summary({ moves: 2 })), true);
  const before = await dump();
  assert.equal(await second.write(save("a", "13"), summary({ moves: 3 })), false);
  assert.deepEqual(await dump(), before);
});

test("the same move in both tabs is no conflict", async () => {
  for (const tab of await twoTabs())
    assert.equal(await tab.write(save("a", "12"), summary()), true);
});

test("only another tab's move is news, until it is followed", async () => {
  const [first, second] = await twoTabs();
  await first.write(save("a", "12"), summary());
  const found = await second.read();
  assert.deepEqual([first.isNews(found), second.isNews(found)], [false, true]);
  second.follow(found);
  assert.equal(second.isNews(found), false);
});

test("a move does not put back a match that another tab has replaced", async () => {
  const [first, second] = await twoTabs();
  await first.write(save("b", "9"), summary({ id: "b1" }), NEW);
  assert.equal(await second.write(save("a", "12"), summary()), false);
  assert.equal((await second.read()).key, "b");
});

test("a match is resumed only from its latest record", async () => {
  const [first] = await twoTabs();
  await first.write(save("a", "12"), summary());
  const resume = (from) =>
    new Slot("main").write(save("a", `${from} upgraded`), summary(), { from });
  assert.equal(await resume("1"), false);
  assert.equal(await resume("12"), true);
});

for (const [rule, listed, kept] of [
  ["a replaced match stays in history, with its order", summary(), true],
  ["a replaced match that is not in history leaves nothing behind", null, false],
]) {
  test(rule, async () => {
    const [tab] = await twoTabs(listed);
    await tab.arrange("a", 1, 0, () => ({ cards: ["As"] }));
    await tab.write(save("b", "9"), null, NEW);
    const found = await Promise.all([readRecord("a"), readEntry("a"), handOrders.get("a")]);
    assert.deepEqual(found.map(Boolean), [kept, kept, kept]);
  });
}

test("only the match that is named is left, and only until its next move", async () => {
  const [tab] = await twoTabs();
  await tab.leave("b");
  assert.equal((await tab.read()).left, undefined);
  await tab.leave("a");
  assert.equal((await tab.read()).left, true);
  await tab.write(save("a", "12"), summary());
  assert.equal((await tab.read()).left, undefined);
});

test("a hand's order outlasts another tab's move, but not the match", async () => {
  const [first, second] = await twoTabs();
  await first.arrange("a", 1, 0, () => ({ cards: ["Kd", "As"] }));
  await second.write(save("a", "12"), summary());
  assert.deepEqual((await first.read()).order.hands, [["Kd", "As"], null]);
  await second.write(save("a", "123"), summary({ over: true }));
  assert.equal((await first.read()).order, undefined);
});

test("a coach's figures stand until the record changes", async () => {
  const [tab] = await twoTabs();
  const analysis = { accuracy: 90, luck: 0, coach: "first" };
  await keepAnalysis("a", analysis);
  await keepAnalysis("a", { ...analysis, accuracy: 10 });
  await tab.write(save("a", "1"), summary());
  assert.deepEqual((await readEntry("a")).analysis, analysis);
  await tab.write(save("a", "12"), summary());
  assert.equal((await readEntry("a")).analysis, undefined);
});

test("history lists the newest match first", async () => {
  for (const day of ["11", "12", "10"]) {
    await new Slot("main").write(
      save(day, "1"),
      summary({ date: `2026-12-${day}T12:00:00Z` }),
      NEW,
    );
  }
  assert.deepEqual(
    (await listEntries()).map(({ key }) => key),
    ["12", "11", "10"],
  );
});

const DAMAGED = {
  "is no slot": "text",
  "fails its upgrade": { version: 1, key: "a" },
  "has lost its record": { version: 2, key: "gone", purpose: MATCH, picture: null },
};

for (const [fault, main] of Object.entries(DAMAGED)) {
  test(`a slot that ${fault} is handed over as text, and left as it is`, async () => {
    await reset({ slots: { main }, records: { a: "1" } });
    const before = await dump();
    // Its record, if it names one, is what the player would want back.
    const unreadable = main.key === "a" ? "1" : JSON.stringify(main);
    assert.deepEqual(await new Slot("main").read(), { unreadable });
    assert.deepEqual(await dump(), before);
  });
}

test("play outlives a full disk, and the warning lasts until the match is stored", async (context) => {
  const [tab] = await twoTabs();
  const full = fill(context);
  assert.equal(await tab.write(save("a", "12"), summary()), true);
  full.restore();
  await pads.put("small", pad());
  assert.equal(storageTrouble.value, "full");
  assert.equal(await tab.write(save("a", "123"), summary()), true);
  assert.deepEqual([storageTrouble.value, await readRecord("a")], [null, "123"]);
});

const STEPS = fc.array(
  fc.record({
    deed: fc.constantFrom("move", "move", "drag", "score", "focus", "reload"),
    pause: fc.nat(6),
  }),
  { minLength: 4, maxLength: 12 },
);

/** Does each step in turn, and notes in `done` whatever the store acknowledged. */
async function useTab(slot, seat, steps, done) {
  let record = "1";
  async function catchUp() {
    const found = await slot.read();
    if (!slot.isNews(found)) return;
    slot.follow(found);
    record = found.record;
  }
  const deeds = {
    async move(name) {
      const next = `${record} ${name}`;
      if (!(await slot.write(save("a", next), summary({ moves: next.split(" ").length })))) {
        done.overtaken++;
        return catchUp();
      }
      record = next;
      done.moves.push(name);
    },
    async drag(name) {
      await slot.arrange("a", 1, seat, () => ({ cards: [name] }));
      done.hands[seat] = [name];
    },
    async score(name) {
      await pads.update("pad", withLine(name));
      done.lines.push(name);
    },
    focus: catchUp,
    reload() {
      slot = new Slot("main");
      return catchUp();
    },
  };
  for (const [index, { deed, pause }] of steps.entries()) {
    for (let turn = 0; turn < pause; turn++) await new Promise(setImmediate);
    await deeds[deed](`${seat}.${index}`);
  }
}

test("two tabs at once never lose a move, a hand's order or a line on a pad", async () => {
  let conflicts = 0;
  await forAllAsync(fc.tuple(STEPS, STEPS), async (steps) => {
    await reset();
    await pads.put("pad", pad());
    const tabs = await twoTabs(summary({ moves: 1 }));
    const done = { moves: ["1"], lines: [], hands: [null, null], overtaken: 0 };
    await Promise.all(tabs.map((tab, seat) => useTab(tab, seat, steps[seat], done)));

    const { record, order } = await tabs[0].read();
    assert.deepEqual(record.split(" "), done.moves);
    assert.equal((await readEntry("a")).moves, done.moves.length);
    assert.deepEqual(order?.hands ?? [null, null], done.hands);
    assert.deepEqual(linesOf(await pads.get("pad")), done.lines);
    conflicts += done.overtaken;
  });
  assert.ok(conflicts > 0, "the tabs never got in each other's way");
});
