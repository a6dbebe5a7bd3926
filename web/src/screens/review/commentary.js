/** What the review says: of the position on the table, and of the whole. */

import { html } from "htm/preact";
import { isMistake } from "../../game/analysis.js";
import { Alternative, GRADE_SIGNS, GradeTag, placesOf, Reasons, Said } from "../../parts/moves.js";
import { chance, change, percent, points } from "../../strings/formats.js";
import { t } from "../../strings/words.js";
import { Button } from "../../ui/button.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Review, Seat, Verdict} from "../../engine/protocol.js" */
/** @import {Who} from "../../strings/names.js" */
/** @import {Annotations} from "../../table/contract.js" */
/** @import {Step} from "./steps.js" */

/** @param {Step} step */
function placeOf({ round, moves, move, points: scored, resigned }) {
  if (resigned !== undefined) return t("review.matchEnded");
  if (move) return t("review.place", { round, move: moves + 1 });
  return t(scored ? "review.ended" : "review.deal", { round });
}

/** "Deal 2, move 7 · 54% to win". @param {Step} step @param {boolean} cutShort */
export function captionOf(step, cutShort) {
  const place = placeOf(step);
  return step.chance === undefined
    ? place
    : `${place} · ${t("review.toWin", { chance: chance(step.chance), cutShort })}`;
}

/** A mistake is marked beside the better move. @param {Verdict} verdict @returns {Annotations} */
export function marksFor(verdict) {
  const { played, best, grade } = verdict;
  if (!isMistake(verdict)) return { highlight: placesOf(played.move) };
  const { card } = played.move;
  const [text, label] = [GRADE_SIGNS[grade], t(`grades.${grade}`)];
  return {
    highlight: placesOf(best.move),
    badges: card && card !== best.move.card ? { [card]: { text, label, tone: "bad" } } : {},
  };
}

/** @param {{verdict: Verdict}} props */
function Explanation({ verdict }) {
  const { grade, played, best } = verdict;
  if (grade === "forced" || grade === "obvious") {
    return html`<p class="soft">${t("review.uncounted")}</p>`;
  }
  if (played.move.action === best.move.action) return html`<p><${Reasons} option=${played} /></p>`;
  return html`
    <${Alternative} label=${isMistake(verdict) ? t("review.better") : t("review.coachPlays")} option=${best} />
    <p class="soft">${t("review.asPlayed")} <${Reasons} option=${played} /></p>`;
}

/** @param {{step: Step, verdict?: Verdict, names: Who[], retry: () => void}} props */
export function Position({ step: { move, points: scored, resigned }, verdict, names, retry }) {
  if (resigned !== undefined) return html`<h3>${t("pad.resigned", names[resigned])}</h3>`;
  if (scored) {
    const scores = names.flatMap((who, seat) =>
      scored[seat] ? t("review.scored", { ...who, points: points(scored[seat]) }) : [],
    );
    return html`<p>${scores.join(" ") || t("results.nobodyScores")}</p>`;
  }
  if (!move) return html`<p class="soft">${t("review.dealt")}</p>`;
  return html`
    <h3>${!names[move.seat].you && html`<span class="soft">${names[move.seat].name}: </span>`}<${Said} message=${move.words} /></h3>
    ${
      verdict &&
      html`
      <div class="grade-line">
        <${GradeTag} verdict=${verdict} />
        ${isMistake(verdict) && html`<${Button} look="primary small" onClick=${retry}>${t("common.retry")}<//>`}
      </div>
      <${Explanation} verdict=${verdict} />`
    }`;
}

/**
 * @param {object} props
 * @param {Review} props.review
 * @param {Step[]} props.steps
 * @param {number} props.index
 * @param {Seat} props.seat
 * @param {Who[]} props.names
 * @param {(index: number) => void} props.go
 * @param {boolean} props.cutShort
 * @param {ComponentChildren} props.children They come before the list, which may be long.
 */
export function Summary({ review, steps, index, seat, names, go, cutShort, children }) {
  const { accuracy, luck, cost, gifts, grades } = review.accounts[seat];
  const account = t("review.account", {
    ...names[seat],
    opponent: names[1 - seat].name,
    opponentIsYou: names[1 - seat].you,
    unlucky: luck < 0,
    luck: change(luck),
    cost: change(cost),
    gifts: change(gifts),
  });
  const figures = [
    [t("review.accuracy"), accuracy === null ? t("common.none") : chance(accuracy / 100)],
    [t("review.luck"), percent(100 * luck, true)],
    [t("review.mistakes"), grades.mistake + grades.blunder],
  ];
  /** @param {Step} step @param {number} at */
  const line = (step, at) =>
    step.slip &&
    html`
      <li>
        <button type="button" aria-current=${at === index} onClick=${() => go(at)}>
          <span><${Said} message=${step.move?.words} /><small class="soft">${placeOf(step)}</small></span>
          <${GradeTag} verdict=${step.verdict} />
        </button>
      </li>`;
  return html`
    <dl class="figures">
      ${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
    </dl>
    <p class="account">${account}</p>
    ${cutShort && html`<p class="soft">${t("review.cutShort")}</p>`}
    ${children}
    ${
      steps.some(({ slip }) => slip)
        ? html`<ul class="slips" aria-label=${t("review.mistakes")}>${steps.map(line)}</ul>`
        : html`<p class="soft">${t("review.noMistakes")}</p>`
    }`;
}
