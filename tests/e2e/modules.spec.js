// The workers, and the parts of the app that are fetched later.
import { expect, PUZZLE, test } from "./support/app.js";

const AFTER_MOVE = [...PUZZLE].with(11, "9").join("");

/** Holds back the requests for some files, until the function that it gives is called. */
async function holdBack(context, files) {
  let letThrough;
  const gate = new Promise((open) => (letThrough = open));
  await context.route(files, (route) => gate.then(() => route.continue()));
  return letThrough;
}

for (const [fate, end] of [
  ["is stopped", () => self.close()],
  ["throws", () => (self.onmessage = () => postMessage(null))],
]) {
  test(`a worker that ${fate} is replaced, with the game intact`, async ({ app, page }) => {
    await app.open(`en/sudoku/?p=${PUZZLE}`);
    await app.enter(11, 9);
    await app.press("h");
    await expect(page.locator("[data-hint]")).toBeVisible();
    await app.press("Escape");
    await expect(page.locator("[data-hint]")).toBeHidden();
    await app.button("Undo").click();
    await Promise.all(page.workers().map((worker) => worker.evaluate(end)));
    await app.press("h");
    await expect(page.locator("[data-hint]")).toContainText("Hidden single: in box 1");
    await app.button("Redo").click();
    await app.expectBoard(AFTER_MOVE);
  });
}

test("a worker that cannot be fetched is explained, and is tried again", async ({
  app,
  page,
  context,
}) => {
  await context.route("**/worker-*", (route) => route.abort());
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.press("h");
  await expect(app.message).toContainText("could not be worked out");
  await context.unrouteAll();
  await app.press("h");
  await expect(page.locator("[data-hint]")).toContainText("Hidden single");
  app.errors.length = 0;
});

test("a hint that arrives after a move is not shown", async ({ app, page, context }) => {
  const letThrough = await holdBack(context, "**/worker-*.js");
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.press("h");
  await expect(app.message).toContainText("Looking for the next step");
  await app.enter(11, 9);
  letThrough();
  await app.press("h");
  await expect(page.locator("[data-hint]")).toContainText("Press Hint again");
  await expect(page.locator("[data-hint]")).not.toContainText("in box 1");
  await app.expectBoard(AFTER_MOVE);
});

test("a puzzle that arrives after the player has opened a dialog leaves it open", async ({
  app,
  context,
}) => {
  const letThrough = await holdBack(context, "**/worker-*.js");
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.button("New puzzle").click();
  await expect(app.message).toContainText("Making");
  await app.menu("Share or copy");
  letThrough();
  await expect(app.message).not.toContainText("Making");
  await expect(app.dialog).toHaveAccessibleName("Share or copy");
  expect(await app.board()).toBe(PUZZLE);
});

test("a puzzle that arrives after the player has left the page does not call them back", async ({
  app,
  page,
  context,
}) => {
  const letThrough = await holdBack(context, "**/worker-*.js");
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.button("New puzzle").click();
  await app.link("Learn").click();
  await app.link("X-wing").click();
  letThrough();
  // The worker answers in turn, so the puzzle has come once the lesson has its step.
  await expect(page.locator("#example .paging")).toContainText("1 of");
  await expect(page).toHaveURL(`${app.root}en/learn/x-wing/`);
  await app.link("Sudoku").click();
  await app.expectBoard(PUZZLE);
  await expect(app.message).not.toContainText("Making");
});

test("a part that is slow to come says that it is loading", async ({ app, context }) => {
  const letThrough = await holdBack(context, "**/split-*");
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.button("Menu").click();
  await expect(app.dialog).toContainText("Loading");
  letThrough();
  await expect(app.button("Settings")).toBeVisible();
  await expect(app.dialog).not.toContainText("Loading");
});

test("a part that cannot be fetched says so, and can be tried again", async ({ app, page }) => {
  await page.route("**/split-*", (route) => route.abort());
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.button("Menu").click();
  await expect(app.dialog).toContainText("could not be loaded");
  await page.unrouteAll();
  await app.button("Try again").click();
  await expect(app.button("Settings")).toBeVisible();
  app.errors.length = 0;
});

test("a language that cannot be fetched leaves the page and its address as they were", async ({
  app,
  page,
}) => {
  await app.open("en/sudoku/");
  await page.route("**/sv/words-*", (route) => route.abort());
  await app.link("Svenska").click();
  await expect(page.locator(".notices")).toContainText("That language could not be loaded");
  await expect(page).toHaveURL(`${app.root}en/sudoku/`);
  await app.link("Dansk").click();
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute(
    "href",
    "da/manifest.webmanifest",
  );
  app.errors.length = 0;
});

test.describe("while the first page waits for its module", () => {
  /** Starts the app with damaged settings, and gives the function that lets it finish. */
  async function beginToStart({ app, page, context }) {
    const letThrough = await holdBack(context, "**/split-tic-tac-toe-*");
    await page.addInitScript(() => localStorage.setItem("tretre:settings", "{oops"));
    await page.goto(`${app.root}en/tic-tac-toe/`, { waitUntil: "commit" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "system");
    return letThrough;
  }

  test("a dialog that is asked for opens once the page is there", async ({
    app,
    page,
    context,
  }) => {
    const letThrough = await beginToStart({ app, page, context });
    await app.press("?");
    letThrough();
    await expect(app.dialog).toHaveAccessibleName("Keys");
  });

  test("news is kept until a screen reader can hear it", async ({ app, page, context }) => {
    await app.freezeTime();
    const letThrough = await beginToStart({ app, page, context });
    await page.clock.runFor(1000);
    letThrough();
    await app.ready();
    await expect(app.spoken).toHaveText("");
    await page.clock.runFor(1000);
    await expect(app.spoken).toContainText("set aside");
  });
});

test("the tic-tac-toe page does nothing for the sudoku", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("tretre:sudoku:current", "damaged"));
  await app.freezeTime();
  await app.open("en/tic-tac-toe/");
  await page.clock.runFor(5000);
  await app.menu("Settings");
  expect(page.workers()).toEqual([]);
  expect(await page.evaluate(() => localStorage.getItem("tretre:sudoku:current"))).toBe("damaged");
});
