/** Everything on the felt but the cards. It leaves three empty zones for them. */

import { html } from "htm/preact";
import { LABELS } from "../../strings/table.js";
import { Words } from "../card-name.js";
import { Icon } from "../icons.js";
import { nearSeat, who } from "../moment.js";
import { Figures, Limit, Opponent, Score } from "./facts.js";
import { Result } from "./result.js";

/** @import {Pad} from "../../engine/protocol.js" */
/** @import {TableView} from "../contract.js" */
/** @import {Intent} from "../handling/intent.js" */
/** @import {Input} from "../input.js" */
/** @import {Moment} from "../moment.js" */
/** @import {Sitting} from "../sitting.js" */

/**
 * @typedef {object} Props
 * @property {Sitting} sitting
 * @property {Input} input
 * @property {TableView["slots"]} slots
 * @property {Pad} [pad] The score to show in place of the state's own.
 */

/** Holds an element that somebody else fills. @param {{element: HTMLElement}} props */
const Slot = ({ element }) =>
  html`<div class="slot" ref=${(/** @type {HTMLElement | null} */ slot) => {
    if (slot && element.parentNode !== slot) slot.append(element);
  }} />`;

/** @param {{id: string, icon: Parameters<typeof Icon>[0]["name"], label: string, name?: string}} props */
const Tool = ({ id, icon, label, name = label, ...rest }) =>
  html`<button type="button" class="button quiet small tool" data-id=${id} aria-label=${name} title=${name} ...${rest}>
    <${Icon} name=${icon} /><span>${label}</span>
  </button>`;

/** @param {{sitting: Sitting}} props */
const TakeBack = ({ sitting: { state, callbacks } }) =>
  callbacks.takeBack &&
  state?.can_take_back !== null &&
  html`<${Tool} id="take-back" icon="undo" label=${LABELS.takeBack}
    disabled=${!state?.can_take_back} onClick=${() => callbacks.takeBack?.()} />`;

/** @param {{sitting: Sitting, label: string, size?: string}} props */
const Deal = ({ sitting: { callbacks }, label, size = "" }) =>
  callbacks.deal &&
  html`<button type="button" class="button primary ${size}" data-id="deal"
    onClick=${() => callbacks.deal?.()}>${label}</button>`;

/** @param {Props & {moment: Moment}} props */
function Tools({ sitting, input, slots, moment }) {
  const { state, table, order, looking, preferences } = moment;
  const sorted = LABELS.sorts[order ? "own" : preferences.sort];
  const look = html`<${Tool} id="look" icon="discards" label=${LABELS.lookBack}
    aria-pressed=${looking} onClick=${() => input.look()} />`;
  return html`<div class="table-tools">
    <${Slot} element=${slots.tools} />
    ${preferences.lookBack && !table.pile_spread && look}
    ${state.players.some((player) => player.level) && html`<${TakeBack} sitting=${sitting} />`}
    <${Tool} id="sort" icon="sort" label=${sorted} name=${LABELS.sort(sorted)}
      onClick=${() => input.sort()} />
  </div>`;
}

/** What to do next, and the buttons for it. @param {Props & {moment: Moment}} props */
function Prompt({ sitting, input, moment }) {
  const { state, annotations } = moment;
  const { prompt, options, question } = sitting.offer(moment);
  const mine = state.legal.length > 0 && Boolean(sitting.callbacks.act);
  const turn = html`<b class="prompt-turn">${LABELS.turn(who(state, nearSeat(state)))} </b>`;
  /** @param {Intent} intent @param {MouseEvent} click */
  const press = (intent, click) => {
    // The second half of a double click must not answer the question that the first half asked.
    if (!(question && "act" in intent && click.detail > 1)) input.follow(intent);
  };
  const buttons = options.map(
    ({ id, label, intent, primary }) => html`<button type="button" key=${id} data-id=${id}
      class=${primary ? "button primary" : "button"}
      data-hint=${annotations.highlight?.includes(id.endsWith("gin") ? "knock" : id)}
      onClick=${(/** @type {MouseEvent} */ click) => press(intent, click)}>${label}</button>`,
  );
  return html`<div class="table-bar" data-turn=${mine}>
    <div class=${question ? "prompt question paper" : "prompt"} role="group"
      aria-label=${LABELS.nextMove}>
      <p>${mine && !question && turn}<span><${Words} phrase=${prompt} /></span></p>
      <div class="prompt-options">${buttons}</div>
      ${sitting.refusal && html`<p class="table-refusal paper">${sitting.refusal}</p>`}
    </div>
  </div>`;
}

/** @param {Props & {moment: Moment}} props */
function Play(props) {
  const { moment } = props;
  return html`
    <${Limit} moment=${moment} />
    ${moment.annotations.note && html`<p class="table-note paper">${moment.annotations.note}</p>`}
    <${Prompt} ...${props} />
    <div class="table-foot"><${Figures} moment=${moment} /><${Tools} ...${props} /></div>`;
}

/** @param {Props} props */
const Lobby = ({ sitting, slots }) => html`<div class="table-lobby">
  <h2>${LABELS.title}</h2>
  <${Deal} sitting=${sitting} label=${LABELS.deal} size="large" />
  <${Slot} element=${slots.lobby} />
</div>`;

/** @param {Props} props */
function Ending({ sitting, slots }) {
  const { state, annotations } = sitting;
  return html`<${Result} state=${state} advice=${annotations.note}>
    ${state?.stage === "showdown" && html`<${Deal} sitting=${sitting} label=${LABELS.nextDeal} />`}
    <${Slot} element=${slots.showdown} />
    ${state?.can_take_back && html`<${TakeBack} sitting=${sitting} />`}
  <//>`;
}

const VIEWS = { lobby: Lobby, play: Play, showdown: Ending, resigned: Ending };

/** @param {Sitting} sitting @returns {keyof typeof VIEWS} */
export function viewOf({ state }) {
  if (state?.table?.showdown) return "showdown";
  if (state?.stage === "over") return "resigned";
  return state?.table ? "play" : "lobby";
}

/** @param {Props} props */
export function Surround(props) {
  const { state, moment, callbacks } = props.sitting;
  const head = html`<div class="table-head">
    <${Opponent} moment=${moment} />
    <${Score} state=${{ ...state, pad: props.pad ?? state?.pad }} openPad=${callbacks.openPad} />
  </div>`;
  return html`
    ${moment && head}
    ${["far", "centre", "near"].map((zone) => html`<div class="zone" data-zone=${zone} />`)}
    <${VIEWS[viewOf(props.sitting)]} ...${props} moment=${moment} />`;
}
