/** The table: takes states and the player's input, and hands moves to its owner. */

import { signal } from "@preact/signals";
import { sleep } from "../platform/sleep.js";
import { listenForDrags } from "./dragging.js";
import { Felt } from "./felt.js";
import { listenForHurry } from "./hurrying.js";
import { Input } from "./input.js";
import { listenForKeys } from "./keyboard.js";
import { marksOf } from "./marks.js";
import { tellUpdate } from "./narration.js";
import { stepsOf, travelTime } from "./playback.js";
import { Sitting } from "./sitting.js";
import { sound } from "./sounds.js";

/** @import {Pad, Update} from "../engine/protocol.js" */
/** @import {TableCallbacks, TableView} from "./contract.js" */
/** @import {Scene} from "./layout/scene.js" */
/** @import {Moment} from "./moment.js" */

/** @param {HTMLElement} host @param {TableCallbacks} callbacks @returns {TableView} */
export function createTable(host, callbacks) {
  const sitting = new Sitting(callbacks);
  const felt = new Felt(host);
  const input = new Input(sitting, felt, draw);
  const [lobby, showdown, tools] = [0, 1, 2].map(() => document.createElement("div"));
  const slots = { lobby, showdown, tools };
  /** @type {Update | null} The update being played, which has the cards until it ends. */
  let playing = null;
  /** @type {Pad | undefined} The score before a showdown, which stands while its cards travel. */
  let padBefore;
  const revealing = signal(false);

  /** @param {Scene} scene @param {Moment | null} moment @param {number} duration */
  function place({ sprites }, moment, duration) {
    const marks = moment ? marksOf(moment) : new Map();
    const fourColour = sitting.preferences.pack === "four";
    const time = felt.cards.place(sprites, { marks, fourColour }, duration);
    felt.cards.carry(sitting.drag?.sprites ?? []);
    return time;
  }

  function draw(duration = travelTime(sitting.preferences)) {
    felt.root.dataset.playing = String(Boolean(playing));
    felt.draw({ sitting, input, slots, pad: playing ? padBefore : undefined });
    if (!playing) place(felt.scene, sitting.moment, duration);
    revealing.value = Boolean(playing?.state.table?.showdown);
  }

  /** Shows all of an update but its cards' travel. @param {Update} update @param {number} travel */
  function arrive(update, travel) {
    const { state, frames } = update;
    const hadFocus = felt.root.contains(document.activeElement);
    // What was read out to one player is not left for the next.
    if (state.viewer !== sitting.state?.viewer) felt.forgetSpeech();
    padBefore = state.table?.showdown ? sitting.state?.pad : undefined;
    const news = sitting.accept(state);
    if (frames.some(({ event }) => event.kind === "deal")) sitting.forgetOrders();
    playing = travel && frames.length ? update : null;
    draw(travel);
    const { moment } = sitting;
    if (!moment || !(news || frames.length)) return;
    if (hadFocus && state.legal.length)
      felt.focus(moment.table.must_play, moment.table.just_drawn[0]);
    felt.announce(tellUpdate(moment, frames, sitting.offer(moment)));
  }

  /** @param {Update} update */
  async function play(update) {
    // When another person takes the screen, no card may be seen turning over.
    const sameEyes = !sitting.moment || sitting.state?.viewer === update.state.viewer;
    const travel = sameEyes ? travelTime(sitting.preferences) : 0;
    arrive(update, travel);
    const last = sitting.moment;
    // Drawing the surround and moving the whole pack are too much for one task.
    if (playing === update) await sleep(0);
    for (const { moment, scene, heard, pace = 1, rest = 0 } of last
      ? stepsOf(last, update.frames)
      : []) {
      if (heard && sitting.preferences.sound) sound(heard);
      if (playing !== update) continue;
      const time = place(scene(felt, moment), moment, travel * pace) + travel * rest;
      await sleep(time);
    }
    if (playing === update) {
      playing = null;
      draw();
    }
  }

  function hurry() {
    if (!playing) return false;
    const resultWasHidden = revealing.peek();
    playing = null;
    felt.cards.settle();
    draw(0);
    return resultWasHidden;
  }

  const listening = new AbortController();
  listenForHurry(felt.root, hurry, listening.signal);
  listenForDrags(felt.root, input, listening.signal);
  listenForKeys(felt.root, input, listening.signal);

  draw(0);
  // The zones also change when others fill a slot, or when the text is made larger.
  const resizing = new ResizeObserver(() => felt.outgrown() && draw(0));
  for (const zone of felt.root.querySelectorAll(".zone")) resizing.observe(zone);

  return {
    slots,
    revealing,
    play,
    show(state) {
      if (state) return arrive({ state, frames: [] }, 0);
      sitting.accept(null);
      playing = null;
      draw(0);
    },
    refuse: ({ message }) => input.refuse(message),
    setPreferences(change) {
      sitting.preferences = { ...sitting.preferences, ...change };
      draw();
    },
    setOrder(order) {
      sitting.orders = order ?? [null, null];
      draw();
    },
    annotate(annotations) {
      if (annotations.note !== sitting.annotations.note) felt.announce(annotations.note ?? "");
      sitting.annotations = annotations;
      draw();
    },
    announce: (text) => felt.announce(text),
    focus: () => felt.focus(),
    destroy() {
      listening.abort();
      resizing.disconnect();
      playing = null;
      felt.remove();
    },
  };
}
