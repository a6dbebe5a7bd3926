/** The opponents and their ratings, exported from the engine when the site is built. */

/** @type {import("./protocol.js").Ladder} */
export const ladder = JSON.parse(BUILD_LADDER);
