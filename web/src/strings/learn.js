/** The words of the coach, the fair-deal check and the tutorial. */

import { GAME } from "./panels.js";

/** @import {Account, Grade} from "../engine/coach-protocol.js" */
/** @import {Card} from "../engine/protocol.js" */
/** @import {Phrase, Who} from "./table.js" */

/** Only what is certain reads 0% or 100%. @param {number} fraction */
export function chance(fraction) {
  const shown = fraction > 0 && fraction < 1 ? Math.min(Math.max(fraction, 0.01), 0.99) : fraction;
  return `${Math.round(100 * shown)}%`;
}

/** The size of a change in a chance. Most moves change it by little. @param {number} fraction */
export function change(fraction) {
  const size = Math.abs(100 * fraction);
  if (size > 0 && size < 0.05) return "under 0.1%";
  return `${Number(size.toFixed(size < 10 ? 1 : 0))}%`;
}

const ESTIMATE = "In this game the coach can only estimate.";

export const HINT = {
  title: "Hint",
  close: "Close the hint",
  estimate: ESTIMATE,
  next: "Next best:",
  asGood: "About as good:",
  only: "It is your only move.",
  behind: (/** @type {number} */ gap) => `(${change(gap)} less chance to win)`,
};

export const AIDS = {
  heading: "Aids",
  help: "They use only what you have seen. History marks a match played with them.",
  settings: {
    aidChart: {
      label: "Card chart",
      help: "The cards seen so far, and what your opponent probably holds.",
    },
    aidDanger: {
      label: "Danger of each discard",
      help: "On each card, the estimated chance in 100 that your opponent can meld it.",
    },
    aidChance: { label: "Chance of winning", help: "Of the whole match, at each of your turns." },
  },
  chart: "Cards",
  chartTitle: "Card chart",
  closeChart: "Close the card chart",
  places: { mine: "yours", pile: "discarded", theirs: "theirs", table: "on the table" },
  holdsKey: "estimated % that they hold it",
  holds: (/** @type {number} */ odds) => `unseen, ${chance(odds)} that your opponent holds it`,
  danger: (/** @type {number} */ odds) => `${chance(odds)} that your opponent can meld it`,
  win: (/** @type {boolean} */ estimate) => (estimate ? "Win, est." : "To win"),
};

/** @type {Record<Grade, {name: string, sign: string}>} */
export const GRADES = {
  forced: { name: "Forced", sign: "" },
  obvious: { name: "Obvious", sign: "" },
  best: { name: "Best move", sign: "✓" },
  close: { name: "Too close to tell", sign: "≈" },
  mistake: { name: "Mistake", sign: "?" },
  blunder: { name: "Blunder", sign: "??" },
};

/** @param {Who} who */
const whose = (who) => (who.you ? "your" : `${who.name}’s`);

export const REVIEW = {
  title: "Review",
  close: "Close the review",
  estimate: ESTIMATE,
  controls: "Step through the moves",
  previous: "Previous move",
  next: "Next move",
  previousMistake: "Previous mistake",
  nextMistake: "Next mistake",
  hands: "Show both hands",
  graph: "Chance of winning, move by move",
  judging: "Judging the moves",
  stopped: "The moves are not all judged.",
  stop: "Stop",
  resume: "Carry on",
  accuracy: "Accuracy",
  luck: "Luck",
  mistakes: "Mistakes",
  noFigure: "–",
  noMistakes: "No clear mistakes.",
  better: "Better:",
  asPlayed: "As played:",
  coachPlays: "The coach’s choice:",
  uncounted: "It does not count towards accuracy.",
  tryAgain: "Try again",
  dealt: "The cards are dealt. Step forward, or tap the graph.",
  dead: "Nobody scores.",
  deal: (/** @type {number} */ round) => `Deal ${round}`,
  place: (/** @type {number} */ round, /** @type {number} */ move) => `Deal ${round}, move ${move}`,
  ended: (/** @type {number} */ round) => `End of deal ${round}`,
  scored: (/** @type {Who} */ who, /** @type {number} */ points) =>
    `${who.you ? "You" : who.name} scored ${points}.`.replace("-", "−"),
  toWin: (/** @type {number} */ odds) => `${chance(odds)} to win`,
  cost: (/** @type {number} */ cost) => `cost ${change(cost)}`,
  viewAs: (/** @type {Who} */ who) => `View ${whose(who)} side`,
  signed: (/** @type {number} */ luck) =>
    `${luck < 0 ? "−" : "+"}${Math.round(Math.abs(100 * luck))}%`,
  /** @param {Who} who @param {Who} opponent @param {Account} account */
  account(who, opponent, { luck, cost, gifts }) {
    const name = who.you ? "you" : who.name;
    return (
      `The cards ${luck < 0 ? "cost" : "gave"} ${name} ${change(luck)}, ` +
      `${whose(who)} play cost ${change(cost)}, and ${whose(opponent)} play gave back ${change(gifts)}.`
    );
  },
};

export const PRACTICE = {
  title: "Practice",
  empty:
    "Nothing to practise. Your worst mistakes against the computer are kept here when a match " +
    "ends or a deal is reviewed, until you find a good move.",
  close: "Close practice",
  task: "Find a better move",
  solved: "Solved: it is the best move, or as good as the coach can tell.",
  same: "That is the move made in the game.",
  reveal: "Show the best",
  again: "Start over",
  next: "Next",
  skip: "Skip",
  done: "Done",
  place: (/** @type {number} */ number, /** @type {number} */ all) => `${number} of ${all}`,
  original: (/** @type {string} */ words, /** @type {number} */ cost) =>
    `The game went “${words}”, which cost ${change(cost)}.`,
  /** @param {number} gain In the chance of winning, over the move made in the game. */
  compared(gain) {
    if (Math.abs(gain) < 0.0005) return "Much the same as the move made in the game.";
    return `${change(gain)} ${gain > 0 ? "more" : "less"} chance to win than in the game.`;
  },
};

export const FAIR = {
  title: "Fair deal",
  next: "Fingerprint of the next deal:",
  cut: "Cut",
  sealed:
    "The next shuffle is already fixed by a secret. This is its fingerprint: after the deal you " +
    "see the secret, and can check that it is the same one.",
  inPlay:
    "This deal was shuffled from a secret with the fingerprint below. When the deal ends you " +
    "see the secret and the whole pack, and can check them.",
  fixed: "These cards were set in advance, so that the same deal can be played again.",
  cutHeading: "Cut, if you wish",
  cutHelp: "Any cut changes the whole pack, so the program cannot have picked your cards.",
  cutPack: "Tap the pack",
  cutWord: "Or type a word",
  cutAndDeal: "Cut and deal",
  cutFirst: "Tap the pack or type a word first.",
  check: "Check deal",
  checkTitle: (/** @type {number} */ round) => `Check of deal ${round}`,
  checking: "Checking…",
  passed: "Every check passed",
  partly: "Passed, as far as it can be checked",
  failed: "A check failed",
  outcomes: { true: "Passed", false: "Failed", null: "Not checked" },
  pack: "The whole pack",
  hand: (/** @type {string} */ name) => `Dealt to ${name === GAME.you ? "you" : name}`,
  upcard: "Upcard",
  stock: "Stock, from the top",
  secret: "Secret",
  fingerprint: "Fingerprint",
  yourCut: "Cut",
  noCut: "none",
  meaning: "What this proves",
  proves: [
    "If the fingerprint matches the one shown before the deal, the pack was fixed by then, and " +
      "no card was changed during play.",
    "If you cut, the program could not have chosen the pack; a word is a stronger cut than a " +
      "tap. Without a cut it could, in principle, have tried many secrets first.",
    "If the computer’s moves replay from its own view, it had no need of your cards or the stock.",
  ],
  limit:
    "It cannot prove that this page is honest, since the page runs the check itself. To be sure, " +
    "note the fingerprint before a deal, download the record, and check it elsewhere with",
  command: "ginrummy verify",
  download: "Download record",
};

export const SWAP = {
  title: "Swap seats",
  playing: "Seats swapped",
  /** @param {string} rival */
  explained: (rival) =>
    `You have now played the cards that ${rival} had. These are the points that each of you ` +
    "made with them, though you knew something of the pack.",
};

/** @param {TemplateStringsArray} texts @param {Card[]} cards @returns {Phrase} */
const phrase = (texts, ...cards) =>
  texts.flatMap((text, index) => (index < cards.length ? [text, { card: cards[index] }] : [text]));

/** @typedef {{title: string, text: Phrase}} Lesson */

export const TUTORIAL = {
  title: "Learn to play",
  offer: "New to gin? Learn in one short deal",
  teacher: "Robin",
  next: "Next",
  skip: "Skip",
  finish: "Finish",
  melds: {
    title: "Make melds",
    text: phrase`A meld is a run of three or more in one suit, like your ${"7h"} ${"8h"} ${"9h"}, or a set of three or four of one rank.`,
  },
  deadwood: {
    title: "Shed deadwood",
    text: phrase`Cards in no meld are deadwood. Pictures count 10, aces 1, the rest their number. Get yours down to 10 and you can end the deal.`,
  },
  takeUpcard: {
    title: "Take a card",
    text: phrase`Each turn you take one card and discard one. The ${"4s"} makes a set with your two fours: tap it.`,
  },
  firstDiscard: {
    title: "Discard one",
    text: phrase`The ${"Kd"} counts 10 and fits with nothing. Tap it to lift it, then again to discard it.`,
  },
  drawBlind: {
    title: "Draw from the stock",
    text: phrase`Robin’s ${"Qh"} is no use to you. Tap the face-down stock to draw instead.`,
  },
  keepChances: {
    title: "Keep your chances",
    text: phrase`Your ${"Js"} ${"Qs"} are one card short of a run, so keep them. Discard the lonely ${"9c"}.`,
  },
  completeRun: {
    title: "Watch the discards",
    text: phrase`Robin has thrown the ${"Ts"}, just what your jack and queen need. Take it.`,
  },
  offered: {
    title: "Take it or pass",
    text: phrase`Take the face-up card if it makes a meld. Otherwise pass.`,
  },
  forcedDraw: {
    title: "Draw from the stock",
    text: phrase`You both passed, so tap the face-down stock.`,
  },
  draw: {
    title: "Take a card",
    text: phrase`Take the face-up card if it makes a meld. Otherwise draw from the stock.`,
  },
  discard: (/** @type {Card} */ card) => ({
    title: "Discard one",
    text: phrase`Throw a high card that is in no meld. The ${card} would leave the least deadwood: tap it twice.`,
  }),
  knock: {
    title: "Knock",
    text: phrase`Your deadwood can go to 10 or less. Press Knock and confirm: you score if Robin has more left than you.`,
  },
  gin: {
    title: "Gin!",
    text: phrase`You can meld every card. That is gin, and it earns a bonus: press the button.`,
  },
  waiting: { title: "Robin’s turn", text: phrase`Robin takes a card and discards one too.` },
  showdown: { title: "The showdown", text: phrase`Both hands go face up on the table.` },
  /** @param {"won" | "lost" | "undercut" | "dead"} result @param {boolean} layoffs */
  ended: (result, layoffs) => ({
    title: result === "won" ? "Well played" : "That is a whole deal",
    text: [
      layoffs ? "Cards laid off on the knocker’s melds do not count. " : "",
      {
        won: "You score the difference in deadwood. ",
        lost: "Robin scores the difference in deadwood. ",
        undercut: "The knocker was undercut, so the other player scores. ",
        dead: "The stock ran low, so nobody scores. ",
      }[result],
      "A full match goes on to 100.",
    ],
  }),
};
