import { expect, test } from "./support/app.js";
import { chromiumOptions } from "./support/browsers.js";
import { firstVisitSizes } from "./support/first-visit.js";

/** The most that a first visit to the sudoku page may download before it is playable, with brotli. */
const BYTE_CEILING = 230_000;

// Only the whole browser fetches the icon.
test.use({ launchOptions: chromiumOptions() });

test("a first visit to the sudoku page stays under the byte ceiling", async ({ app }) => {
  const sizes = await firstVisitSizes(app, "da");
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First visit: ${total} bytes in ${sizes.length} files`);
  expect(sizes.length).toBeGreaterThanOrEqual(6);
  expect(total).toBeLessThanOrEqual(BYTE_CEILING);
});
