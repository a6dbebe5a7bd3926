/** The words around the table that the first screen needs. */

/**
 * Points with a true minus sign, and with a plus sign if they are a change.
 *
 * @param {number} value
 */
export function points(value, change = false) {
  if (value < 0) return `−${-value}`;
  return change && value > 0 ? `+${value}` : `${value}`;
}

/** @param {number} number @param {string} one */
export const count = (number, one, many = `${one}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

export const COMMON = {
  close: "Close",
  cancel: "Cancel",
  download: "Download",
  loading: "One moment…",
};

export const GAME = { you: "You" };

export const MENU = {
  product: "Gin Rummy",
  title: "Menu",
  shortcuts: "Shortcuts",
  backToMatch: "My match",
  panels: {
    setup: "New match",
    pad: "Score pad",
    rules: "Rules",
    daily: "Daily deal",
    history: "History",
    realTable: "Score a real table",
    settings: "Settings",
    data: "Your data",
  },
};

export const BANNERS = {
  dismiss: "Dismiss",
  retry: "Try again",
  denied: "This browser is not letting the game save. You can play, until the page is closed.",
  full: "Your moves are not being saved: storage may be full. You can play on.",
  overtaken: "This match moved on in another tab. Here is where it stands now.",
  unreadable: "Your saved match could not be opened. It is kept under Your data.",
  notFetched: "Part of the game could not be fetched. Check your connection and reload.",
};

export const RESIGN = {
  title: "Resign this match?",
  named: (/** @type {string} */ name) => `Does ${name} resign?`,
  text: "The other side wins, and the score pad stays as it stands.",
  yes: "Resign",
  no: "Play on",
};

export const LEAVE = {
  title: "Leave the match in play?",
  text: "It stays in your history, where you can pick it up again.",
  lost: "It will be lost.",
  yes: "Leave match",
  no: "Play on",
};

export const COVER = {
  title: (/** @type {string} */ name) => `Pass to ${name}`,
  text: (/** @type {string} */ other) => `${other}, look away.`,
  show: "Show my cards",
};

export const FELT = {
  against: (/** @type {string} */ level, teamSize = 1) =>
    teamSize > 1 ? `against ${level}, ${teamSize} a side` : `against ${level}`,
  between: (/** @type {string} */ one, /** @type {string} */ other) => `for ${one} and ${other}`,
  change: "Change",
  dealAsked: "Dealing as soon as the game has loaded…",
  rematch: "Rematch",
  compare: "Compare scores",
};

export const PAD = {
  empty: "Nothing is written yet.",
  teams: ["Us", "Them"],
  deal: "Deal",
  round: "Round",
  dead: "no score",
  closed: "closed",
  points: "Points",
  total: "Total",
  allGames: "All three games",
  drawn: "A draw",
  oneDeal: "One deal",
  to: (/** @type {number} */ target) => `Playing to ${target}`,
  series: (/** @type {number} */ target) => `Series to ${target}`,
  game: (/** @type {number} */ number) => `Game ${number}`,
  match: (/** @type {number} */ number) => `Match ${number}`,
  table: (/** @type {number} */ number, /** @type {string} */ result) =>
    `Table ${number}: ${result}`,
  sweep: (/** @type {number} */ bonus) => `Sweep bonus ${bonus}`,
  score: (/** @type {number[]} */ totals) => totals.map((total) => points(total)).join(" to "),
  correct: (/** @type {number} */ number) => `Correct line ${number}`,
  resigned: (/** @type {string} */ name) => `${name} resigned`,
  /** @param {string} name @param {number} total @param {number} other */
  won(name, total, other) {
    const subject = { Us: "We", Them: "They" }[name] ?? name;
    return `${subject} won, ${points(total)} to ${points(other)}`;
  },
  /** @param {number} lead @param {string} rival */
  compared(lead, rival) {
    if (lead === 0) return `Level with ${rival}`;
    return `${count(Math.abs(lead), "point")} ${lead > 0 ? "ahead of" : "behind"} ${rival}`;
  },
};

export const RULES = {
  title: (/** @type {string} */ game) => `Rules: ${game}`,
  oneDeal: "This game is one deal of a match by the rules below. It ends at the showdown.",
  handling: "At the table",
  gestures: [
    "Tap the stock or the pile to draw.",
    "Tap a card to lift it, and again to discard it. Or drag it to the pile.",
    "Drag cards along your hand to put them in your own order.",
  ],
};
