/** The rules in force, as the engine words them, and how to work the table. */

import { html } from "htm/preact";
import { catalog } from "../engine/catalog.js";
import { Room } from "../game/room.js";
import { COMMON, RULES } from "../strings/panels.js";
import { KEYS } from "../strings/table.js";
import { Refusal } from "./controls.js";
import { Dialog } from "./dialogs.js";
import { useResult } from "./hooks.js";
import { presetNamed, titleOf } from "./names.js";

/** @import {Engine} from "../engine/client.js" */
/** @import {RuleChoice, RulesDescription} from "../engine/protocol.js" */
/** @import {PanelProps} from "./panels.js" */

/**
 * A preset comes from the catalog, so it can be read before Python is up.
 *
 * @param {Engine} engine
 * @param {RuleChoice} rules
 * @returns {{value?: RulesDescription, refusal?: string, waiting: boolean}}
 */
export function useDescription(engine, rules) {
  const changes = Object.entries(rules.set ?? {});
  const whole = changes.length >= catalog.fields.length;
  const known = (whole ? catalog.presets : [presetNamed(rules.preset)]).find(({ values }) =>
    changes.every(([name, value]) => values[name] === value),
  );
  const asked = useResult(
    async () => known ?? engine.request("describe", { rules }),
    [JSON.stringify(rules)],
  );
  return known ? { value: known, waiting: false } : asked;
}

/** @param {{description: RulesDescription}} props */
function Sections({ description }) {
  return html`
    <p class="lead">${description.sentence}</p>
    ${description.sections.map(
      ({ title, lines }) => html`
        <section>
          <h3>${title}</h3>
          <ul>${lines.map(({ message }) => html`<li>${message}</li>`)}</ul>
        </section>`,
    )}`;
}

const Handling = () => html`
  <section>
    <h3>${RULES.handling}</h3>
    <ul>${RULES.gestures.map((line) => html`<li>${line}</li>`)}</ul>
    <dl class="keys">
      ${KEYS.map(({ keys, does }) => html`<dt><kbd>${keys}</kbd></dt><dd>${does}</dd>`)}
    </dl>
  </section>`;

/** @param {PanelProps & {rules?: RuleChoice, title?: string}} props By default, those on the table. */
export function RulesPanel({ room, close, rules, title }) {
  const game = room.game.value;
  const state = game.state.value;
  const inForce = state ? { set: state.rules } : Room.FIRST_MATCH.rules;
  const { value, refusal } = useDescription(room.engine, rules ?? inForce);
  return html`
    <${Dialog} title=${RULES.title(title ?? titleOf(game))} close=${close}>
      <div class="prose">
        <${Refusal} text=${refusal} />
        ${!rules && state?.round_limit === 1 && html`<p class="lead"><strong>${RULES.oneDeal}</strong></p>`}
        ${value ? html`<${Sections} description=${value} />` : !refusal && html`<p>${COMMON.loading}</p>`}
        ${!rules && html`<${Handling} />`}
      </div>
    <//>`;
}
