// Drives WebKitGTK, which is Safari's engine, through its WebDriver server. It needs a display, so Xvfb gives it one.

import { expect } from "./harness/index.js";
import { Processes } from "./harness/processes.js";
import { freePort } from "./harness/service.js";

const DRIVER = process.env.WEBKIT_DRIVER ?? "WebKitWebDriver";

/** Runs `use` with a new browser, and ends everything afterwards. */
export async function withWebKit(use) {
  const processes = new Processes();
  try {
    const port = await freePort();
    const env = { ...process.env, DISPLAY: await processes.display() };
    await processes.start(DRIVER, [`--port=${port}`], { env, stdio: "ignore" });
    const url = `http://127.0.0.1:${port}`;
    await expect(() => call(`${url}/status`, "GET")).toPass();
    const { sessionId } = await call(`${url}/session`, "POST", { capabilities: {} });
    const session = `${url}/session/${sessionId}`;
    await use(new Browser(session)).finally(() => call(session, "DELETE"));
  } finally {
    await processes.close();
  }
}

async function call(url, method, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

class Browser {
  constructor(session) {
    this.session = session;
  }

  post(command, body = {}) {
    return call(`${this.session}/${command}`, "POST", body);
  }

  evaluate(inPage, ...args) {
    return this.post("execute/sync", { script: `return (${inPage})(...arguments)`, args });
  }

  /** Waits until an element matches. */
  async shows(selector) {
    const find = () => this.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
    await expect.poll(find, { message: selector }).toBe(true);
  }

  /** Presses the mouse on the first of these, moves it over the others, and lets go. */
  async stroke(...selectors) {
    const moves = [];
    for (const selector of selectors) {
      await this.shows(`:root:not(:has([data-shell-fresh])) ${selector}`);
      moves.push({ type: "pointerMove", ...(await this.evaluate(middleOf, selector)) });
    }
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await this.post("actions", {
      actions: [{ type: "pointer", id: "mouse", actions: [moves[0], down, ...moves.slice(1), up] }],
    });
  }

  click(selector) {
    return this.stroke(selector);
  }
}

function middleOf(selector) {
  const element = document.querySelector(selector);
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}
