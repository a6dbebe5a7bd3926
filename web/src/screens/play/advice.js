/** Help during play: a hint on request, and the aids that the player has switched on. */

import { signal } from "@preact/signals";
import { html } from "htm/preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { placesOf } from "../../parts/moves.js";
import { settings } from "../../store/shelves/settings.js";
import { chance, inHundred } from "../../strings/formats.js";
import { t } from "../../strings/words.js";
import { notifyFailure } from "../../ui/banners.js";
import { Button } from "../../ui/button.js";
import { Glyph } from "../../ui/glyph.js";
import { CardChart } from "./card-chart.js";
import { Hint, spokenHint } from "./hint.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Aids, RankedMove, Ranking, State} from "../../engine/protocol.js" */
/** @import {Game} from "../../game/game.js" */
/** @import {Annotations} from "../../table/contract.js" */
/** @import {PartProps} from "./screen.js" */

/** From these chances in 100 that a discard is melded, it is marked as risky and as dangerous. */
const [RISKY, DANGEROUS] = [15, 35];

/** Each answer keeps the state that it is for, so that no other player or turn is shown it. */
const lastHint = signal(/** @type {{state: State, hint: Ranking} | null} */ (null));
const lastAids = signal(/** @type {{state: State, aids: Aids} | null} */ (null));
const chartOpen = signal(false);

/** @param {State} one @param {State} other */
const sameEyes = (one, other) =>
  one.id === other.id && one.round === other.round && one.viewer === other.viewer;

/** @param {Game} game What may be shown over it now; null where no help is given. */
function helpFor(game) {
  const state = game.state.value;
  const inPlay = state?.table?.hand && !state.table.showdown && state.stage !== "over";
  if (!inPlay || game.mode.value.help !== "coach") return null;
  const [hinted, aided] = [lastHint.value, lastAids.value].map(
    (answer) => answer && sameEyes(answer.state, state),
  );
  return {
    state,
    hint: hinted && lastHint.value?.state.revision === state.revision ? lastHint.value.hint : null,
    // The last aids stay up through the opponent's turn.
    aids: aided ? lastAids.value?.aids : null,
  };
}

/** @param {Game} game */
async function askForHint(game) {
  lastHint.value = await game.ask("hint", {});
  await game.refresh();
}

/** @param {Game} game */
async function askForAids(game) {
  const answer = await game.ask("aids", {});
  lastAids.value = answer;
  if (answer.state.marks.hints && !game.state.value?.marks.hints) await game.refresh();
}

/** @param {Game} game @param {(game: Game) => Promise<void>} question */
function put(game, question) {
  const asked = game.state.value?.revision;
  // A move made meanwhile leaves nothing to advise on.
  question(game).catch((error) => game.state.value?.revision === asked && notifyFailure(error));
}

/** @param {Aids} aids @returns {Annotations["badges"]} */
function dangerBadges({ danger }) {
  return Object.fromEntries(
    Object.entries(danger).map(([card, odds]) => {
      const shown = inHundred(odds);
      const tone = shown < RISKY ? "good" : shown < DANGEROUS ? "warn" : "bad";
      const label = t("aids.danger", { chance: chance(odds) });
      return [card, { text: `${shown}`, label, tone }];
    }),
  );
}

/** @param {PartProps} props */
export function AdviceTools({ game }) {
  const help = helpFor(game);
  if (!help) return null;
  const { state, hint, aids } = help;
  const { aidChart, aidChance } = settings.value;
  const myTurn = state.legal.length > 0;
  const toggleHint = () => {
    if (hint) lastHint.value = null;
    else if (myTurn) put(game, askForHint);
  };
  const toggleChart = () => {
    chartOpen.value = Boolean(hint) || !chartOpen.value;
    lastHint.value = null;
  };
  /** @param {string} label @param {string} glyph @param {object} attributes */
  const tool = (label, glyph, attributes) => html`
    <${Button} look="quiet small tool" aria-label=${label} title=${label} ...${attributes}>
      <${Glyph} name=${glyph} /><span>${label}</span>
    <//>`;
  return html`
    ${
      aidChance &&
      aids &&
      html`<p class="win-chance"><small>${t("aids.win")}</small> <b>${chance(aids.win_chance)}</b></p>`
    }
    ${aidChart && tool(t("aids.chart"), "grid", { "aria-expanded": chartOpen.value && !hint, onClick: toggleChart })}
    ${tool(t("hint.title"), "bulb", { "aria-expanded": Boolean(hint), "aria-disabled": !myTurn, onClick: toggleHint })}`;
}

/** @param {{look: string, name: string, closer: string, close: () => void, children: ComponentChildren}} props */
const Slip = ({ look, name, closer, close, children, ...rest }) => html`
  <section class="slip paper ${look}" aria-label=${name} tabindex="0" ...${rest}
    onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close()}>
    <${Button} look="quiet small" aria-label=${closer} onClick=${close}><${Glyph} name="close" /><//>
    ${children}
  </section>`;

/** @param {PartProps} props */
export function Advice({ room, game }) {
  const { state, hint, aids } = helpFor(game) ?? {};
  const { aidChart, aidDanger, aidChance } = settings.value;
  const charted = aidChart && chartOpen.value;
  const wanted = Boolean(state?.legal.length && (charted || aidDanger || aidChance));

  useEffect(() => {
    if (wanted) put(game, askForAids);
  }, [game, wanted, state?.id, state?.revision]);

  const badged = aidDanger ? aids : null;
  const best = hint?.moves[0];
  const [opened, setOpened] = useState(/** @type {RankedMove | null} */ (null));
  const explained = best && (opened ?? best);
  useLayoutEffect(() => {
    if (!best && !badged) return;
    room.table.annotate({
      highlight: explained ? placesOf(explained.move) : [],
      cited: explained?.why.cards,
      advised: best?.move,
      badges: badged ? dangerBadges(badged) : {},
    });
    return () => room.table.annotate({});
  }, [explained, badged]);

  useEffect(() => room.table.announce(hint ? spokenHint(hint) : ""), [hint]);

  const close = () => {
    if (hint) lastHint.value = null;
    else chartOpen.value = false;
    room.table.focus();
  };
  return html`
    ${
      charted &&
      aids &&
      html`<${Slip} look="chart" name=${t("aids.chartTitle")} closer=${t("aids.closeChart")} close=${close}>
        <${CardChart} aids=${aids} />
      <//>`
    }
    ${
      hint &&
      html`<${Slip} look="hint" name=${t("hint.title")} closer=${t("hint.close")} close=${close}
        style=${{ "--headroom": `${room.table.headroom.value}px` }}>
        <${Hint} ranking=${hint} onOpen=${setOpened} />
      <//>`
    }`;
}
