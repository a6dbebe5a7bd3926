/** The tutorial's deal, and what to say at each point of it, on the planned path or off it. */

import { catalog } from "../../engine/catalog.js";
import { TUTORIAL } from "../../strings/learn.js";
import { GAME } from "../../strings/panels.js";
import { placesOf } from "../moves.js";

/** @import {Move, Showdown, State, Table} from "../../engine/protocol.js" */
/** @import {Lesson} from "../../strings/learn.js" */

/** @typedef {Lesson & {highlight?: string[]}} Pointer */

const PACK = [
  "7h 8h 9h 4c 4d Js Qs Kd 9c 2s",
  "3c 3d 3h 5d 6d 7d 6h 8s 7c Qh",
  "4s 2c Ah Ts 5h Ks Ad Th 4h Jc As 9d 2h Qd 6s Kc Ac 8d 5s Jh 2d Tc 3s Kh 6c Jd 9s 5c Qc 7s Td 8c",
].join(" ");

/** What is said before the first move. @type {Pointer[]} */
export const OPENING = [{ ...TUTORIAL.melds, highlight: ["7h", "8h", "9h"] }, TUTORIAL.deadwood];

/** A planned move is suggested whenever it is legal and the cards that its lesson names are there. */
const PLAN = [
  { action: "take", top: "4s", holding: ["4c", "4d"], lesson: TUTORIAL.takeUpcard },
  { action: "discard Kd", holding: ["Kd", "4s"], lesson: TUTORIAL.firstDiscard },
  { action: "draw", top: "Qh", holding: [], lesson: TUTORIAL.drawBlind },
  { action: "discard 9c", holding: ["9c", "Js", "Qs", "Ah"], lesson: TUTORIAL.keepChances },
  { action: "take", top: "Ts", holding: ["Js", "Qs"], lesson: TUTORIAL.completeRun },
];

export function tutorialRecord() {
  return JSON.stringify({
    format: "ginrummy-record",
    version: 1,
    id: "tutorial",
    date: new Date().toISOString(),
    rules: catalog.presets[0].values,
    teams: [
      [{ name: GAME.you }],
      [{ name: TUTORIAL.teacher, level: "simple", version: "simple-1", seed: 0 }],
    ],
    round_limit: 1,
    first_dealer: "B",
    deals: [],
    upcoming: [{ pack: PACK }],
    marks: { hints: 0, take_backs: 0 },
  });
}

/** @param {Showdown} showdown */
function closing({ ending, winner, layoffs }) {
  const result = ending === "dead" || ending === "undercut" ? ending : winner ? "lost" : "won";
  return TUTORIAL.ended(result, layoffs.length > 0);
}

/** @param {Move[]} moves @returns {Move | undefined} */
const leastDeadwood = (moves) =>
  moves.toSorted((one, other) => (one.deadwood ?? 0) - (other.deadwood ?? 0))[0];

/**
 * @param {State} state @param {Table} table
 * @param {boolean} revealing Whether a showdown's cards are still travelling.
 * @returns {Pointer}
 */
export function lessonFor({ legal }, { showdown, hand, pile, phase }, revealing) {
  if (revealing) return TUTORIAL.showdown;
  if (showdown) return closing(showdown);
  if (!legal.length || !hand) return TUTORIAL.waiting;
  if (legal.some(({ gin }) => gin)) return { ...TUTORIAL.gin, highlight: ["knock"] };
  if (legal.some(({ kind }) => kind === "knock"))
    return { ...TUTORIAL.knock, highlight: ["knock"] };

  for (const { action, top, holding, lesson } of PLAN) {
    const move = legal.find((move) => move.action === action);
    const held = [...hand.loose, ...hand.melds.flatMap(({ cards }) => cards)];
    const fits = (!top || pile.at(-1) === top) && holding.every((card) => held.includes(card));
    const breaksMeld = move?.card && !hand.loose.includes(move.card);
    if (move && fits && !breaksMeld) return { ...lesson, highlight: placesOf(move) };
  }
  const discard = leastDeadwood(legal.filter(({ kind }) => kind === "discard"))?.card;
  if (discard) return { ...TUTORIAL.discard(discard), highlight: [discard] };
  if (phase === "forced-draw") return { ...TUTORIAL.forcedDraw, highlight: ["stock"] };
  return phase === "offer" ? TUTORIAL.offered : TUTORIAL.draw;
}
