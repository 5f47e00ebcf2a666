import { defineConfig } from "@playwright/test";
import { missingPrograms } from "./support/desktop.js";

// Each worker reads this file again.
if (missingPrograms.length > 0 && !process.env.TEST_WORKER_INDEX)
  console.log(`NOT CHECKED: play with Orca. Not installed: ${missingPrograms.join(", ")}.`);

export default defineConfig({
  outputDir: "../../test-results/orca",
  forbidOnly: true,
  retries: 0,
  // Orca refuses to run twice for one user.
  workers: 1,
  reporter: "list",
  timeout: 600_000,
});
