/**
 * The upgrades from what the first release wrote, which had English where there are now codes.
 * That English is frozen here, and is never shown.
 *
 * A tab of that release may read today's values and write them back as its own, so each of these
 * leaves what is already upgraded as it is.
 */

const HOUSE_RULES = "House rules";

const PRESETS_BY_TITLE = new Map([
  ["Classic", "classic"],
  ["Single match", "single-match"],
  ["Multi-match", "multi-match"],
  ["Room", "room"],
  ["Straight", "straight"],
  ["Oklahoma", "oklahoma"],
  ["Open Oklahoma", "oklahoma-open"],
  ["Oklahoma match", "oklahoma-match"],
  ["Hollywood", "hollywood"],
  ["Oklahoma Hollywood", "oklahoma-hollywood"],
  ["Tedesco", "tedesco"],
  ["Mahjong Gin", "mahjong"],
  [HOUSE_RULES, null],
]);

/** @param {any} entry */
const coachOf = ({ preset }) => (preset === "mahjong" ? "estimate-1" : "coach-1-d2e48651535c");

/** @param {any} rival */
const challenger = (rival) => (rival.name === "A friend" ? { ...rival, name: "" } : rival);

/** @param {any} purpose @param {string | undefined} rulesTitle */
function purposeOf({ title, rival, ...purpose }, rulesTitle) {
  const named = purpose.kind === "match" && ![undefined, HOUSE_RULES, rulesTitle].includes(title);
  return { ...purpose, ...(named && { name: title }), ...(rival && { rival: challenger(rival) }) };
}

/** @param {any} written @param {number} seat @param {any[]} players */
function playerOf(written, seat, players) {
  if ("number" in written) return written;
  const { name, level = null } = written;
  const player = { name, level, version: null, number: null };
  if (level) {
    const [title, number] = name.toLowerCase().split(/ (?=\d$)/);
    return title === level ? { ...player, name: "", number: number ? +number : null } : player;
  }
  if (players[1 - seat].level) return name === "You" ? { ...player, name: "" } : player;
  const unnamed = name === "" || name === `Player ${seat + 1}`;
  if (unnamed) return { ...player, name: "", number: seat + 1 };
  const namesake = name.toLowerCase() === players[1 - seat].name.toLowerCase();
  return namesake ? { ...player, number: seat + 1 } : player;
}

/** Its tab leaves today's version on an entry that it changes. @param {any} entry */
export const isFirstReleaseEntry = (entry) =>
  entry?.title !== undefined || Boolean(entry?.analysis && !entry.analysis.coach);

/** Its totals for a series left out the match in play. House rules may be a series. @param {any} entry */
const mayLackPoints = ({ preset, rounds, over, resigned }) =>
  ["multi-match", "oklahoma-match", null].includes(preset) &&
  rounds > 0 &&
  (!over || resigned !== null || rounds === 1);

/** @param {any} entry */
export const upgradeEntry = ({ title, ...entry }) => ({
  ...entry,
  players: entry.players.map(playerOf),
  purpose: purposeOf(entry.purpose, title),
  ...(entry.analysis && { analysis: { coach: coachOf(entry), ...entry.analysis } }),
  ...(mayLackPoints(entry) && { recount: true }),
});

/** The picture was in English too, and the record will bring a new one. @param {any} slot */
export const upgradeSlot = ({ key, purpose, order, picture }) => ({
  key,
  purpose: purposeOf(purpose, picture?.title),
  picture: null,
  ...(order?.some(Boolean) && picture && { order: { round: picture.round, hands: order } }),
});

/** @param {any} pad */
export function upgradePad({ title, names, ...pad }) {
  const preset = PRESETS_BY_TITLE.get(title);
  /** @param {string} name @param {number} side */
  const typed = (name, side) =>
    [`Player ${side + 1}`, `Team ${side + 1}`].includes(name) ? "" : name;
  const game = preset === undefined ? { preset: null, name: title } : { preset };
  return { ...game, ...pad, names: names.map(typed) };
}

/** It held a copy of the house rules that it named. @param {any} setup */
export const upgradeSetup = ({ pick, ...setup }) => ({
  ...setup,
  pick: pick.name === undefined ? pick : { kept: pick.name, set: {} },
});

/** @param {any} link */
export const upgradeLink = (link) =>
  link.rival ? { ...link, rival: challenger(link.rival) } : link;

/** Puzzles and notes of fingerprints had their version inside. @param {any} value */
export const withoutVersion = ({ version: _, ...value }) => value;
