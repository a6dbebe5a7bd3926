/** Everything that the table is drawn from, and small questions about it. */

import { LABELS } from "../strings/table.js";

/** @import {Card, Hand, Move, MoveKind, Seat, Spread, State, Table} from "../engine/protocol.js" */
/** @import {Who} from "../strings/table.js" */
/** @import {Annotations, Preferences} from "./contract.js" */

/**
 * What the player has begun but not yet played.
 *
 * @typedef {object} Choice
 * @property {Card[]} picked In the hand.
 * @property {Card | null} reach The deepest card of a take from the pile.
 * @property {{move: Move, spreads: Spread[], index: number} | null} knock
 * @property {Move | null} wasting A discard that would throw away gin.
 */

/** @type {Readonly<Choice>} */
export const NO_CHOICE = { picked: [], reach: null, knock: null, wasting: null };

/**
 * @typedef {object} Moment
 * @property {State} state
 * @property {Table} table
 * @property {Choice} choice
 * @property {Card[] | null} order The viewer's own arrangement of the hand.
 * @property {boolean} looking Whether the player is looking back through the discards.
 * @property {Preferences} preferences
 * @property {Annotations} annotations
 */

/** The seat at the bottom of the screen. @param {State} state @returns {Seat} */
export const nearSeat = (state) => state.viewer ?? 0;

/** @param {State} state @returns {Seat} */
export const farSeat = (state) => (nearSeat(state) === 0 ? 1 : 0);

/**
 * The viewer is "You", unless two people share the screen. So is a player who has no other name.
 * @param {State} state @param {Seat} seat @returns {Who}
 */
export function who(state, seat) {
  const facesComputer = seat === state.viewer && Boolean(state.players[farSeat(state)].level);
  const name = facesComputer ? LABELS.you : state.players[seat].name;
  return { name, you: name === LABELS.you };
}

/** @param {State} state */
export const inTeams = (state) => state.teams[0].length > 1;

/** @param {State} state @param {Seat} side */
export function sideName(state, side) {
  if (!inTeams(state)) return who(state, side).name;
  return side === nearSeat(state) ? LABELS.us : LABELS.them;
}

/** @param {Moment} moment @param {MoveKind} kind */
export const movesOf = ({ state }, kind) => state.legal.filter((move) => move.kind === kind);

/**
 * The legal melds or lay-offs of exactly these cards.
 * @param {Moment} moment @param {"meld" | "lay-off"} kind @param {Card[]} cards
 */
export const playsOf = (moment, kind, cards) =>
  movesOf(moment, kind).filter(
    (move) =>
      move.cards.length === cards.length && cards.every((card) => move.cards.includes(card)),
  );

/** @param {Hand} hand @returns {Card[][]} */
export const groupsOf = (hand) =>
  [...hand.melds.map((meld) => meld.cards), hand.loose].filter((group) => group.length);

/** The viewer's hand, or the spread that they are about to knock with. @param {Moment} moment */
export const shownHand = ({ table, choice: { knock } }) =>
  knock?.spreads[knock.index] ?? table.hand;
