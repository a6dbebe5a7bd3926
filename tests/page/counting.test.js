import assert from "node:assert/strict";
import { test } from "node:test";
import { recordAgainst } from "../../web/src/game/counting.js";
import { MATCH, player, summary } from "./stored.js";

const club = player({ level: "club" });
const finished = (id, fields) => summary({ id, over: true, winner: 0, purpose: MATCH, ...fields });

test("a record against a level counts the player's own finished matches, once each", () => {
  const entries = [
    finished("won"),
    finished("won", { copy: true, winner: 1 }),
    finished("won from the other seat", { players: [club, player()], winner: 1 }),
    finished("resigned", { preset: "mahjong", winner: 1, resigned: 0 }),
    finished("unfinished", { over: false, winner: null }),
    finished("a friend's", { purpose: { kind: "shared" } }),
    finished("one deal", { purpose: { kind: "daily", day: "2026-12-26" } }),
    finished("watched", { players: [club, club] }),
    finished("another level", { players: [player(), player({ level: "expert" })] }),
    finished("a person", { players: [player(), player({ name: "club" })] }),
  ];
  assert.deepEqual(recordAgainst(entries, "club"), { won: 2, lost: 1 });
  assert.deepEqual(recordAgainst(entries, "beginner"), { won: 0, lost: 0 });
});
