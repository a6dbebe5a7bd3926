/** @param {number} time In milliseconds. */
export const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
