import { t } from "../../strings/words.js";

/** What a route holds as JSON. Anything can be typed into an address. @param {string} text */
export function objectIn(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new Error(t("board.damaged"));
  }
}
