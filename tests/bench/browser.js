// Speed, memory and size in Chromium with the CPU slowed four times. Run by `cargo xtask bench`.
import { chromium } from "@playwright/test";
import { brotliCompressSync } from "node:zlib";
import { chromiumOptions } from "../e2e/support/browsers.js";
import { serve } from "../e2e/support/server.js";

const site = await serve();
const browser = await chromium.launch(chromiumOptions());

/** Runs in the page before the app. */
function instruments() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const result = await instantiate(...parts);
    window.memory = result.instance.exports.memory;
    return result;
  };
  window.pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  window.board = () =>
    [...document.querySelectorAll("[data-value]")].map((cell) => cell.dataset.value).join();
  window.key = (key, more) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, ...more }),
    );
  /** From an action until the frame that shows its result has been drawn. */
  window.untilPainted = async (act, isDone = () => true) => {
    const start = performance.now();
    act();
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    await window.pause(0);
    return performance.now() - start;
  };
}

async function open(slowdown) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 664 },
    serviceWorkers: "block",
  });
  await page.addInitScript(instruments);
  await page.goto(`${site.url}en/sudoku/`);
  await page.locator("[aria-readonly]").first().waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return [page, devtools];
}

const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1].toFixed(1);
const summary = (times) =>
  `median ${percentile(times, 0.5)} ms, 95% within ${percentile(times, 0.95)} ms (${times.length} times)`;

async function firstVisit() {
  for (const language of ["da", "sv", "en"]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.goto(`${site.url}${language}/sudoku/`);
    await page.locator("[aria-readonly]").first().waitFor();
    const sizes = (await Promise.all(bodies)).map((body) => brotliCompressSync(body).length);
    console.log(
      `First visit, ${language}: ${sizes.reduce((sum, size) => sum + size)} bytes with brotli (${sizes.join(" + ")})`,
    );
    await page.close();
  }
}

async function newPuzzles() {
  const [page] = await open(4);
  for (const level of ["Easy", "Medium", "Hard", "Expert"]) {
    await page.getByRole("radio", { name: level }).check();
    const [times, long] = await page.evaluate(async () => {
      const times = [];
      document.querySelector(".board").scrollIntoView();
      await window.pause(1000);
      window.longTasks.length = 0;
      for (let round = 0; round < 40; round++) {
        const before = window.board();
        times.push(
          await window.untilPainted(
            () => document.querySelector(".new-puzzle button").click(),
            () => window.board() !== before,
          ),
        );
        await window.pause(600);
      }
      return [times, window.longTasks];
    });
    console.log(
      `New ${level} puzzle: ${summary(times)}; tasks over 50 ms: ${long.length} ${long.join(" ")}`,
    );
  }
  const [keys, hints] = await page.evaluate(async () => {
    const [keys, hints] = [[], []];
    document.querySelector("[data-value='']").focus();
    for (let round = 0; round < 40; round++) {
      for (const key of ["e", String(1 + (round % 9)), "Delete"])
        keys.push(await window.untilPainted(() => window.key(key)));
    }
    while (document.querySelector("[data-value='']"))
      hints.push(await window.untilPainted(() => window.key("h")));
    return [keys, hints];
  });
  console.log(`Key press: ${summary(keys)}\nHint, through an expert puzzle: ${summary(hints)}`);
  await page.close();
}

async function endurance() {
  const [page, devtools] = await open(1);
  let made = 0;
  for (const total of [100, 550, 1000]) {
    const [wasm, stored] = await page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        const before = window.board();
        document.querySelector(".new-puzzle button").click();
        while (window.board() === before) await window.pause(0);
      }
      await window.pause(1500);
      return [window.memory.buffer.byteLength, JSON.stringify(localStorage).length];
    }, total - made);
    made = total;
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    console.log(
      `After ${total} puzzles: wasm ${Math.round(wasm / 1024)} kB, JavaScript ${Math.round(usedSize / 1024)} kB, stored ${stored} bytes`,
    );
  }
  const perMove = await page.evaluate(async () => {
    document.querySelector("[data-value='']").focus();
    const batches = [];
    for (let batch = 0; batch < 26; batch++) {
      let spent = 0;
      for (let move = 0; move < 200; move++) {
        const start = performance.now();
        window.key(String(1 + (move % 9)));
        spent += performance.now() - start;
        await window.pause(0);
      }
      batches.push((spent / 200).toFixed(2));
    }
    return batches;
  });
  console.log(
    `Making and saving a move, at full speed: ${perMove[1]} ms after 200 moves, ${perMove[25]} ms after 5,000`,
  );
}

await firstVisit();
await newPuzzles();
await endurance();
await browser.close();
await site.stop();
