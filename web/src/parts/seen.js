/** The cards that a seat has seen go by in this deal. */

import { html } from "htm/preact";
import { t } from "../strings/words.js";
import { CardName } from "../table/card-name.js";

/** @import {Card, Seen} from "../engine/protocol.js" */

/** Rows with no cards are left out. @param {{rows: [string, Card[]][]}} props */
export const CardRows = ({ rows }) => html`
  <dl class="card-rows">
    ${rows.map(
      ([label, cards]) =>
        cards.length > 0 &&
        html`<div><dt>${label}</dt><dd>${cards.map((card) => html`<${CardName} card=${card} /> `)}</dd></div>`,
    )}
  </dl>`;

/** @param {{seen: Seen}} props */
export function SeenCards({ seen }) {
  const rows = [
    [t("seen.theyTook"), seen.they_took],
    [t("seen.theyThrew"), seen.they_threw],
    [t("seen.iTook"), seen.i_took],
    [t("seen.iThrew"), seen.i_threw],
    [t("seen.upcard"), seen.upcard ? [seen.upcard] : []],
  ];
  return html`<${CardRows} rows=${rows} />`;
}
