/** The order that ranks and suits are shown in. */

export const RANKS = [..."A23456789TJQK"];
/** Black and red alternate. */
export const SUITS = [..."shcd"];
