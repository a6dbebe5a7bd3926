/** Carries out what the player does, whether by tap, drag or key. */

import { LABELS, READINGS, REFUSALS } from "../strings/table.js";
import { gameOf } from "./games.js";
import { discard } from "./handling/intent.js";
import { NO_CHOICE, who } from "./moment.js";
import { paragraph, tellHand, tellOffer, tellPile } from "./narration.js";
import { handGroups, movedTo, NEXT_SORT } from "./order.js";

/** @import {Card, Move} from "../engine/protocol.js" */
/** @import {Drop} from "./dragging.js" */
/** @import {Felt} from "./felt.js" */
/** @import {Intent} from "./handling/intent.js" */
/** @import {Sprite, Target} from "./layout/scene.js" */
/** @import {Choice, Moment} from "./moment.js" */
/** @import {Sitting} from "./sitting.js" */

export class Input {
  #sitting;
  #felt;
  #draw;

  /** @param {Sitting} sitting @param {Felt} felt @param {() => void} draw */
  constructor(sitting, felt, draw) {
    this.#sitting = sitting;
    this.#felt = felt;
    this.#draw = draw;
  }

  get lettersOn() {
    return this.#sitting.preferences.shortcuts;
  }

  /** @param {Intent | null} intent */
  follow(intent) {
    const sitting = this.#sitting;
    const { moment, callbacks } = sitting;
    if (!intent || !moment || moment.table.showdown || !callbacks.act || sitting.busy) return;
    sitting.refusal = "";
    if ("choose" in intent) {
      this.#choose(intent.choose);
    } else if (!moment.state.legal.length) {
      this.refuse(REFUSALS.wait(who(moment.state, moment.table.turn)));
    } else if ("refuse" in intent) {
      this.refuse(intent.refuse);
    } else if ("knock" in intent) {
      this.#askToKnock(intent.knock);
    } else {
      sitting.busy = true;
      this.#felt.markBusy(true);
      callbacks.act(intent.act);
    }
  }

  /** @param {string} reason */
  refuse(reason) {
    this.#sitting.refusal = reason;
    this.#sitting.busy = false;
    this.#draw();
    this.#felt.announce(reason);
  }

  /** @param {Target} target */
  press(target) {
    const { moment } = this.#sitting;
    this.follow(moment && gameOf(moment).press(moment, target));
  }

  discardPicked() {
    const { moment, choice } = this.#sitting;
    if (!moment) return;
    const one = choice.picked.length === 1;
    this.follow(one ? discard(moment, choice.picked[0]) : { refuse: REFUSALS.pickDiscard });
  }

  /** @returns {boolean} False if there was nothing to cancel. */
  cancel() {
    const { choice, refusal } = this.#sitting;
    const begun = Boolean(choice.picked.length || choice.reach || choice.knock || refusal);
    if (begun) this.follow({ choose: {} });
    return begun;
  }

  /** Undoes the player's own order, or else moves on to the next way of sorting. */
  sort() {
    const sitting = this.#sitting;
    if (sitting.moment?.order) {
      sitting.arrange(null);
    } else {
      const sort = NEXT_SORT[sitting.preferences.sort];
      sitting.preferences = { ...sitting.preferences, sort };
      sitting.callbacks.preferencesChanged?.({ sort });
    }
    this.#draw();
    this.#felt.announce(LABELS.sort(LABELS.sorts[sitting.preferences.sort]));
  }

  /** Moves a card along the hand. @param {Card} card @param {number} by */
  shift(card, by) {
    const { moment } = this.#sitting;
    if (!moment) return;
    const cards = handGroups(moment).flat();
    const order = movedTo(cards, card, cards.indexOf(card) + by);
    this.#sitting.arrange(order);
    this.#draw();
    this.#felt.announce(READINGS.moved(card, order.indexOf(card) + 1));
  }

  look() {
    this.#sitting.looking = !this.#sitting.looking;
    this.#draw();
    this.read(tellPile);
  }

  /** @param {(moment: Moment) => string} reading */
  read(reading) {
    const { moment } = this.#sitting;
    this.#felt.announce(moment ? reading(moment) : READINGS.noDeal);
  }

  /** The table as a drag finds it, or null if nothing may be dragged. */
  beginDrag() {
    const { callbacks, choice } = this.#sitting;
    if (!callbacks.act || choice.knock) return null;
    return { scene: this.#felt.scene, hand: this.#felt.zones().near, picked: choice.picked };
  }

  /** @param {Sprite[]} sprites Where the carried cards are. @param {Card[] | null} order The order to preview. */
  drag(sprites, order) {
    const reordered = String(order) !== String(this.#sitting.drag?.order ?? null);
    this.#sitting.drag = { sprites, order };
    if (reordered) this.#draw();
    else this.#felt.cards.carry(sprites);
  }

  /** @param {Drop} drop */
  endDrag(drop) {
    const sitting = this.#sitting;
    sitting.drag = null;
    const { moment } = sitting;
    if (moment && drop) {
      if ("order" in drop) sitting.arrange(drop.order);
      else if ("draw" in drop) this.press(drop.draw);
      else this.follow(gameOf(moment).drop(moment, drop.card, drop.onto));
    }
    // A card that has been played stays where it was let go until the answer comes.
    if (!sitting.busy) this.#draw();
  }

  /** @param {Partial<Choice>} change */
  #choose(change) {
    const sitting = this.#sitting;
    const asked = sitting.choice.knock ?? sitting.choice.wasting;
    sitting.choice = { ...NO_CHOICE, ...change };
    this.#draw();
    const { moment } = sitting;
    if (!moment) return;
    const offer = sitting.offer(moment);
    if (offer.question && !asked) this.#felt.focus(offer.options[0].id);
    this.#felt.announce(paragraph(tellOffer(offer), change.knock && tellHand(moment)));
  }

  /** @param {Move} move */
  async #askToKnock(move) {
    const { state, callbacks } = this.#sitting;
    // Without the spreads the knock can still be made, with the best of them.
    const spreads = (await callbacks.spreads?.(move.action).catch(() => [])) ?? [];
    if (this.#sitting.state === state) this.#choose({ knock: { move, spreads, index: 0 } });
  }
}
