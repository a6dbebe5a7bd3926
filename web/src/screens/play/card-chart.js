/** All 52 cards in a grid: where each was seen, or how likely the opponent is to hold it. */

import { html } from "htm/preact";
import { RANKS, SUITS } from "../../platform/pack.js";
import { cardName, chance, inHundred, rankIndex } from "../../strings/formats.js";
import { t } from "../../strings/words.js";
import { Suit } from "../../table/card-name.js";
import { Glyph } from "../../ui/glyph.js";

/** @import {Aids} from "../../engine/protocol.js" */

const GLYPHS = { mine: "dot", pile: "close", theirs: "eye", table: "minus" };

/** @param {{card: string, aids: Aids}} props */
function Cell({ card, aids }) {
  const place = aids.seen[card];
  const odds = aids.holds[card] ?? 0;
  const unseen = place === "unseen";
  const where = unseen ? t("aids.holds", { chance: chance(odds) }) : t(`aids.places.${place}`);
  const label = t("common.labelled", { label: cardName(card), text: where });
  return html`
    <td data-place=${place} style=${{ "--odds": odds }}>
      <span role="img" aria-label=${label} title=${label}>
        ${unseen ? inHundred(odds) : html`<${Glyph} name=${GLYPHS[place]} />`}
      </span>
    </td>`;
}

/** @param {{aids: Aids}} props */
export function CardChart({ aids }) {
  const used = Object.values(aids.seen);
  const places = /** @type {(keyof typeof GLYPHS)[]} */ (Object.keys(GLYPHS));
  return html`
    <p class="chart-key">
      ${places
        .filter((place) => used.includes(place))
        .map(
          (place) =>
            html`<span><i data-place=${place}><${Glyph} name=${GLYPHS[place]} /></i>${t(`aids.places.${place}`)}</span>`,
        )}
      <span><i data-place="unseen">24</i>${t("aids.holdsKey")}</span>
    </p>
    <table class="card-chart">
      <thead><tr><td />${RANKS.map((rank) => html`<th scope="col">${rankIndex(rank)}</th>`)}</tr></thead>
      <tbody>
        ${SUITS.map(
          (suit) => html`
          <tr>
            <td data-suit=${suit}><${Suit} card=${`A${suit}`} /></td>
            ${RANKS.map((rank) => html`<${Cell} card=${rank + suit} aids=${aids} />`)}
          </tr>`,
        )}
      </tbody>
    </table>`;
}
