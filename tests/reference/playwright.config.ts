import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.ts";

/** Browser checks that need other programs, or minutes of work. Run them from the checkout's root. */
export default defineConfig(shared, {
  testDir: ".",
  globalSetup: "../support/serve-site.ts",
  timeout: 3_600_000,
  expect: { timeout: 300_000 },
});
