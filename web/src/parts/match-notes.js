import { dateText, percent } from "../strings/formats.js";
import { t } from "../strings/words.js";

/**
 * The small print under a match: its date, the help taken, any `remarks`, and its review's figures.
 *
 * @param {import("../store/history.js").Entry} entry
 * @param {string[]} remarks
 */
export function notesOn({ date, marks, analysis }, remarks = []) {
  const notes = [dateText(date)];
  if (marks.hints) notes.push(t("history.hints", { count: marks.hints }));
  if (marks.take_backs) notes.push(t("history.takeBacks", { count: marks.take_backs }));
  notes.push(...remarks);
  if (analysis) {
    const luck = percent(100 * analysis.luck, true);
    const { playsLike, accuracy } = analysis;
    notes.push(
      playsLike
        ? t("history.rated", { rating: playsLike.rating, luck })
        : t("history.analysis", { accuracy: percent(accuracy), luck }),
    );
  }
  return notes.join(" · ");
}
