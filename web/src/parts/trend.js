/** A chart of one figure over a run of matches. */

import { html } from "htm/preact";
import { dateText } from "../strings/formats.js";
import { t } from "../strings/words.js";

const [WIDTH, HEIGHT] = [300, 100];

/**
 * @param {object} props
 * @param {string} props.title
 * @param {{date: string, line: number, dot?: number}[]} props.points Oldest first.
 * @param {number} props.step The ends of the scale are multiples of it.
 * @param {(value: number) => string} props.format
 */
export function Trend({ title, points, step, format }) {
  const values = points.flatMap(({ line, dot = line }) => [line, dot]);
  const low = (Math.ceil(Math.min(...values) / step) - 1) * step;
  const high = (Math.floor(Math.max(...values) / step) + 1) * step;
  const at = (/** @type {number} */ value, /** @type {number} */ index) =>
    `${(WIDTH * (index + 0.5)) / points.length} ${(HEIGHT * (high - value)) / (high - low)}`;
  const ends = [points[0], points[points.length - 1]];
  const [first, last] = ends.map(({ line }) => format(line));
  return html`
    <figure class="trend">
      <figcaption>${title}</figcaption>
      <div class="trend-scale" aria-hidden="true">
        ${[high, (high + low) / 2, low].map((mark) => html`<span>${format(mark)}</span>`)}
      </div>
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img"
        aria-label=${t("statistics.trend", { title, count: points.length, first, last })}>
        <path class="trend-grid" d="M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}" />
        <path class="trend-dots" d=${points.map(({ line, dot = line }, index) => `M${at(dot, index)}h0.01`).join("")} />
        <path class="trend-line" d="M${points.map(({ line }, index) => at(line, index)).join("L")}" />
      </svg>
      <div class="trend-dates">${ends.map(({ date }) => html`<span>${dateText(date)}</span>`)}</div>
    </figure>`;
}
