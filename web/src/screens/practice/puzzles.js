/** A mistake played again: the new move is judged, and the deal can be played out from it. */

import { html } from "htm/preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isMistake } from "../../game/analysis.js";
import { Game } from "../../game/game.js";
import { Alternative, GradeTag, placesOf, Reasons, Said } from "../../parts/moves.js";
import { Study } from "../../parts/study.js";
import { markSolved } from "../../store/shelves/practice.js";
import { change } from "../../strings/formats.js";
import { phrase, t } from "../../strings/words.js";
import { Words } from "../../table/card-name.js";
import { notifyFailure } from "../../ui/banners.js";
import { Button } from "../../ui/button.js";
import { useResult } from "../../ui/hooks.js";
import { Refusal } from "../../ui/refusal.js";

/** @import {Verdict} from "../../engine/protocol.js" */
/** @import {Room} from "../../game/room.js" */
/** @import {Puzzle} from "../../store/shelves/practice.js" */
/** @import {TableView} from "../../table/contract.js" */

const SLOT = "puzzle";

/** @type {Game | undefined} */
let onlyGame;

/** @param {Room} room */
function puzzleGame({ engine }) {
  const alerts = { failed: notifyFailure, overtaken() {} };
  onlyGame ??= new Game(engine, SLOT, null, alerts);
  return onlyGame;
}

/** @param {number} gain In the chance of winning, over the move made in the game. */
const compared = (gain) =>
  Math.abs(gain) < 0.0005
    ? t("practice.muchTheSame")
    : t("practice.compared", { better: gain > 0, gain: change(gain) });

/** @param {{original: Verdict, attempt: Verdict | null, revealed: boolean}} props */
function Judgement({ original, attempt, revealed }) {
  if (attempt) {
    const { played } = attempt;
    const same = played.move.action === original.played.move.action;
    return html`
      <div class="grade-line"><h3><${Said} message=${played.words} /></h3><${GradeTag} verdict=${attempt} /></div>
      <p>
        ${!isMistake(attempt) && `${t("practice.solved")} `}
        ${same ? t("practice.same") : compared(original.cost - attempt.cost)}
      </p>
      ${!isMistake(attempt) && html`<p class="soft"><${Reasons} option=${played} /></p>`}`;
  }
  if (!revealed && !isMistake(original)) {
    // An earlier coach set this puzzle.
    return html`
      <h3>${t("practice.anyGoodMove")}</h3>
      <p><${Words} phrase=${phrase("practice.regraded", { move: original.played.words })} /></p>`;
  }
  if (revealed) return html`<${Alternative} label=${t("review.better")} option=${original.best} />`;
  return html`
    <h3>${t("practice.task")}</h3>
    <p><${Words} phrase=${phrase("practice.original", { move: original.played.words, cost: change(original.cost) })} /></p>`;
}

/** @param {{room: Room, close: () => unknown, title: string, puzzles: Puzzle[]}} props */
export function Puzzles({ room, close, title, puzzles }) {
  const game = puzzleGame(room);
  const [table, setTable] = useState(/** @type {TableView | null} */ (null));
  // A new object sets the position up afresh.
  const [trial, setTrial] = useState({ index: 0, revealed: false, helped: false });
  const [attempt, setAttempt] = useState(/** @type {Verdict | null} */ (null));
  const puzzle = puzzles[trial.index];

  useEffect(() => {
    game.sitAt(table);
    return () => {
      game.sitAt(null);
      game.abandon();
    };
  }, [table]);

  const { value, refusal, waiting } = useResult(async () => {
    if (!table) return null;
    await game.begin("load", { record: puzzle.record }, { key: SLOT, purpose: { kind: "puzzle" } });
    const { verdict, state } = await game.ask("judge", { action: puzzle.action });
    if (trial.revealed) table.annotate({ highlight: placesOf(verdict.best.move) });
    table.focus();
    return { original: verdict, revision: state.revision };
  }, [table, trial]);

  /** @param {string} action */
  async function act(action) {
    if (game.state.value?.revision === value?.revision || waiting) {
      // An illegal move has no verdict, and playing it says why.
      const judged = await game.ask("judge", { action }).catch(() => null);
      if (judged) judge(judged.verdict);
    }
    game.act(action);
  }
  /** @param {Verdict} verdict */
  function judge(verdict) {
    setAttempt(verdict);
    table?.annotate({});
    if (puzzle.id && !trial.helped && !isMistake(verdict)) markSolved(puzzle.id);
  }
  const latestAct = useRef(act);
  latestAct.current = act;
  /** @type {Partial<import("../../table/contract.js").TableCallbacks>} */
  const callbacks = {
    act: (action) => latestAct.current(action),
    spreads: (action) => game.ask("spreads", { action }),
    orderChanged: (seat, change) => game.arrange(seat, change),
  };

  /** @param {number} index */
  const setUp = (index, revealed = false) => {
    setAttempt(null);
    setTrial({ index, revealed, helped: revealed || (index === trial.index && trial.helped) });
  };
  const solved = attempt !== null && !isMistake(attempt);
  const last = trial.index === puzzles.length - 1;
  const onward = t(last ? "practice.done" : solved ? "common.next" : "common.skip");
  const subtitle =
    puzzles.length > 1 ? t("practice.place", { number: trial.index + 1, all: puzzles.length }) : "";
  return html`
    <${Study} look="puzzle" title=${title} subtitle=${subtitle} closer=${t("practice.close")} close=${close}
      callbacks=${callbacks} onTable=${setTable}>
      <div class="notes-text" tabindex="0" role="group" aria-label=${title}>
        <div class="position" aria-live="polite">
          <${Refusal} text=${refusal} />
          ${value && !waiting && !refusal && html`<${Judgement} original=${value.original} attempt=${attempt} revealed=${trial.revealed} />`}
        </div>
      </div>
      <div class="notes-actions">
        <${Button} look="small" aria-disabled=${!attempt} onClick=${() => attempt && setUp(trial.index)}>${t("practice.again")}<//>
        <${Button} look="small" onClick=${() => setUp(trial.index, true)}>${t("practice.reveal")}<//>
        <${Button} look=${solved ? "primary small" : "small"} onClick=${last ? close : () => setUp(trial.index + 1)}>${onward}<//>
      </div>
    <//>`;
}
