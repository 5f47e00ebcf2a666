import { writeFile } from "node:fs/promises";
import { test as base } from "../../e2e/support/app.js";
import { chromiumOptions } from "../../e2e/support/browsers.js";
import { Desktop, missingPrograms } from "./desktop.js";
import { Orca } from "./orca.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures needed from here.
  desktop: async ({}, use, testInfo) => {
    testInfo.skip(missingPrograms.length > 0);
    const desktop = new Desktop();
    try {
      await desktop.open();
      await use(desktop);
    } finally {
      await desktop.close();
    }
  },

  orca: async ({ desktop }, use, testInfo) => {
    const orca = new Orca(desktop);
    await use(orca);
    await writeFile(testInfo.outputPath("speech.txt"), orca.transcript.join("\n"));
  },

  context: async ({ playwright, desktop, orca }, use) => {
    // As for its users, Orca comes first. Started after Chromium, it falls silent at a dialog.
    await orca.start();
    const { executablePath, args } = chromiumOptions();
    const browser = await playwright.chromium.launch({
      executablePath,
      args: [...args, "--force-renderer-accessibility"],
      headless: false,
      env: desktop.env,
    });
    await use(await browser.newContext({ viewport: null, serviceWorkers: "block" }));
    await browser.close();
  },

  /** Opens a page, and gives Orca on its heading. From then on, a test knows only what is said. */
  listenTo: ({ app, orca }, use) =>
    use(async (path) => {
      await orca.hear(/ frame\.$/);
      await app.open(path);
      await orca.hear(/^Finished loading .*Tre×Tre/);
      // Orca takes events in order, so after this it knows the app, not the pre-rendered page.
      await orca.press("Tab", /^Skip to the content link/);
      await orca.press("Return", /heading level 1/);
      return orca;
    }),
});
