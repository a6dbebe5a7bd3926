/** How a deal would end after a move: as a bar, and in figures. */

import { html } from "htm/preact";
import { chance, commaList } from "../strings/formats.js";
import { t } from "../strings/words.js";

/** @import {RankedMove} from "../engine/protocol.js" */

/** From the mover's best to their worst, as the bar lies. */
const ENDINGS = /** @type {const} */ ([
  "gin",
  "undercut",
  "knock",
  "dead",
  "lose-knock",
  "lose-undercut",
  "lose-gin",
]);

/** Rounded up to 1% each, the remote ones would add up to well over the whole. @param {RankedMove} move */
const possible = ({ endings }) => ENDINGS.filter((name) => endings[name] >= 0.005);

/** @param {RankedMove} move @param {(typeof ENDINGS)[number]} name */
const figure = ({ endings }, name) => t(`endings.${name}`, { chance: chance(endings[name]) });

/** @param {{move: RankedMove}} props */
export const EndingsBar = ({ move }) => html`
  <span class="endings-bar" role="img" aria-label=${commaList(possible(move).map((name) => figure(move, name)))}>
    ${possible(move).map((name) => html`<i data-ending=${name} style=${{ flexGrow: move.endings[name] }} />`)}
  </span>`;

/** The bar's key and figures. Its own label says the same to a screen reader. @param {{move: RankedMove}} props */
export const EndingsKey = ({ move }) => html`
  <ul class="endings-key" aria-hidden="true">
    ${possible(move).map((name) => html`<li><i data-ending=${name} />${figure(move, name)}</li>`)}
  </ul>`;
