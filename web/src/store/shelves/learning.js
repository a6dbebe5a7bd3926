/** The lessons that the player has finished, and the puzzles that they have tried. */

import * as v from "valibot";
import { Format } from "../format.js";
import { byAge, Shelf } from "../shelf.js";

export const lessonsDone = new Shelf("lessons", new Format(v.literal(true)));

/** By puzzle, and by day for the puzzle of the day: whether the first try found the answer. No later try, and no import, changes that. */
export const puzzlesTried = new Shelf("puzzles", new Format(v.boolean()), (held, imported) => [
  byAge(held, imported).older,
]);

/** @param {string} id @param {boolean} found */
export const noteTry = (id, found) => puzzlesTried.update(id, (first) => first ?? found);
