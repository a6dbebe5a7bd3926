/** What to say at each point of the tutorial's deal, on the planned path or off it. */

import { placesOf } from "../../parts/moves.js";
import { phrase, t } from "../../strings/words.js";

/** @import {Card, Move, Showdown, State, Table} from "../../engine/protocol.js" */
/** @import {Key, Params, Phrase} from "../../strings/words.js" */

/** @typedef {{title: string, text: Phrase, highlight?: string[]}} Lesson */

/** @param {Key} title @param {Key} text @param {Params} [params] @returns {Lesson} */
const lesson = (title, text, params) => ({ title: t(title, params), text: phrase(text, params) });

/** @param {Card[]} cards */
const drawn = (...cards) => ({ cards });

const FIRST_RUN = ["7h", "8h", "9h"];

/** @type {(() => Lesson)[]} What is said before the first move. */
const OPENING = [
  () => ({
    ...lesson("tutorial.melds.title", "tutorial.melds.text", { cards: drawn(...FIRST_RUN) }),
    highlight: FIRST_RUN,
  }),
  () => lesson("tutorial.deadwood.title", "tutorial.deadwood.text"),
];

export const OPENING_PAGES = OPENING.length;

/** @param {number} page @returns {Lesson | undefined} */
export const openingPage = (page) => OPENING[page]?.();

/**
 * A planned move is suggested whenever it is legal and the cards that its lesson names are there.
 * `card` is the one that it takes, passes over or discards.
 *
 * @type {{action: string, card: Card, holding: Card[], title: Key, text: Key}[]}
 */
const PLAN = [
  {
    action: "take",
    card: "4s",
    holding: ["4c", "4d"],
    title: "tutorial.draw.title",
    text: "tutorial.takeUpcard.text",
  },
  {
    action: "discard Kd",
    card: "Kd",
    holding: ["4s"],
    title: "tutorial.discard.title",
    text: "tutorial.firstDiscard.text",
  },
  { action: "draw", card: "Qh", holding: [], title: "keys.draw", text: "tutorial.drawBlind.text" },
  {
    action: "discard 9c",
    card: "9c",
    holding: ["Js", "Qs", "Ah"],
    title: "tutorial.keepChances.title",
    text: "tutorial.keepChances.text",
  },
  {
    action: "take",
    card: "Ts",
    holding: ["Js", "Qs"],
    title: "tutorial.completeRun.title",
    text: "tutorial.completeRun.text",
  },
];

/** @param {Showdown} showdown */
function closing({ ending, winner, layoffs, awards }) {
  const [mine, theirs] = ending === "knock" ? ["won", "lost"] : ["gin", "theirGin"];
  const result = ending === "dead" || ending === "undercut" ? ending : winner ? theirs : mine;
  const bonus = awards.find(({ code }) => code !== "deadwood")?.points ?? 0;
  const params = { result, bonus, layoffs: layoffs.length > 0 };
  return lesson("tutorial.ended.title", "tutorial.ended.text", params);
}

/** @param {Move[]} legal @param {Table} table @returns {Lesson | undefined} */
function planned(legal, { hand, pile }) {
  const loose = hand?.loose ?? [];
  const held = [...loose, ...(hand?.melds ?? []).flatMap(({ cards }) => cards)];
  for (const { action, card, holding, title, text } of PLAN) {
    const move = legal.find((move) => move.action === action);
    // A planned discard must break no meld.
    const fits = move?.card ? loose.includes(card) : pile.at(-1) === card;
    if (!move || !fits || !holding.every((needed) => held.includes(needed))) continue;
    const params = { card: drawn(card), cards: drawn(...holding.slice(0, 2)) };
    return { ...lesson(title, text, params), highlight: placesOf(move) };
  }
}

/** @param {Move[]} legal @param {Table} table @returns {Lesson} */
function improvised(legal, { phase }) {
  const discard = legal
    .filter(({ kind }) => kind === "discard")
    .sort((one, other) => (one.deadwood ?? 0) - (other.deadwood ?? 0))[0]?.card;
  if (discard) {
    const said = lesson("tutorial.discard.title", "tutorial.discard.text", {
      card: drawn(discard),
    });
    return { ...said, highlight: [discard] };
  }
  if (phase === "forced-draw") {
    return { ...lesson("keys.draw", "tutorial.forcedDraw.text"), highlight: ["stock"] };
  }
  if (phase === "offer") return lesson("tutorial.offered.title", "tutorial.offered.text");
  return lesson("tutorial.draw.title", "tutorial.draw.text");
}

/**
 * @param {State} state @param {Table} table
 * @param {boolean} revealing Whether a showdown's cards are still travelling.
 * @returns {Lesson}
 */
export function lessonFor({ legal, players }, table, revealing) {
  if (revealing) return lesson("tutorial.showdown.title", "tutorial.showdown.text");
  if (table.showdown) return closing(table.showdown);
  if (!legal.length) {
    return lesson("table.turn", "tutorial.waiting.text", { name: players[1].name, you: false });
  }
  if (legal.some(({ gin }) => gin)) {
    return { ...lesson("tutorial.gin.title", "tutorial.gin.text"), highlight: ["knock"] };
  }
  if (legal.some(({ kind }) => kind === "knock")) {
    return { ...lesson("table.knock", "tutorial.knock.text"), highlight: ["knock"] };
  }
  return planned(legal, table) ?? improvised(legal, table);
}
