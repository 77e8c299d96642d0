import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/setup/browser.ts";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  // Each page starts its own threads.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  globalSetup: "./tests/support/serve-site.ts",
  use: {
    baseURL: process.env.TOPICLAB_TEST_SITE,
    launchOptions: { executablePath: findChromium(), args: ["--disable-quic"] },
  },
});
