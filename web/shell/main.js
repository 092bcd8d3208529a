// The shell: it sends events to the core, shows the frames that come back, and carries out their effects.
// It knows no rule of any game.

import { startRace } from "../race.js";
import { keepAwake } from "./awake.js";
import { settleControls, watchControls } from "./controls.js";
import { openCore } from "./core.js";
import { askToPersist, isWin } from "./durability.js";
import { revealCells, settleOutline, watchGestures } from "./gestures.js";
import { watchTaps } from "./guard.js";
import { handOver, printBook, watchSharing } from "./handover.js";
import { showRoute, watchHistory } from "./history.js";
import { sayLimit, watchNumbers } from "./numbers.js";
import { focus, keepPlace, reveal, showFrame, showLook, showOffline, startPage } from "./page.js";
import { announce } from "./speech.js";
import { watchStopover, withStopover } from "./stopover.js";
import { allSaves, savedLook, store, watchOtherTabs } from "./storage.js";
import { showTouches, watchTouches } from "./touch.js";

/** @import { Effect, Frame, Save } from "./protocol.js" */

const TICK_MS = 5000;

let storageWorks = true;
let alarm = 0;

const send = openCore(
  (frame, isSettled) => withStopover(() => onFrame(frame, isSettled)),
  (notice) => {
    showOffline(notice);
    // A new core has to be told again.
    storageWorks = true;
  },
);
const race = startRace(send);

/**
 * @param {Frame} frame
 * @param {boolean} isSettled
 */
function onFrame(frame, isSettled) {
  save(frame.effects);
  showFrame(frame);
  showTouches();
  if (isSettled) {
    settleControls();
    settleOutline();
    sayLimit();
  }
  for (const effect of frame.effects) carryOut(effect);
  announce(frame.effects.flatMap((effect) => (effect.type === "announce" ? [effect.text] : [])));
  race.afterFrame();
  keepAwake(frame.staysAwake);
  runScreenScripts();
  // Only the screens with a photo need this code.
  if (document.querySelector("[data-photo]"))
    import("../photo.js").then(
      (photo) => photo.showPhotos(send),
      () => {},
    );
}

/** A screen with `data-script="NAME"` has `web/NAME.js` fetched, and its `afterFrame(send)` called after each frame. */
function runScreenScripts() {
  for (const element of document.querySelectorAll("#app [data-script]")) {
    import(`../${element.getAttribute("data-script")}.js`).then(
      (script) => script.afterFrame(send),
      () => {},
    );
  }
}

/** @param {Effect[]} effects */
function save(effects) {
  /** @type {Save[]} */
  const writes = effects.flatMap((effect) => (effect.type === "store" ? [[effect.key, effect.value]] : []));
  if (writes.length === 0) return;
  const isRoutine = effects.some(({ type }) => type === "newPage");
  const works = store(writes, isRoutine);
  if (!isRoutine && writes.some(([key]) => /^(game|score)\//.test(key))) askToPersist(writes.some(isWin), send);
  if (works !== storageWorks) send({ storageWorks: works });
  storageWorks = works;
}

/** @param {Effect} effect */
function carryOut(effect) {
  switch (effect.type) {
    case "go":
      return showRoute(effect.route, effect.replace);
    case "newPage":
      return startPage();
    case "focus":
      return focus(document.getElementById(effect.id));
    case "reveal":
      return reveal(document.getElementById(effect.id));
    case "revealCells":
      return revealCells(effect.cells);
    case "wake":
      clearTimeout(alarm);
      alarm = setTimeout(() => send("wake"), effect.after);
      return;
    case "download":
      return handOver(new File([effect.text], effect.name, { type: "application/json" }), send);
    case "print":
      return printBook(effect.order, send);
    case "race":
      return race.carryOut(effect.command);
  }
}

showLook(savedLook());
watchTaps();
watchStopover();
watchNumbers(send);
watchHistory(send);
watchControls(send);
watchGestures(send);
watchTouches(send);
watchSharing(send);
watchOtherTabs(send);
document.addEventListener("visibilitychange", () => send({ visible: !document.hidden }));
document.addEventListener("visibilitychange", keepPlace);
addEventListener("pagehide", keepPlace);
if (allSaves().some(isWin)) askToPersist(false, send);
setInterval(() => document.hidden || send("tick"), TICK_MS);
