/** A first deal on the real table, with a few words beside it at each turn. */

import { untracked } from "@preact/signals";
import { html } from "htm/preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { notifyFailure } from "../../panels/banners.js";
import { Button } from "../../panels/controls.js";
import { goToTable } from "../../panels/dialogs.js";
import { changeSettings, settings } from "../../store/settings.js";
import { TUTORIAL } from "../../strings/learn.js";
import { MENU } from "../../strings/panels.js";
import { Words } from "../../table/card-name.js";
import { lessonFor, OPENING, tutorialRecord } from "./lessons.js";

/** @import {Room} from "../../game/room.js" */
/** @import {PartProps} from "../index.js" */

/** @param {Room} room */
export async function startTutorial(room) {
  const purpose = { kind: "tutorial", title: TUTORIAL.title, passing: true };
  try {
    await room.openSide(tutorialRecord(), purpose);
    goToTable(room);
    await room.side.deal();
  } catch (error) {
    notifyFailure(/** @type {Error} */ (error));
  }
}

/** A player who has seen any deal to its end needs no offer. @param {Room} room */
export function retireOffer({ game }) {
  const ended = game.value.state.value?.table?.showdown;
  if (ended && !settings.peek().played) untracked(() => changeSettings({ played: true }));
}

/** @param {{room: Room}} props */
export function TutorialOffer({ room }) {
  if (settings.value.played) return null;
  return html`<${Button} look="quiet small offer" onClick=${() => startTutorial(room)}>${TUTORIAL.offer}<//>`;
}

/** @param {PartProps} props */
export function Tutor({ room, game }) {
  const state = game.state.value;
  const [page, setPage] = useState(0);
  const untouched =
    state?.stage === "ready" || (state?.table?.phase === "offer" && state.legal.length > 0);
  // Starting again shows the opening again.
  useEffect(() => setPage(0), [game.key]);

  const opening = untouched ? OPENING[page] : undefined;
  const revealing = room.table.revealing.value;
  const lesson = opening ?? (state?.table && lessonFor(state, state.table, revealing));
  useLayoutEffect(() => {
    room.table.annotate({ highlight: lesson?.highlight });
    return () => room.table.annotate({});
  }, [state, page]);
  if (!lesson) return null;

  const leave = () => {
    room.closeSide();
    room.table.focus();
  };
  const turnPage = () => {
    setPage(page + 1);
    if (page + 1 === OPENING.length) room.table.focus();
  };
  const over = state?.stage === "over" && !revealing;
  const ending = room.main.underWay.value ? MENU.backToMatch : TUTORIAL.finish;
  return html`
    <section class="tutor notes paper" aria-label=${TUTORIAL.title}>
      <div class="notes-text" tabindex="0" role="group" aria-label=${lesson.title}>
        <div class="position" aria-live="polite">
          <h2>${lesson.title}</h2>
          <p><${Words} phrase=${lesson.text} /></p>
        </div>
      </div>
      <div class="notes-actions">
        <${Button} look=${over ? "primary small" : "quiet small"} onClick=${leave}>${over ? ending : TUTORIAL.skip}<//>
        ${opening && html`<${Button} look="primary small" onClick=${turnPage}>${TUTORIAL.next}<//>`}
      </div>
    </section>`;
}
