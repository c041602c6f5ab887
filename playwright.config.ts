import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/programs.js";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // The name stands for a plain-HTTP address on a local network, where browsers withhold some of their features.
    launchOptions: {
      executablePath: await findChromium(),
      args: ["--disable-quic", "--host-resolver-rules=MAP club.test 127.0.0.1"],
    },
  },
});
