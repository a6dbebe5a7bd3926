/** What history files a match under. */

import { catalog } from "../../engine/catalog.js";
import { rivalOf, titleOf } from "../../game/modes.js";
import { presetTitle } from "../../strings/names.js";

/** @import {Entry} from "../../store/history.js" */

/** Each friend's challenge has a title of its own, so those go by their rules. @param {Entry} entry */
export const variantOf = ({ purpose, preset }) =>
  rivalOf(purpose) ? presetTitle(preset) : titleOf(purpose, preset);

/** @param {string} name Its place from the weakest; -1 for two people, or a level not offered. */
export const levelRank = (name) => catalog.levels.indexOf(name);
