/** The course: a lesson for each kind of mistake whose maxim has been measured. */

import maxims from "./maxims.json" with { type: "json" };

/** @import {Theme} from "../engine/protocol.js" */

/** @type {Theme[]} In the order that they are taught. */
export const THEMES = [
  "melds",
  "deadwood",
  "outs",
  "take",
  "stock",
  "dead-cards",
  "safety",
  "reading",
  "knock",
  "wait",
  "undercut",
  "score",
  "endgame",
];

/** What breaking a maxim costs the champion, in games of 100. @type {Partial<Record<Theme, {cost: number, margin: number}>>} */
export const MAXIMS = maxims;

export const LESSONS = THEMES.filter((theme) => theme in MAXIMS);

/** @param {string | null | undefined} name */
export const lessonNamed = (name) => LESSONS.find((theme) => theme === name);
