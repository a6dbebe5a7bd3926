/** The whole pack as buttons, for entering cards with one tap each. */

import { html } from "htm/preact";
import { useState } from "preact/hooks";
import { RANKS, SUITS } from "../../platform/pack.js";
import { cardName, commaList, rankIndex } from "../../strings/formats.js";
import { Suit } from "../../table/card-name.js";

/** @import {Card} from "../../engine/protocol.js" */

const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/**
 * @param {object} props
 * @param {string} props.label
 * @param {(card: Card) => {name: string, label: string, mark: string} | undefined} props.placeOf
 * @param {(card: Card) => boolean} props.isChosen
 * @param {(card: Card) => void} props.toggle
 */
export function CardGrid({ label, placeOf, isChosen, toggle }) {
  // One stop for Tab. The arrows go along a suit, and from suit to suit.
  const [stop, setStop] = useState(0);
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function onKeyDown(event) {
    const next = event.currentTarget.querySelectorAll("button")[stop + STEPS[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
  /** @param {Card} card @param {number} index */
  function button(card, index) {
    const place = placeOf(card);
    return html`
      <button type="button" data-suit=${card[1]} data-place=${place?.name} aria-pressed=${isChosen(card)}
        tabindex=${index === stop ? 0 : -1} onFocus=${() => setStop(index)} onClick=${() => toggle(card)}>
        <span aria-hidden="true">${rankIndex(card)}${place && html`<small>${place.mark}</small>`}</span>
        <${Suit} card=${card} />
        <span class="visually-hidden">${commaList([cardName(card), ...(place ? [place.label] : [])])}</span>
      </button>`;
  }
  return html`
    <div class="card-grid" role="group" aria-label=${label} onKeyDown=${onKeyDown}>
      ${PACK.map(button)}
    </div>`;
}
