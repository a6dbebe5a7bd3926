/** How a move, its reasons and its grade are shown. */

import { html } from "htm/preact";
import { isMistake } from "../game/analysis.js";
import { change } from "../strings/formats.js";
import { phrase, phraseOf, t } from "../strings/words.js";
import { Words } from "../table/card-name.js";

/** @import {Grade, Message, Move, Option, Verdict, Why} from "../engine/protocol.js" */
/** @import {Phrase} from "../strings/words.js" */

/** @type {Record<Grade, string>} */
export const GRADE_SIGNS = {
  forced: "",
  obvious: "",
  best: "✓",
  close: "≈",
  mistake: "?",
  blunder: "??",
};

/** What a player touches to make a move. @param {Move} move @returns {string[]} */
export function placesOf({ kind, card, taken, cards }) {
  const control = { draw: "stock", pass: "pass", "big-gin": "big-gin" }[
    /** @type {string} */ (kind)
  ];
  const ends = kind === "knock" || kind === "pile-knock";
  return [control, ends && "knock", card, taken, ...cards].filter(
    (place) => typeof place === "string",
  );
}

/** One of the engine's messages, with its cards drawn. @param {{message: Message}} props */
export const Said = ({ message }) => html`<${Words} phrase=${phraseOf(message)} />`;

/** @param {Why} why @returns {Phrase} */
export const saidOf = ({ said }) =>
  said.flatMap((sentence, index) => [...(index ? [" "] : []), ...phraseOf(sentence)]);

/** @param {Why} why @returns {Phrase} Empty if the best move gives nothing up. */
export const priceOf = ({ against }) => (against ? phrase("coach.against", { fact: against }) : []);

/**
 * The deciding reason, and what the best move gives up.
 *
 * @param {object} props
 * @param {Why} props.why
 * @param {Option | false} [props.better] The best move, where it is not the one in hand.
 * @param {boolean} [props.firm] Whether it is clearly better.
 */
export function Reason({ why, better, firm }) {
  const lead =
    better &&
    html`<span class="soft">${t(firm ? "review.better" : "review.coachPlays")}</span> <b><${Said} message=${better.words} />.</b>`;
  return html`
    <p>${lead}${lead && " "}<${Words} phrase=${saidOf(why)} /></p>
    ${why.against && html`<p class="soft"><${Words} phrase=${priceOf(why)} /></p>`}`;
}

/** @param {{verdict: Pick<Verdict, "grade" | "cost">}} props */
export function GradeTag({ verdict }) {
  const { grade, cost } = verdict;
  const sign = GRADE_SIGNS[grade] && html`<span aria-hidden="true">${GRADE_SIGNS[grade]} </span>`;
  const price =
    isMistake(verdict) &&
    html` <span class="grade-cost">${t("review.cost", { cost: change(cost) })}</span>`;
  return html`<span class="grade" data-grade=${grade}>${sign}${t(`grades.${grade}`)}${price}</span>`;
}
