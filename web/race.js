// What Kakuro Race needs of the browser.

/** @import { Send } from "./shell/protocol.js" */

/**
 * @param {Send} _send
 * @returns {{ carryOut: (command: string) => void, afterFrame: () => void }}
 */
export function startRace(_send) {
  return { carryOut() {}, afterFrame() {} };
}
