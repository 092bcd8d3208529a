// Someone who uses Chromium through Orca, on a desktop of their own: real key presses go in, and speech comes out.

import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { expect } from "./harness/index.js";
import { Processes } from "./harness/processes.js";
import { Voice } from "./harness/voice.js";

const { ORCA = "orca", DBUS_DAEMON = "dbus-daemon", XDOTOOL = "xdotool" } = process.env;

/** Orca's defaults, but that it does not start to read a page that has loaded: a test could not tell when it is done. */
const SETTINGS = {
  general: { sayAllOnLoad: false, enableBraille: false },
  profiles: { default: { profile: ["Default", "default"] } },
  pronunciations: {},
  keybindings: {},
};

/** Runs `use` with a new listener, and ends everything afterwards. */
export async function withListener(launchOptions, use) {
  const [processes, voice] = [new Processes(), new Voice()];
  // The path of a socket must be short, which a test's own folder is not.
  const home = await mkdtemp(join(tmpdir(), "orca-"));
  let browser;
  try {
    const env = {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      HOME: home,
      XDG_RUNTIME_DIR: home,
      GSETTINGS_BACKEND: "memory",
      ACCESSIBILITY_ENABLED: "1",
      SPEECHD_ADDRESS: `unix_socket:${home}/voice`,
      DISPLAY: await processes.display(),
    };
    // The accessibility bus is started by this one, and ends with it.
    const bus = ["--session", "--print-address", `--address=unix:path=${home}/bus`];
    env.DBUS_SESSION_BUS_ADDRESS = await processes.addressOf(DBUS_DAEMON, bus, env);
    await voice.listen(`${home}/voice`);
    await writeFile(join(home, "user-settings.conf"), JSON.stringify(SETTINGS));
    // Orca would put off any other signal until its next event.
    await processes.start(ORCA, ["--user-prefs", home], { env, stdio: "inherit", killSignal: "SIGKILL" });
    const listener = new Listener(voice, env);
    await listener.hears("Screen reader on");
    const args = [...launchOptions.args, "--force-renderer-accessibility"];
    browser = await chromium.launch({ ...launchOptions, args, env, headless: false });
    listener.page = await browser.newPage({ viewport: null });
    await listener.hears("Chromium");
    await use(listener);
  } finally {
    await browser?.close();
    await processes.close();
    voice.close();
    await rm(home, { recursive: true, maxRetries: 5 });
  }
}

class Listener {
  #voice;
  #env;

  constructor(voice, env) {
    [this.#voice, this.#env] = [voice, env];
  }

  /** All that has been said since the last key. */
  get heard() {
    return this.#voice.said.join(" ");
  }

  /** Waits until these have been said, in this order. */
  async hears(...phrases) {
    const escaped = phrases.map((phrase) => phrase.replace(/[^\w ]/g, "\\$&"));
    await expect.poll(() => this.heard, { intervals: [50] }).toMatch(new RegExp(escaped.join(".*")));
  }

  /** Presses a key, by its name in X, and waits for the answer. Orca sees no keys that Playwright sends. */
  async press(key, ...phrases) {
    this.#voice.said.length = 0;
    await promisify(execFile)(XDOTOOL, ["key", key], { env: this.#env });
    await this.hears(...phrases);
  }
}
