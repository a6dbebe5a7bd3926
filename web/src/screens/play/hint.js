/** What a hint says: the best move and why, the next best, and on request every move. */

import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { isMistake } from "../../game/analysis.js";
import { priceOf, Reason, Said, saidOf } from "../../parts/moves.js";
import { RankedMoves } from "../../parts/ranking.js";
import { change } from "../../strings/formats.js";
import { phrase, phraseOf, spoken, t } from "../../strings/words.js";
import { Words } from "../../table/card-name.js";
import { Button } from "../../ui/button.js";
import { Glyph } from "../../ui/glyph.js";

/** @import {RankedMove, Ranking} from "../../engine/protocol.js" */

/** @param {Ranking} ranking */
function runnerUp({ moves: [, next] }) {
  if (!next) return [];
  return isMistake(next)
    ? phrase("hint.next", { move: next.words, gap: change(next.cost) })
    : phrase("hint.asGood", { move: next.words });
}

/** @param {Ranking} ranking */
export function spokenHint(ranking) {
  const [{ words, why }] = ranking.moves;
  return [[...phraseOf(words), "."], saidOf(why), priceOf(why), runnerUp(ranking)]
    .map(spoken)
    .join(" ");
}

/** @param {{ranking: Ranking, onOpen: (move: RankedMove | null) => void}} props */
export function Hint({ ranking, onOpen }) {
  const [listed, setListed] = useState(false);
  const [best, next] = ranking.moves;
  return html`
    ${
      next &&
      html`<${Button} look="quiet small" aria-expanded=${listed}
        onClick=${() => setListed(!listed)}><${Glyph} name="sort" /><span>${t("ranking.title")}</span><//>`
    }
    <h2><${Said} message=${best.words} /></h2>
    <${Reason} why=${best.why} />
    ${next && !listed && html`<p class="soft"><${Words} phrase=${runnerUp(ranking)} /></p>`}
    ${listed && html`<${RankedMoves} ranking=${ranking} onOpen=${onOpen} />`}`;
}
