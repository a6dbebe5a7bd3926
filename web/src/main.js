/** Starts the page: the engine, the table, and the shell around it. */

import { effect } from "@preact/signals";
import { startEngine } from "./engine/client.js";
import { Room } from "./game/room.js";
import { notify, notifyFailure, notifyUnreadable } from "./panels/banners.js";
import { openPanel } from "./panels/panels.js";
import { mountShell } from "./panels/shell.js";
import { prepareFaces } from "./platform/card-art.js";
import { embedding } from "./platform/embedding.js";
import { settings } from "./store/settings.js";
import { BANNERS } from "./strings/panels.js";
import { prepareSound } from "./table/sounds.js";

const engine = startEngine();
const felt = /** @type {HTMLElement} */ (document.getElementById("felt"));

/** @type {Room} */
const room = new Room(engine, felt, {
  overtaken: () => notify({ id: "overtaken", text: BANNERS.overtaken }),
  failed: (error) => notifyFailure(error, () => room.game.value.refresh()),
  unreadable: notifyUnreadable,
  openPad: () => openPanel("pad", { room }),
});

mountShell(room, felt);

effect(() => {
  document.documentElement.dataset.pack = settings.value.pack;
});

// These wait for Python, so as not to slow its start.
const stopWaiting = engine.subscribe(({ phase }) => {
  if (phase !== "ready") return;
  stopWaiting();
  settings.subscribe(({ pack, sound }) => {
    // In a task of its own, so that the engine gets its first request without waiting.
    if (sound) setTimeout(prepareSound);
    prepareFaces(pack === "four");
  });
});

addEventListener("focus", () => room.catchUp());

function followLink() {
  const fragment = location.hash;
  if (!/^#\w+=/.test(fragment)) return;
  // Left in the address, the link would open again with every reload.
  history.replaceState(null, "", location.pathname + location.search);
  openPanel("link", { room, fragment });
}

if (embedding) {
  const host = embedding;
  host.attach(engine);
  host.onNewMatch((options) => room.dealMatch(options).catch(notifyFailure));
  room.main.state.subscribe((state) => state && host.report(state));
} else {
  addEventListener("hashchange", followLink);
  followLink();
  // Some browsers put this to the player, so it waits until there is a match worth keeping.
  room.main.state.subscribe((state) => state?.stage === "over" && navigator.storage?.persist?.());
}
