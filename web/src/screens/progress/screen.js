/** The player's rating and what their moves were like, over time, and the mistake that costs them most. */

import { html } from "htm/preact";
import { ladder } from "../../engine/ladder.js";
import { costliest, likenesses, RECENT, ratings } from "../../game/progress.js";
import { LessonButton } from "../../parts/lesson-button.js";
import { Trend } from "../../parts/trend.js";
import { historyChanges, listEntries } from "../../store/history.js";
import { rating } from "../../strings/formats.js";
import { levelTitle } from "../../strings/names.js";
import { t } from "../../strings/words.js";
import { Dialog } from "../../ui/dialog.js";
import { useResult } from "../../ui/hooks.js";
import { Refusal } from "../../ui/refusal.js";

/** @import {Entry} from "../../store/history.js" */

const CHARTED = 100;
const SCALE = { step: 50, format: rating };

/** @param {{entries: Entry[]}} props */
function Rating({ entries }) {
  const all = ratings(entries, ladder.rungs);
  const now = all.at(-1);
  const points = all.slice(-CHARTED).map(({ date, rating }) => ({ date, line: rating }));
  const [weakest, strongest] = [ladder.rungs[0], ladder.rungs[ladder.rungs.length - 1]].map(
    (rung) => t("progress.rung", { name: levelTitle(rung.name), rating: rung.rating }),
  );
  return html`
    <section class="stack">
      <h3>${t("progress.rating")}</h3>
      ${now && html`<p class="headline"><b>${rating(now.rating)}</b> ${t("progress.margin", { margin: rating(now.margin), count: all.length })}</p>`}
      ${all.length > 1 && html`<${Trend} title=${t("progress.ratingChart")} points=${points} ...${SCALE} />`}
      <p class=${now && "help"}>${t("progress.ratingHelp", { rated: Boolean(now), weakest, strongest })}</p>
    </section>`;
}

/** @param {{entries: Entry[]}} props */
function PlaysLike({ entries }) {
  const all = likenesses(entries);
  const now = all.at(-1);
  const points = all
    .slice(-CHARTED)
    .map(({ date, rating, recent }) => ({ date, dot: rating, line: recent }));
  return html`
    <section class="stack">
      <h3>${t("review.playsLike")}</h3>
      ${now && html`<p class="headline"><b>${rating(now.recent)}</b> ${t("progress.over", { count: Math.min(RECENT, all.length) })}</p>`}
      ${all.length > 1 && html`<${Trend} title=${t("progress.likeChart", { span: RECENT })} points=${points} ...${SCALE} />`}
      <p class=${now && "help"}>${t("progress.likeHelp", { found: Boolean(now) })}</p>
    </section>`;
}

/** @param {{entries: Entry[]}} props */
function Costliest({ entries }) {
  const { matches, kinds } = costliest(entries);
  const [worst] = kinds;
  return html`
    <section class="stack">
      <h3>${t("progress.costliest")}</h3>
      ${
        worst
          ? html`<p><b>${t(`faults.${worst.theme}`)}</b> ${t("progress.times", { count: worst.count, matches })}</p>
              <${LessonButton} theme=${worst.theme} />`
          : html`<p>${t("progress.noMistakes", { matches })}</p>`
      }
    </section>`;
}

/** @param {import("../../game/room.js").ScreenProps} props */
export function ProgressScreen({ close }) {
  const { value: entries, refusal } = useResult(listEntries, [historyChanges.value]);
  if (!entries && !refusal) return null;
  return html`
    <${Dialog} title=${t("progress.title")} close=${close}>
      <${Refusal} text=${refusal} />
      ${entries && [Rating, PlaysLike, Costliest].map((Part) => html`<${Part} entries=${entries} />`)}
    <//>`;
}
