/** How a card is marked, for the eye and in its spoken name. */

import { cardName, commaList } from "../strings/formats.js";
import { t } from "../strings/words.js";
import { farSeat, shownHand } from "./snapshot.js";

/** @import {Card} from "../engine/protocol.js" */
/** @import {Annotations} from "./contract.js" */
/** @import {Snapshot} from "./snapshot.js" */

/**
 * @typedef {object} Marks
 * @property {{kind: "set" | "run", number: number}} [meld] Which of its hand's melds it is in.
 * @property {boolean} [picked]
 * @property {boolean} [drawn]
 * @property {boolean} [due] It must be played first.
 * @property {boolean} [open] Buried, but it can be taken.
 * @property {boolean} [reached] In the take being considered.
 * @property {boolean} [hint]
 * @property {boolean} [cited] By a reason.
 * @property {boolean} [theirs] It lies in a meld with another player's cards.
 * @property {NonNullable<Annotations["badges"]>[Card]} [badge]
 */

/** @param {Snapshot} snapshot @returns {Map<Card, Marks>} */
export function marksOf(snapshot) {
  const { state, table, choice, annotations } = snapshot;
  /** @type {Map<Card, Marks>} */
  const marks = new Map();
  /** @param {(Card | null)[]} cards @param {Marks} mark */
  const add = (cards, mark) => {
    for (const card of cards) if (card) marks.set(card, { ...marks.get(card), ...mark });
  };

  for (const hand of table.showdown?.hands ?? [shownHand(snapshot), annotations.opponent]) {
    for (const [number, { kind, cards }] of hand?.melds.entries() ?? [])
      add(cards, { meld: { kind, number } });
  }
  for (const { cards, played_by } of table.melds) {
    add(
      cards.filter((_, index) => played_by[index] === farSeat(state)),
      { theirs: true },
    );
  }
  add(table.showdown?.layoffs.map(({ card }) => card) ?? [], { theirs: true });
  if (table.showdown) return marks;

  add(choice.picked, { picked: true });
  add(table.just_drawn, { drawn: true });
  add([table.must_play], { due: true });
  add(
    state.legal.map((move) => move.taken).filter((card) => card !== table.pile.at(-1)),
    { open: true },
  );
  if (choice.reach) add(table.pile.slice(table.pile.indexOf(choice.reach)), { reached: true });
  add(annotations.cited ?? [], { cited: true });
  add(annotations.highlight ?? [], { hint: true });
  for (const [card, badge] of Object.entries(annotations.badges ?? {})) add([card], { badge });
  return marks;
}

/** "seven of hearts, in a run". @param {Card} card @param {Marks} marks */
export function describeCard(card, { meld, drawn, due, hint, cited, badge }) {
  const notes = [
    cardName(card),
    meld && t(`cardNotes.${meld.kind}`),
    drawn && t("cardNotes.drawn"),
    due && t("cardNotes.due"),
    hint && t("cardNotes.hint"),
    cited && t("cardNotes.cited"),
    badge?.label,
  ];
  return commaList(notes.flatMap((note) => note || []));
}
