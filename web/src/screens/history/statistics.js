/** Results by variant and level, and accuracy and luck over time. */

import { html } from "htm/preact";
import { countedOnce } from "../../game/counting.js";
import { levelOf, ownSeat } from "../../game/seats.js";
import { dateText, percent } from "../../strings/formats.js";
import { levelTitle } from "../../strings/names.js";
import { t } from "../../strings/words.js";
import { levelRank, variantOf } from "./filing.js";

/** @import {Entry} from "../../store/history.js" */
/** @import {Key} from "../../strings/words.js" */

/** @type {Key[]} */
const FIGURES = ["statistics.played", "statistics.won", "review.accuracy", "review.luck"];
const CHARTED = 100;
const SMOOTHING = 10;
const [WIDTH, HEIGHT] = [300, 100];

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {Entry[]} entries @returns {(string | number)[]} One for each of FIGURES. */
function figuresOf(entries) {
  const won = entries.filter((entry) => entry.winner === ownSeat(entry)).length;
  const analyses = entries.flatMap(({ analysis }) => analysis ?? []);
  const reviewed = analyses.length > 0;
  return [
    entries.length,
    percent((100 * won) / entries.length),
    reviewed ? percent(mean(analyses.map(({ accuracy }) => accuracy))) : t("common.none"),
    reviewed ? percent(100 * mean(analyses.map(({ luck }) => luck)), true) : t("common.none"),
  ];
}

/** @param {{entries: Entry[]}} props */
function Breakdown({ entries }) {
  /** @type {Map<string, Entry[]>} */
  const groups = new Map();
  for (const entry of entries) {
    const level = levelOf(entry);
    const name = [variantOf(entry), levelRank(level), level].join("\n");
    if (!groups.get(name)?.push(entry)) groups.set(name, [entry]);
  }
  /** @param {[string, Entry[]]} group */
  const row = ([, group]) => html`
    <tr>
      <th scope="row">${variantOf(group[0])} <span class="soft">${levelTitle(levelOf(group[0]))}</span></th>
      ${figuresOf(group).map((figure) => html`<td>${figure}</td>`)}
    </tr>`;
  const heads = [t("statistics.group"), ...FIGURES.map((key) => t(key))];
  return html`
    <table class="listing">
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${[...groups].sort(([a], [b]) => a.localeCompare(b)).map(row)}</tbody>
    </table>`;
}

/**
 * A dot for each match and a line for the running average.
 *
 * @param {{title: string, values: number[], dates: string[], signed?: boolean}} props In percent.
 */
function Trend({ title, values, dates, signed = false }) {
  const reach = Math.ceil(Math.max(10, ...values.map(Math.abs)) / 10) * 10;
  const floor = Math.min(90, Math.floor(Math.min(...values) / 10) * 10);
  const [low, high] = signed ? [-reach, reach] : [floor, 100];
  const at = (/** @type {number} */ value, /** @type {number} */ index) =>
    `${(WIDTH * (index + 0.5)) / values.length} ${(HEIGHT * (high - value)) / (high - low)}`;
  const averages = values.map((_, end) =>
    mean(values.slice(Math.max(0, end + 1 - SMOOTHING), end + 1)),
  );
  const [first, last] = [averages[0], averages[averages.length - 1]].map((value) =>
    percent(value, signed),
  );
  return html`
    <figure class="trend">
      <figcaption>${title}</figcaption>
      <div class="trend-scale" aria-hidden="true">
        ${[high, (high + low) / 2, low].map((mark) => html`<span>${percent(mark, signed)}</span>`)}
      </div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img"
        aria-label=${t("statistics.trend", { title, count: values.length, first, last })}>
        <path class="trend-grid" d="M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}" />
        <path class="trend-dots" d=${values.map((value, index) => `M${at(value, index)}h0.01`).join("")} />
        <path class="trend-line" d="M${averages.map(at).join("L")}" />
      </svg>
      <div class="trend-dates">
        <span>${dateText(dates[0])}</span><span>${dateText(dates[dates.length - 1])}</span>
      </div>
    </figure>`;
}

/** @param {{entries: Entry[]}} props Newest first. */
function Trends({ entries }) {
  const reviewed = entries
    .filter(({ analysis }) => analysis)
    .slice(0, CHARTED)
    .reverse();
  if (reviewed.length === 0) return html`<p class="soft">${t("statistics.noReviews")}</p>`;
  const analyses = reviewed.flatMap(({ analysis }) => analysis ?? []);
  const dates = reviewed.map(({ date }) => date);
  const mixed = new Set(analyses.map(({ coach }) => coach)).size > 1;
  return html`
    <div class="trends">
      <${Trend} title=${t("review.accuracy")} dates=${dates} values=${analyses.map((found) => found.accuracy)} />
      <${Trend} title=${t("review.luck")} dates=${dates} values=${analyses.map((found) => 100 * found.luck)} signed />
    </div>
    <p class="help">${t("statistics.trendHelp", { span: SMOOTHING })} ${mixed && t("statistics.mixedCoaches")}</p>`;
}

/** @param {{entries: Entry[]}} props */
export function Statistics({ entries }) {
  const counted = countedOnce(entries);
  if (counted.length === 0) return html`<p>${t("statistics.empty")}</p>`;
  const aided = counted.filter(({ marks }) => marks.hints + marks.take_backs > 0).length;
  /** @param {string | number} figure @param {number} index */
  const tile = (figure, index) => html`<div><dt>${t(FIGURES[index])}</dt><dd>${figure}</dd></div>`;
  return html`
    <dl class="figures">${figuresOf(counted).map(tile)}</dl>
    <${Trends} entries=${counted} />
    <${Breakdown} entries=${counted} />
    <p class="help">${t("statistics.counted", { aided })}</p>`;
}
