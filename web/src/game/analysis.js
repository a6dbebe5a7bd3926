/** A record being judged, a short step at a time, so that moves at the table get through between. */

import { signal } from "@preact/signals";

/** @import {Engine} from "../engine/client.js" */
/** @import {Operations, Outline, Review, Seat, Verdict} from "../engine/protocol.js" */

/** @typedef {Operations["review"][0]} Subject */

/** @param {Pick<Verdict, "grade"> | undefined} verdict */
export const isMistake = (verdict) => verdict?.grade === "mistake" || verdict?.grade === "blunder";

/** Set while a review is on the screen. The engine is then left to that one. */
export const reviewOnShow = signal(false);

/** The engine holds one review at a time. @type {Analysis | null} */
let held = null;
/** @type {Promise<Outline>} */
let opening;
let restoring = false;

export class Analysis {
  /** @type {Outline | null} */
  outline = null;
  /** From 0 to 1. */
  progress = signal(0);
  review = signal(/** @type {Review | null} */ (null));
  #engine;

  /**
   * The analysis of a record, or of one deal of it, carrying on from any that is under way.
   *
   * @param {Engine} engine
   * @param {Subject} subject
   */
  static of(engine, subject) {
    const same = held?.subject.record === subject.record && held.subject.round === subject.round;
    return held && same ? held : new Analysis(engine, subject);
  }

  /** @param {Engine} engine @param {Subject} subject */
  constructor(engine, subject) {
    this.#engine = engine;
    this.subject = subject;
    if (restoring) return;
    restoring = true;
    // A record that is refused is refused again to whoever asked.
    engine.onRestart((request) => held && request("review", held.subject).catch(() => {}));
  }

  /** Rejects if the engine refuses the record. */
  open() {
    if (held !== this) {
      held = this;
      opening = this.#engine.request("review", this.subject);
    }
    return opening;
  }

  /** Judge a few more moves. */
  async step() {
    const [outline, { done, total, review }] = await Promise.all([
      this.open(),
      this.#engine.request("review_step", {}),
    ]);
    this.outline = outline;
    this.progress.value = done / Math.max(1, total);
    this.review.value ??= review;
  }

  /** Every move that was open at a point. @param {{round: number, moves: number}} position */
  async ranking(position) {
    return (await Promise.all([this.open(), this.#engine.request("review_ranking", position)]))[1];
  }

  /** @param {{round: number, moves: number, seat: Seat}} position */
  async look(position) {
    const looking = [this.open(), this.#engine.request("review_look", position)];
    return /** @type {Operations["review_look"][1]} */ ((await Promise.all(looking))[1]);
  }
}
