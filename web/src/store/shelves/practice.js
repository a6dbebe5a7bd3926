/** The player's worst mistakes. Each comes back at growing intervals until it has been learnt. */

import * as v from "valibot";
import { withoutVersion } from "../first-release.js";
import { Format } from "../format.js";
import { NUMBER, TEXT } from "../schemas.js";
import { byAge, Shelf } from "../shelf.js";

const MOST_WAITING = 50;
/** The days until it comes back, by how many times running it has been solved. After that, never. */
const INTERVALS = [1, 3, 7];

const WAITING = v.object({
  // Cut just before the mistake, which is `action`.
  record: TEXT,
  action: TEXT,
  severity: NUMBER,
  streak: v.optional(NUMBER),
  // A time. One that has not been tried is due at once.
  due: v.optional(NUMBER),
});
/** It leaves an empty item, so that no later review or import brings it back. */
const SOLVED = v.strictObject({});

/** @param {{value: object}} item */
const wasTried = ({ value }) => "due" in value;

export const practice = new Shelf(
  "practice",
  // Version 3 added `streak` and `due`.
  new Format(v.union([WAITING, SOLVED]), [withoutVersion, (same) => same]),
  (held, imported) => {
    const { older, newer } = byAge(held, imported);
    const solved = [held, imported].find(({ value }) => v.is(SOLVED, value));
    return [solved ?? [newer, older].find(wasTried) ?? newer];
  },
);

/** The worst first. */
export async function waitingMistakes() {
  const items = await practice.list();
  const waiting = items.flatMap(({ id, value }) => (v.is(WAITING, value) ? { id, ...value } : []));
  return waiting.sort((one, other) => other.severity - one.severity);
}

export const dueMistakes = async (now = Date.now()) =>
  (await waitingMistakes()).filter(({ due = 0 }) => due <= now);

/** @param {string} match Its id. @param {number} round @param {number} move */
export const mistakeId = (match, round, move) => `${match}-${round}-${move}`;

/** @param {import("../database.js").Writing} stored @param {string} match Its id. */
export async function dropMistakesIn(stored, match) {
  for (const { id } of await practice.listIn(stored, `${match}-`)) {
    await practice.removeIn(stored, id);
  }
}

/**
 * Note how a first try went. It comes due at a midnight, so that "tomorrow" means all of tomorrow.
 *
 * @param {string} id
 * @param {boolean} found
 * @returns {Promise<number | undefined>} The days until it comes back, which are infinite once it is
 *   learnt; undefined if nothing was noted, as when another tab has done so.
 */
export async function noteAttempt(id, found, now = Date.now()) {
  let days;
  const stored = await practice.update(id, (held) => {
    if (!v.is(WAITING, held) || (held.due ?? 0) > now) return held;
    const streak = found ? (held.streak ?? 0) + 1 : 0;
    days = INTERVALS.at(streak) ?? Infinity;
    return days === Infinity
      ? {}
      : { ...held, streak, due: new Date(now).setHours(24 * days, 0, 0, 0) };
  });
  return stored ? days : undefined;
}

export async function dropMildestMistakes() {
  for (const { id } of (await waitingMistakes()).slice(MOST_WAITING)) await practice.remove(id);
}
