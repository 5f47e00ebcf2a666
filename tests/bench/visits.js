// First and return visits to the sudoku page on a slow phone. Run by `cargo xtask bench`.
// Folders that are named on the command line hold other builds, which are measured by turns.
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../e2e/support/browsers.js";
import { DIST, serve } from "../e2e/support/server.js";

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/** Runs in the page. Types a digit as soon as there is a puzzle, and notes when it has been drawn. */
function typeAtOnce() {
  window.landed = (async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (!document.querySelector("[role=gridcell][aria-readonly]")) await frame();
    const cell = document.querySelector("[role=gridcell][data-value='']");
    cell.focus();
    cell.dispatchEvent(new KeyboardEvent("keydown", { key: "5", bubbles: true }));
    do await frame();
    while (cell.dataset.value !== "5");
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now();
  })();
}

/** Gives the times of the first paint, which has the board, and of the first digit. */
async function visit(context, site) {
  const page = await context.newPage();
  await page.addInitScript(typeAtOnce);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${site.url}da/sudoku/`, { waitUntil: "commit" });
  const digit = await page.evaluate(() => window.landed);
  const paint = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
  );
  await devtools.detach();
  return { page, paint, digit };
}

async function twoVisits(browser, site) {
  const context = await browser.newContext({ viewport: { width: 390, height: 664 } });
  const first = await visit(context, site);
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.page.close();
  const second = await visit(context, site);
  await context.close();
  return [first.paint, first.digit, second.digit];
}

const browser = await chromium.launch(chromiumOptions());
const folders = [DIST, ...process.argv.slice(2)];
const sites = await Promise.all(folders.map((folder) => serve({ folder, brotli: true })));
const times = sites.map(() => []);
// The first round makes each server compress its files, and is not counted.
for (let round = 0; round <= ROUNDS; round++) {
  for (const [index, site] of sites.entries()) times[index].push(await twoVisits(browser, site));
}
for (const [index, [, ...rounds]] of times.entries()) {
  const median = (column) => {
    const sorted = rounds.map((round) => round[column]).toSorted((a, b) => a - b);
    return sorted[Math.floor(ROUNDS / 2)].toFixed(0);
  };
  console.log(
    `${folders[index]}: a first visit paints after ${median(0)} ms and takes a digit after ${median(1)} ms; a return visit after ${median(2)} ms`,
  );
}
await browser.close();
await Promise.all(sites.map((site) => site.stop()));
