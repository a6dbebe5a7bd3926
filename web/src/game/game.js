/** Plays the match in one engine slot: asks the engine, saves each move, and drives the table. */

import { computed, signal } from "@preact/signals";
import { Jobs } from "../engine/jobs.js";
import { sleep } from "../platform/sleep.js";
import { newKey } from "../store/matches.js";
import { settings } from "../store/settings.js";

/** @import {Engine} from "../engine/client.js" */
/** @import {NewMatch, Operations, Seat, State, Summary, Update} from "../engine/protocol.js" */
/** @import {Purpose, Save} from "../store/matches.js" */
/** @import {HandOrder, TableView} from "../table/contract.js" */
/** @import {Keeper} from "./keeper.js" */

/** @typedef {{overtaken: () => void, failed: (error: Error) => void}} Alerts */
/** @typedef {Pick<Save, "key" | "purpose"> & Partial<Save>} Identity */

/** The rest before the computer moves or the cover falls, so that the last move can be seen. */
const PAUSE_MS = { slow: 800, normal: 400, fast: 150, instant: 0 };

/** The worker died between a move and its save, and came back without the move. */
const LOST = Symbol("lost");

export class Game {
  /** The match as it was last shown. */
  state = signal(/** @type {State | null} */ (null));
  purpose = signal(/** @type {Purpose} */ ({ kind: "match" }));
  #jobs = new Jobs();
  pending = this.#jobs.pending;
  /** Whether two people share the device, and the one to move has yet to take it. */
  covered = computed(() => this.state.value?.stage === "human" && this.state.value.viewer === null);
  /** Whether the match has begun and not ended. */
  underWay = computed(() => !["ready", "over"].includes(this.state.value?.stage ?? "ready"));
  /** The match's name in storage. */
  key = "";

  #engine;
  #keeper;
  #alerts;
  /** @type {TableView | null} */
  #table = null;
  /** @type {HandOrder | null} */
  #order = null;
  /** @type {{record: string, summary: Summary, picture: State} | null} */
  #saved = null;
  #restarts = 0;

  /**
   * @param {Engine} engine
   * @param {string} slot
   * @param {Keeper} keeper
   * @param {Alerts} alerts
   */
  constructor(engine, slot, keeper, alerts) {
    this.#engine = engine;
    this.slot = slot;
    this.#keeper = keeper;
    this.#alerts = alerts;
    engine.onRestart((request) => this.#restore(request));
  }

  /** The match's record, as of the last move shown. */
  get record() {
    return this.#saved?.record ?? null;
  }

  /** @param {TableView | null} table Without one the game is paused. */
  sitAt(table) {
    this.#table = table;
    table?.annotate({});
    table?.setOrder(this.#order);
    if (this.state.value) this.#show({ state: this.state.value, frames: [] });
    else table?.show(null);
  }

  /**
   * Begin a match. If the engine refuses, this rejects and the old match stays.
   *
   * @param {NewMatch} match
   * @param {Purpose} purpose
   */
  start(match, purpose, key = newKey()) {
    return this.#jobs.add(async () => {
      const update = await this.#engine.request("new", { ...match, slot: this.slot });
      this.#become({ key, purpose });
      await this.#accept(update);
    });
  }

  /**
   * Carry on from a record, painting its picture meanwhile. Rejects like `start`.
   *
   * @param {Identity & {record: string}} save
   */
  resume(save) {
    if (save.picture) {
      this.#become(save);
      this.#paint(save.picture);
    }
    return this.#jobs.add(async () => {
      const { record, picture } = save;
      const where = { slot: this.slot, revision: picture?.revision };
      const update = await this.#engine.request("load", { ...where, record });
      if (!picture) this.#become(save);
      await this.#accept(update);
    });
  }

  /** Take the match off the table. What is stored of it stays. */
  abandon() {
    return this.#jobs.add(async () => {
      this.#saved = null;
      this.state.value = null;
      this.#table?.show(null);
    });
  }

  /** @param {string} [cut] The player's cut of the pack. */
  deal(cut) {
    return this.#change("deal", { cut, viewer: undefined });
  }

  /** @param {string} action */
  act(action) {
    return this.#change("act", { action });
  }

  takeBack() {
    return this.#change("take_back", {});
  }

  /** @param {Seat} seat */
  resign(seat) {
    return this.#change("resign", { seat });
  }

  /** Lift the cover for the player whose turn it is. */
  uncover() {
    return this.#change("look", { viewer: this.state.value?.table?.turn });
  }

  /** @param {HandOrder} order */
  arrange(order) {
    this.#order = order;
    this.#jobs.add(() => this.#write()).catch(this.#alerts.failed);
  }

  /**
   * Ask the engine about this match, once the moves before have been made.
   *
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Partial<Operations[Op][0]>} args Its slot, viewer and revision are filled in.
   * @returns {Promise<Operations[Op][1]>}
   */
  ask(op, args) {
    return this.#jobs.add(() => this.#request(op, args));
  }

  /** Save and show the match again, after an `ask` that left a mark on its record. */
  refresh() {
    return this.#change("look", {});
  }

  /** Catch up with another tab, if one has moved this match on. */
  catchUp() {
    return this.#jobs.add(() => this.#catchUp()).catch(this.#alerts.failed);
  }

  /**
   * @param {keyof Operations} op
   * @param {object} args
   * @returns {Promise<any>}
   */
  #request(op, args) {
    const { viewer, revision } = this.state.value ?? {};
    return this.#engine.request(op, { slot: this.slot, viewer, revision, ...args });
  }

  /**
   * @param {"deal" | "act" | "step" | "take_back" | "resign" | "look"} op
   * @param {object} args
   */
  #change(op, args) {
    const seen = this.state.value;
    return this.#jobs
      .add(async () => {
        const now = this.state.value;
        // A tap answers the table that was on show, or before there was one, asks for the first deal.
        const fresh = seen
          ? now?.id === seen.id && now.revision === seen.revision
          : now?.round === 0;
        if (!now || !(fresh || op === "resign")) return;
        const attempt = async () => this.#accept(await this.#request(op, args));
        if ((await attempt()) === LOST) await attempt();
      })
      .catch((error) => {
        if (op === "act") this.#table?.refuse(error);
        else this.#alerts.failed(error);
      });
  }

  /** @param {Identity} identity */
  #become({ key, purpose, record, order = null }) {
    this.key = key;
    this.purpose.value = purpose;
    this.#order = order;
    this.#saved = null;
    this.#keeper.follow(record ?? null);
    this.#table?.annotate({});
    this.#table?.setOrder(order);
  }

  /**
   * Save first and show second, so that no reload can undo what the player has seen.
   *
   * @param {Update} update
   * @returns {Promise<typeof LOST | undefined>}
   */
  async #accept(update) {
    const { state } = update;
    const restarts = this.#restarts;
    const where = { slot: this.slot };
    const secret = state.viewer !== null && state.players.every(({ level }) => !level);
    const picture = secret ? (await this.#engine.request("look", where)).state : state;
    const saved = await this.#engine.request("save", where);
    if (restarts !== this.#restarts) return LOST;

    this.#saved = { ...saved, picture };
    if (await this.#write()) this.#show(update);
  }

  /** @returns {Promise<boolean>} False if another tab's moves were taken up instead. */
  async #write() {
    if (!this.#saved) return true;
    const { record, summary, picture } = this.#saved;
    const purpose = this.purpose.value;
    const save = { key: this.key, record, purpose, order: this.#order, picture };
    if (await this.#keeper.write(save, picture.round > 0 ? summary : null)) return true;
    this.#alerts.overtaken();
    await this.#catchUp();
    return false;
  }

  async #catchUp() {
    const saved = this.#saved;
    const record = saved && (await this.#keeper.newer(this.key));
    if (!record) return;
    const update = await this.#engine.request("load", { slot: this.slot, record });
    this.#saved = { ...saved, record, picture: update.state };
    this.#keeper.follow(record);
    await this.#accept(update);
  }

  /** @param {Engine["request"]} request */
  async #restore(request) {
    if (!this.#saved) return;
    this.#restarts++;
    const { record, picture } = this.#saved;
    const { viewer } = this.state.value ?? picture;
    const where = { slot: this.slot, viewer, revision: picture.revision };
    this.#show(await request("load", { ...where, record }));
  }

  /** @param {State} state */
  #allowed(state) {
    return this.purpose.value.unaided ? { ...state, can_take_back: null } : state;
  }

  /** @param {State} picture */
  #paint(picture) {
    try {
      this.#table?.show(this.#allowed(picture));
      this.state.value = picture;
    } catch {
      // A picture from another version may not fit this table. The record will bring a new one.
      this.#table?.show(null);
    }
  }

  /** @param {Update} update */
  async #show({ state, frames }) {
    const table = this.#table;
    const allowed = this.#allowed(state);
    const played = frames.length ? table?.play({ state: allowed, frames }) : table?.show(allowed);
    this.state.value = state;

    const computerMoves = state.stage === "bot";
    const turnPassed = state.stage === "human" && ![null, state.table?.turn].includes(state.viewer);
    if (!computerMoves && !turnPassed) return;

    await played;
    const pause = state.table?.showdown ? 0 : PAUSE_MS[settings.peek().speed];
    await sleep(pause);
    if (!this.#table || this.state.value !== state) return;
    if (computerMoves) this.#change("step", {});
    else this.#change("look", { viewer: null });
  }
}
