import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/programs.js";

// The name stands for a plain-HTTP address on a local network, where browsers withhold some of their features.
const clubHost = "club.test";

/** FLOTILLA_FIREFOX is the path of an ordinary Firefox, which is driven over WebDriver BiDi. */
const browser = process.env.FLOTILLA_FIREFOX
  ? {
      browserName: "firefox" as const,
      channel: "moz-firefox",
      launchOptions: {
        executablePath: process.env.FLOTILLA_FIREFOX,
        firefoxUserPrefs: { "network.dns.localDomains": clubHost },
      },
    }
  : {
      launchOptions: {
        executablePath: await findChromium(),
        args: ["--disable-quic", `--host-resolver-rules=MAP ${clubHost} 127.0.0.1`],
      },
    };

/** `npm test` reads it, to end with each failure. */
const report = process.env.FLOTILLA_TEST_REPORT;

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  outputDir: "test-results/browser",
  reporter: report ? [["list"], ["json", { outputFile: report }]] : "list",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // With no graphics card, drawing animations takes much of a run's CPU.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
    ...browser,
  },
});
