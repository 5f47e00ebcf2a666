import { brotliCompressSync } from "node:zlib";
import { expect, test } from "./support/app.js";
import { chromiumOptions } from "./support/browsers.js";

/** The most that a first visit to the sudoku page may download before it is playable, with brotli. */
const BYTE_CEILING = 230_000;

// Only the whole browser fetches the icon.
test.use({ launchOptions: chromiumOptions() });

test("a first visit to the sudoku page stays under the byte ceiling", async ({ app, page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  // With time stopped, nothing that the app fetches later is counted.
  await app.freezeTime();
  // The page is playable without its icon, which may arrive later.
  await Promise.all([page.waitForResponse(/icon\.svg$/), app.open("da/sudoku/")]);
  const sizes = (await Promise.all(bodies)).map((body) => brotliCompressSync(body).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First visit: ${total} bytes in ${sizes.length} files`);
  expect(sizes.length).toBeGreaterThanOrEqual(6);
  expect(total).toBeLessThanOrEqual(BYTE_CEILING);
});
