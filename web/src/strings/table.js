/** Every word that the table shows or speaks. */

/** @import {Card} from "../engine/protocol.js" */

/** @typedef {(string | {card: Card})[]} Phrase Text with cards in it, drawn small or read out. */
/** @typedef {{name: string, you: boolean}} Who */

/** @type {Record<string, string>} */
const RANKS = {
  A: "ace",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
};
/** @type {Record<string, string>} */
const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** @param {Card} card */
export const cardName = (card) => `${RANKS[card[0]]} of ${SUITS[card[1]]}`;

/** @param {Card} card */
export const rankIndex = (card) => (card[0] === "T" ? "10" : card[0]);

/** @param {Card[]} cards */
export const cardNames = (cards) => cards.map(cardName).join(", ");

/** @param {Phrase} phrase */
export const spoken = (phrase) =>
  phrase.map((part) => (typeof part === "string" ? part : `the ${cardName(part.card)}`)).join("");

/** @param {number} points */
export const signed = (points) => String(points).replace("-", "−");

/** @param {Card[]} cards @returns {Phrase} */
const list = (cards) => cards.flatMap((card, index) => (index ? [" ", { card }] : [{ card }]));

/** @param {number} count */
const cardCount = (count) => (count === 1 ? "1 card" : `${count} cards`);

/** @param {Who} who @param {string} second @param {string} third */
const does = (who, second, third) => (who.you ? `You ${second}` : `${who.name} ${third}`);

export const LABELS = {
  table: "Card table",
  title: "Gin Rummy",
  you: "You",
  us: "Us",
  them: "Them",
  deal: "Deal",
  nextDeal: "Next deal",
  pass: "Pass",
  knock: "Knock",
  confirmKnock: "Confirm knock",
  gin: "Gin",
  goGin: "Go gin",
  bigGin: "Big gin",
  cancel: "Cancel",
  discard: "Discard",
  discardAnyway: "Discard anyway",
  meld: "Meld",
  layOff: "Add",
  findPlay: "Find a play",
  takeBack: "Take back",
  lookBack: "Discards",
  deadwood: "Deadwood",
  inHand: "In hand",
  onTable: "On table",
  knockLimit: "Knock limit",
  noKnocking: "No knocking",
  ginOnly: "Gin only",
  double: "Double",
  dealer: "Dealer",
  total: "The round:",
  oneDeal: "One deal",
  hand: "Your hand",
  piles: "Stock and discard pile",
  melds: "Melds on the table",
  emptyPile: "Discard pile, empty",
  result: "Result",
  nextMove: "Next move",
  /** @param {Who} who */
  turn: (who) => (who.you ? "Your turn" : `${who.name}’s turn`),
  /** @type {Record<string, string>} */
  sorts: { melds: "By melds", suit: "By suit", rank: "By rank", own: "My order" },
  columns: ["I", "II", "III"],
  /** @param {string} order */
  sort: (order) => `Sort: ${order}`,
  /** @param {number} target */
  target: (target) => `To ${target}`,
  /** @param {number} target */
  series: (target) => `Series ${target}`,
  /** @param {number} count */
  stock: (count) => `Stock, ${cardCount(count)}`,
  /** @param {Card} card */
  pileTop: (card) => `Discard pile, ${cardName(card)}`,
  /** @param {Card} card @param {number} depth */
  buried: (card, depth) => `${cardName(card)}, ${depth} down the pile`,
  /** @param {number} count */
  take: (count) => `Take ${count}`,
  /** @param {number} number @param {number} count */
  spread: (number, count) => `Spread ${number}/${count}`,
  /** @param {number} points */
  deadwoodOf: (points) => `Deadwood ${points}`,
  /** @param {number} points */
  costOf: (points) => `In hand ${points}`,
  /** @param {number} number */
  tableNumber: (number) => (number === 1 ? "Your table" : `Table ${number}`),
  /** @param {number} count */
  laidOff: (count) => `${count} laid off`,
  /** @param {number} cards @param {number} points */
  holding: (cards, points) => `${cardCount(cards)} · ${points} melded, in grey`,
};

/** What follows a card's name when it is read out. */
export const CARD_NOTES = {
  set: "in a set",
  run: "in a run",
  drawn: "just drawn",
  due: "must be played",
  open: "can be taken",
  hint: "suggested",
};

export const PROMPTS = {
  /** @param {Who} who */
  waiting: (who) => [`${does(who, "are", "is")} playing…`],
  /** @param {Who} who */
  toPlay: (who) => [LABELS.turn(who)],
  /** @param {Card} card */
  offer: (card) => ["Take ", { card }, " or pass."],
  forcedDraw: ["Both passed. Draw from the stock."],
  drawOnly: ["Draw from the stock."],
  /** @param {Card} card */
  draw: (card) => ["Draw from the stock or take ", { card }, "."],
  drawOrReach: ["Draw, or take from the pile."],
  discard: ["Choose a card to discard."],
  /** @param {Card} card @param {number} deadwood */
  discardThis: (card, deadwood) => ["Tap ", { card }, ` again to discard. Leaves ${deadwood}.`],
  /** @param {Card} card */
  keepThis: (card) => [{ card }, " cannot be discarded now."],
  gin: ["You have gin!"],
  play: ["Pick cards to meld, add or discard."],
  /** @param {Card} card */
  mustPlay: (card) => ["Play ", { card }, " first."],
  /** @param {Card} card */
  reach: (card) => ["Take down to ", { card }, "?"],
  whichMeld: ["Tap a marked meld to add to it."],
  /** @param {Card[]} cards */
  picked: (cards) => (cards.length > 3 ? [cardCount(cards.length)] : list(cards)),
  /** @param {Card | null} taken @param {Card | null} card @param {number} deadwood */
  knock: (taken, card, deadwood) => [
    ...(taken ? ["Take ", { card: taken }, ". "] : []),
    ...(card ? ["Discard ", { card }, " and "] : []),
    deadwood ? `knock with ${deadwood}?` : "go gin?",
  ],
  /** @param {Card} card */
  wastesGin: (card) => ["You have gin. Discard ", { card }, " and play on?"],
};

export const REFUSALS = {
  /** @param {Who} who */
  wait: (who) => `It is ${who.you ? "your" : `${who.name}’s`} turn.`,
  buried: "That card is buried. Take the top card, or draw from the stock.",
  pickDiscard: "Pick one card from your hand to discard.",
  pickCards: "Pick cards from your hand, then the meld to add them to.",
  /** @param {Card} card */
  noKnock: (card) => `You cannot knock by discarding the ${cardName(card)}.`,
};

/** A move in the past tense, to follow its player's name. */
export const MOVES = {
  deal: () => ["dealt"],
  pass: () => ["passed"],
  /** @param {Card[]} cards */
  draw: (cards) => (cards.length ? ["drew ", ...list(cards)] : ["drew"]),
  /** @param {Card[]} cards */
  take: (cards) => ["took ", ...(cards.length > 3 ? [cardCount(cards.length)] : list(cards))],
  /** @param {Card[]} cards */
  discard: (cards) => ["discarded ", ...list(cards)],
  knock: () => ["knocked"],
  "big-gin": () => ["went big gin"],
  /** @param {Card[]} cards */
  "pile-knock": (cards) => ["took ", { card: cards[0] }, " and knocked"],
  /** @param {Card[]} cards */
  meld: (cards) => ["melded ", ...list(cards)],
  /** @param {Card[]} cards */
  "lay-off": (cards) => ["added ", ...list(cards)],
  /** @param {Card[]} cards */
  played: (cards) => [`played ${cards.length}`],
};

export const RESULTS = {
  /** @param {Who} who */
  knock: (who) => `${does(who, "knock", "knocks")}`,
  /** @param {Who} who The defender. */
  undercut: (who) => `${does(who, "undercut", "undercuts")}!`,
  /** @param {Who} who */
  gin: (who) => `${does(who, "go", "goes")} gin!`,
  /** @param {Who} who */
  "big-gin": (who) => `${does(who, "go", "goes")} big gin!`,
  dead: () => "Dead deal",
  nobodyScores: "Nobody scores.",
  otherTables: "The other tables are playing…",

  /** @param {Who} who @param {boolean} series */
  wins: (who, series) => `${does(who, "win", "wins")} the ${series ? "series" : "match"}`,
  /** @param {boolean} ours */
  teamWins: (ours) => (ours ? "Your team wins" : "Their team wins"),
  /** @param {number[]} totals */
  final: (totals) => `Final score ${signed(Math.max(...totals))} to ${signed(Math.min(...totals))}`,
  /** @param {Who} who */
  resigned: (who) => `${who.name} resigned.`,
  /** @param {Who} who @param {number} points */
  scores: (who, points) => `${does(who, "score", "scores")} ${signed(points)}.`,
};

export const READINGS = {
  /** @param {string} kind @param {Card[]} cards */
  meld: (kind, cards) => `${kind === "set" ? "Set" : "Run"}: ${cardNames(cards)}.`,
  /** @param {Who} who @param {Card[]} cards */
  playedBy: (who, cards) => (cards.length ? ` ${who.name} played ${cardNames(cards)}.` : ""),
  /** @param {Card[]} cards */
  loose: (cards) => `Unmelded: ${cardNames(cards)}.`,
  /** @param {Card[]} cards */
  laidOff: (cards) => `Laid off: ${cardNames(cards)}.`,
  /** @param {Card[]} cards Top first. */
  pile: (cards) =>
    cards.length ? `Pile, from the top: ${cardNames(cards)}.` : "The pile is empty.",
  /** @param {Card[]} cards */
  known: (cards) => `Still held from the pile: ${cardNames(cards)}.`,
  /** @param {number} limit */
  limit: (limit) => (limit ? `Knock with ${limit} or less.` : "Only gin ends this deal."),
  double: "This deal counts double.",
  noMove: "No move yet.",
  noDeal: "No cards are dealt.",
  openPad: "Open the score pad.",
  /** @param {string[]} offered */
  offered: (offered) => `You may: ${offered.join(", ")}.`,
  /** @param {Card} card @param {number} place */
  moved: (card, place) => `${cardName(card)}, now card ${place}.`,
  /** @param {string} heading @param {string[]} names @param {number[]} points */
  score: (heading, names, points) =>
    `${heading}: ${names[0]} ${points[0]}, ${names[1]} ${points[1]}.`,
  /** @param {number} number @param {number} target */
  game: (number, target) => `Game ${number}, to ${target}`,
};

/** The table's keys, for a help page. */
export const KEYS = [
  { keys: "← →", does: "Move along the hand, the pile or the melds" },
  { keys: "↑ ↓", does: "Move between the hand, the pile and the melds" },
  { keys: "Enter or Space", does: "Pick a card; again to discard it" },
  { keys: "Shift + ← →", does: "Move a card within the hand" },
  { keys: "Esc", does: "Put a card back, or cancel a knock" },
  { keys: "D", does: "Draw from the stock" },
  { keys: "T", does: "Take the top discard" },
  { keys: "X", does: "Discard the picked card" },
  { keys: "P", does: "Pass" },
  { keys: "K", does: "Knock, or go gin" },
  { keys: "M", does: "Meld or add the picked cards, or find a play (Mahjong Gin)" },
  { keys: "N", does: "Next deal" },
  { keys: "U", does: "Take back" },
  { keys: "R", does: "Sort the hand another way" },
  { keys: "H", does: "Read out the hand" },
  { keys: "I", does: "Read out the pile, the stock and the knock limit" },
  { keys: "O", does: "Read out the opponent’s last move" },
  { keys: "S", does: "Read out the score" },
];
