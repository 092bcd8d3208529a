// The shell: it sends events to the core, shows the frames that come back, and carries out their effects.
// It knows no rule of any game.

import { startRace } from "../race.js";
import { settleControls, watchControls } from "./controls.js";
import { openCore } from "./core.js";
import { settleOutline, watchGestures } from "./gestures.js";
import { download, printBook, watchSharing } from "./handover.js";
import { showRoute, watchHistory } from "./history.js";
import { announce, focus, showFrame, showOffline, showTheme, startPage } from "./page.js";
import { savedTheme, store, watchOtherTabs } from "./storage.js";
import { showTouches, watchTouches } from "./touch.js";

/** @import { Effect, Frame } from "./protocol.js" */

const TICK_MS = 5000;

let storageWorks = true;
let alarm = 0;

const send = openCore(onFrame, (notice) => {
  showOffline(notice);
  // A new core has to be told again.
  storageWorks = true;
});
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
  }
  for (const effect of frame.effects) carryOut(effect);
  const texts = frame.effects.flatMap((effect) => (effect.type === "announce" ? [effect.text] : []));
  if (texts.length > 0) announce(texts);
  race.afterFrame();
}

/** @param {Effect[]} effects */
function save(effects) {
  const writes = effects.filter((effect) => effect.type === "store");
  if (writes.length === 0) return;
  const works = store(writes.map(({ key, value }) => [key, value]));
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
    case "wake":
      clearTimeout(alarm);
      alarm = setTimeout(() => send("wake"), effect.after);
      return;
    case "download":
      return download(effect.name, new Blob([effect.text], { type: "application/json" }));
    case "print":
      return printBook(effect.order, send);
    case "race":
      return race.carryOut(effect.command);
  }
}

showTheme(savedTheme());
watchHistory(send);
watchControls(send);
watchGestures(send);
watchTouches(send);
watchSharing();
watchOtherTabs(send);
document.addEventListener("visibilitychange", () => send({ visible: !document.hidden }));
setInterval(() => document.hidden || send("tick"), TICK_MS);
