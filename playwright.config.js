import { defineConfig } from "@playwright/test";

const chromium = {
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

const otherBrowsers = ["firefox.spec.js", "webkit.spec.js"];
const onBothHosts = (prefix, use, files) =>
  ["native", "site"].map((host) => ({ name: prefix + host, use: { ...use, host }, ...files }));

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
    // The core is the same on both hosts, so a test runs on the server alone unless its title has @both or @site.
    { name: "native", use: { ...chromium, host: "native" }, testIgnore: otherBrowsers, grepInvert: /@site/ },
    { name: "site", use: { ...chromium, host: "site" }, testIgnore: otherBrowsers, grep: /@both|@site/ },
    ...onBothHosts("firefox-", firefox, { testMatch: "firefox.spec.js" }),
    // Playwright cannot drive a system WebKit, so these tests bring their own driver.
    ...onBothHosts("webkit-", {}, { testMatch: "webkit.spec.js" }),
    ...onBothHosts("bench-", chromium, { testDir: "benches/browser", testMatch: "*.bench.js" }),
  ],
});
