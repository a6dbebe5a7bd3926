/** What the table asks of its owner, and what it offers. */

/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Card, Hand, Message, Spread, State, Update} from "../engine/protocol.js" */

/**
 * @typedef {object} Preferences
 * @property {"slow" | "normal" | "fast" | "instant"} speed Of the cards' travel.
 * @property {boolean} sound
 * @property {"two" | "four"} pack How many colours the suits have.
 * @property {"melds" | "suit" | "rank"} sort How a hand lies until the player arranges it.
 * @property {boolean} lookBack Whether the player may look through the discards.
 * @property {boolean} shortcuts Whether single letters work as keys.
 */

/** @type {Readonly<Preferences>} */
export const DEFAULT_PREFERENCES = {
  speed: "normal",
  sound: true,
  pack: "two",
  sort: "melds",
  lookBack: false,
  shortcuts: true,
};

/** @typedef {[Card[] | null, Card[] | null]} HandOrder Each seat's own arrangement, if it made one. */

/**
 * A control whose callback is missing is not shown, so a table without `act` is read-only.
 *
 * @typedef {object} TableCallbacks
 * @property {(action: string) => void} [act] Answer it with `play`, `show` or `refuse`.
 * @property {(action: string) => Promise<Spread[]>} [spreads] The ways to spread a knock, best first.
 * @property {() => void} [takeBack]
 * @property {() => void} [deal] The first deal or the next.
 * @property {() => void} [openPad]
 * @property {(order: HandOrder) => void} [orderChanged]
 * @property {(change: Partial<Preferences>) => void} [preferencesChanged] By the table's Sort button.
 */

/**
 * Advice laid over the table.
 *
 * @typedef {object} Annotations
 * @property {(Card | "stock" | "pile" | "pass" | "knock")[]} [highlight]
 * @property {string} [note] A sentence or two over the felt.
 * @property {Record<Card, {text: string, label: string, tone?: "good" | "warn" | "bad"}>} [badges]
 *   Up to three characters on a card in the hand; `label` is read out with its name.
 * @property {Hand | null} [opponent] Shown face up.
 */

/**
 * @typedef {object} TableView
 * @property {(state: State | null) => void} show At once. Null is the table before any match.
 * @property {(update: Update) => Promise<void>} play Moves the cards through the frames, and
 *   settles when they have landed. A later `play` or `show`, or the player's input, cuts it short.
 * @property {ReadonlySignal<boolean>} revealing Whether a showdown's result is waiting for its cards.
 * @property {(message: Message) => void} refuse Says why a move was not made.
 * @property {(preferences: Partial<Preferences>) => void} setPreferences
 * @property {(order: HandOrder | null) => void} setOrder
 * @property {(annotations: Annotations) => void} annotate Replaces the last; `{}` clears them.
 * @property {(text: string) => void} announce Tells a screen reader.
 * @property {() => void} focus Puts the keyboard where the next move is made.
 * @property {{lobby: HTMLElement, showdown: HTMLElement, tools: HTMLElement}} slots For others'
 *   controls: under Deal before the first deal, beside Next deal, and beside Sort during play.
 * @property {() => void} destroy
 */
