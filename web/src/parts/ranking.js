/** Every move of a position, best first, with its chance and how the deal would end. */

import { html } from "htm/preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isMistake } from "../game/analysis.js";
import { fineChance } from "../strings/formats.js";
import { t } from "../strings/words.js";
import { Button } from "../ui/button.js";
import { EndingsBar, EndingsKey } from "./endings.js";
import { GRADE_SIGNS, Reason, Said } from "./moves.js";

/** @import {RankedMove, Ranking} from "../engine/protocol.js" */

/** @param {{ranking: Ranking}} props */
function KnockOrWait({ ranking: { moves, knock_or_wait } }) {
  if (!knock_or_wait) return null;
  const [knock, wait] = knock_or_wait.map((place) => moves[place]);
  /** @param {string} title @param {RankedMove} move */
  const side = (title, move) => html`
    <div data-grade=${move.grade}>
      <p class="ranked-line"><b>${title}</b><b>${fineChance(move.chance)}</b></p>
      <p class="soft"><${Said} message=${move.words} /></p>
      <${EndingsBar} move=${move} />
      <${EndingsKey} move=${move} />
    </div>`;
  return html`
    <div class="knock-or-wait">
      ${side(t(knock.move.gin ? "ranking.ginNow" : "ranking.knockNow"), knock)}
      ${side(t("common.playOn"), wait)}
    </div>`;
}

/**
 * @param {object} props
 * @param {Ranking} props.ranking
 * @param {string} [props.played] The action that was made in the game.
 * @param {(move: RankedMove | null) => void} [props.onOpen] Told whose reason is on show.
 * @param {(action: string) => void} [props.play] Lets a move be tried.
 */
export function RankedMoves({ ranking, played, onOpen, play }) {
  const [open, setOpen] = useState(/** @type {RankedMove | null} */ (null));
  useLayoutEffect(
    () => onOpen?.(ranking.moves.find((move) => move === open) ?? null),
    [open, ranking],
  );
  useLayoutEffect(() => () => onOpen?.(null), []);
  const [best] = ranking.moves;

  /** @param {RankedMove} move */
  const row = (move) => html`
    <li key=${move.move.action}>
      <button type="button" aria-expanded=${move === open} onClick=${() => setOpen(move === open ? null : move)}>
        <span class="ranked-line">
          <span>
            <${Said} message=${move.words} />
            ${move.move.action === played && html` <small class="soft">${t("ranking.played")}</small>`}
          </span>
          <b class="grade" data-grade=${move.grade}>
            <span role="img" aria-label=${t(`grades.${move.grade}`)}>${GRADE_SIGNS[move.grade]}</span>
            ${" "}${fineChance(move.chance)}
          </b>
        </span>
        <${EndingsBar} move=${move} />
      </button>
      ${
        move === open &&
        html`<div class="ranked-detail">
          <${EndingsKey} move=${move} />
          <${Reason} why=${move.why} better=${move !== best && best} firm=${isMistake(move)} />
          ${play && html`<${Button} look="small" onClick=${() => play(move.move.action)}>${t("ranking.try")}<//>`}
        </div>`
      }
    </li>`;
  return html`
    <div class="ranking">
      <${KnockOrWait} ranking=${ranking} />
      <p class="help">${t("ranking.key")}</p>
      <ol aria-label=${t("ranking.title")}>${ranking.moves.map(row)}</ol>
    </div>`;
}
