import { defineConfig } from "@playwright/test";
import { headlessOptions } from "./tests/e2e/support/browsers.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    launchOptions: headlessOptions(),
    reducedMotion: "reduce",
    // The tests of offline use allow it. Elsewhere it would only download the site again.
    serviceWorkers: "block",
  },
});
