/** What history says of how well the player plays. None of it is stored: history is its one source. */

import rate from "glicko2-lite";
import { countedOnce, wasHelped } from "./counting.js";
import { THEMES } from "./course.js";
import { levelOf, ownSeat } from "./seats.js";

/** @import {Rung, Theme} from "../engine/protocol.js" */
/** @import {Entry} from "../store/history.js" */

/** A newcomer may be anywhere on the ladder, or below it. */
const NEWCOMER = { rating: 1000, rd: 200, vol: 0.06 };
const DEVIATIONS_IN_A_MARGIN = 1.96;
/** How many matches are taken together, for what the moves were like and for the mistakes. */
export const RECENT = 10;

/** @param {Entry[]} entries */
const oldestFirst = (entries) =>
  countedOnce(entries).sort((one, other) => one.date.localeCompare(other.date));

/** Only in a team has the computer that a person meets a number. @param {Entry} entry */
const inTeams = ({ players }) => players.some(({ number }) => number !== null);

/** With help, the moves are partly the coach's own. @param {Entry} entry */
export const ownPlaysLike = (entry) => (wasHelped(entry) ? undefined : entry.analysis?.playsLike);

/**
 * The player's Glicko-2 rating after each match that moves it. A match is a rating period.
 *
 * @param {Entry[]} entries
 * @param {Pick<Rung, "name" | "rating" | "margin">[]} rungs
 */
export function ratings(entries, rungs) {
  let now = NEWCOMER;
  return oldestFirst(entries).flatMap((entry) => {
    const rung = rungs.find(({ name }) => name === levelOf(entry));
    if (!rung || wasHelped(entry) || inTeams(entry)) return [];
    const result = entry.winner === null ? 0.5 : Number(entry.winner === ownSeat(entry));
    const deviation = rung.margin / DEVIATIONS_IN_A_MARGIN;
    now = rate(now.rating, now.rd, now.vol, [[rung.rating, deviation, result]]);
    return { date: entry.date, rating: now.rating, margin: DEVIATIONS_IN_A_MARGIN * now.rd };
  });
}

/** What the moves of these matches were like, all together. @param {{rating: number, moves: number}[]} figures */
export function pooled(figures) {
  const weight = figures.reduce((sum, { moves }) => sum + moves, 0);
  return figures.reduce((sum, { rating, moves }) => sum + rating * moves, 0) / weight;
}

/** What the moves were like in each reviewed match, and in the last few up to it. @param {Entry[]} entries */
export function likenesses(entries) {
  const figures = oldestFirst(entries).flatMap((entry) => {
    const playsLike = ownPlaysLike(entry);
    return playsLike ? { date: entry.date, ...playsLike } : [];
  });
  return figures.map(({ date, rating }, end) => ({
    date,
    rating,
    recent: pooled(figures.slice(Math.max(0, end + 1 - RECENT), end + 1)),
  }));
}

/** The kinds of mistake in the last few reviewed matches, costliest first. @param {Entry[]} entries */
export function costliest(entries) {
  const reviews = oldestFirst(entries)
    .map(({ analysis }) => analysis?.mistakes)
    .filter((mistakes) => mistakes !== undefined)
    .slice(-RECENT);
  // An import may bring any text.
  const kinds = byKind(reviews.flat()).filter(({ theme }) => THEMES.includes(theme));
  return { matches: reviews.length, kinds };
}

/**
 * @param {{theme: string, count: number, severity: number}[]} mistakes
 * @returns {{theme: Theme, count: number, severity: number}[]} Added up, costliest first.
 */
export function byKind(mistakes) {
  const kinds = new Map();
  for (const { theme, count, severity } of mistakes) {
    const sum = kinds.get(theme) ?? { count: 0, severity: 0 };
    kinds.set(theme, { theme, count: sum.count + count, severity: sum.severity + severity });
  }
  return [...kinds.values()].sort((one, other) => other.severity - one.severity);
}
