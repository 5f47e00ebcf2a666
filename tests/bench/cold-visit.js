// A first visit to the sudoku page on a slow phone, until a typed digit is on screen, by turns with
// the released build. Run by `cargo xtask bench`.
import { chromium } from "@playwright/test";
import { mkdirSync } from "node:fs";
import { chromiumOptions } from "../e2e/support/browsers.js";
import { unpackReleased } from "../e2e/support/released.js";
import { DIST, serve } from "../e2e/support/server.js";

const ROUNDS = Number(process.env.ROUNDS ?? 9);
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

async function visit(browser, site) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 664 },
    serviceWorkers: "block",
  });
  await page.addInitScript(typeAtOnce);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${site.url}da/sudoku/`, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.landed);
  await page.close();
  return time;
}

mkdirSync("target/released", { recursive: true });
const browser = await chromium.launch(chromiumOptions());
const sites = await Promise.all(
  [unpackReleased("target/released"), DIST].map((folder) => serve({ folder, brotli: true })),
);
const times = sites.map(() => []);
// The first visit makes each server compress its files.
for (let round = 0; round <= ROUNDS; round++) {
  for (const [index, site] of sites.entries()) times[index].push(await visit(browser, site));
}
const [released, now] = times.map(
  (all) => all.slice(1).toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)],
);
console.log(
  `Cold visit, until a digit lands: ${now.toFixed(0)} ms, against the released ${released.toFixed(0)} ms: ${(now / released).toFixed(2)}×`,
);
await browser.close();
await Promise.all(sites.map((site) => site.stop()));
