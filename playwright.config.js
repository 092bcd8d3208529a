import { defineConfig } from "@playwright/test";

const chromium = {
  // A click waits for its target to stand still, and animations are drawn without a graphics card.
  reducedMotion: "reduce",
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: [
      "--disable-gpu",
      "--disable-quic",
      // One made-up name stands for a home network, which is not a secure context. No other name resolves.
      "--host-resolver-rules=MAP quadrille.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  },
};

// A system Firefox is driven by WebDriver BiDi. Playwright 1.66 sends it a command that Firefox ESR 153 does not know.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    firefoxUserPrefs: { "network.dns.disabled": true },
  },
};

/** The core is the same on both hosts, so a test runs on the server alone unless its title has @both or @site. */
const byHost = (prefix, use, files) => [
  { name: `${prefix}native`, use: { ...use, host: "native" }, grepInvert: /@site/, ...files },
  { name: `${prefix}site`, use: { ...use, host: "site" }, grep: /@both|@site/, ...files },
];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // Generous, for slow machines: no test waits for a time to pass.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { locale: "en-GB", timezoneId: "Europe/London", actionTimeout: 20_000, screenshot: "only-on-failure" },
  projects: [
    ...byHost("", chromium, { testIgnore: ["firefox.spec.js", "webkit.spec.js", "orca.spec.js"] }),
    ...byHost("firefox-", firefox, { testMatch: "firefox.spec.js" }),
    // Playwright cannot drive a system WebKit, so these tests bring their own driver.
    ...byHost("webkit-", {}, { testMatch: "webkit.spec.js" }),
    // A user can run only one Orca. On an overloaded machine it can miss a focus that lasts only a moment.
    { name: "orca", use: { ...chromium, host: "native" }, testMatch: "orca.spec.js", workers: 1, retries: 2 },
    ...byHost("bench-", chromium, { testDir: "benches/browser", testMatch: "*.bench.js" }),
  ],
});
