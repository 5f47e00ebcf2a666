// Things that must fit, and must not cover each other.
import { expect, LANGUAGES, PUZZLE, test } from "./support/app.js";
import { SMALL_PHONE } from "./support/import.js";

test("on a phone on its side, the tic-tac-toe board never covers the guide", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await app.open("en/tic-tac-toe/");
  const guide = page.locator("article");
  await guide.locator("p").first().scrollIntoViewIfNeeded();
  const board = await page.locator(".game .squares").boundingBox();
  expect((await guide.boundingBox()).x).toBeGreaterThanOrEqual(board.x + board.width);
});

test("at 200% text the marks are centred in their squares", async ({ app, page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await app.open("en/tic-tac-toe/");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await app.choose("Two players");
  await app.press(..."159");
  const board = await page.locator(".game .squares").boundingBox();
  for (const [index, mark] of (await app.squares.locator("svg").all()).entries()) {
    const { x, y, width, height } = await mark.boundingBox();
    const middle = (board.width * (2 * index + 1)) / 6;
    expect(Math.abs(x + width / 2 - board.x - middle)).toBeLessThan(1);
    expect(Math.abs(y + height / 2 - board.y - middle)).toBeLessThan(1);
  }
  await expect(app.squares.locator("svg")).toHaveCount(3);
});

for (const language of LANGUAGES) {
  test(`every ${language} word of the sudoku page fits in its button`, async ({ app, page }) => {
    await app.open(`${language}/sudoku/?p=${PUZZLE}`);
    await app.press("Shift+N");
    await expect(page.locator(".toolbox")).toBeVisible();
    for (const width of [320, 360, 390, 1280]) {
      await page.setViewportSize({ width, height: 640 });
      const overflowing = await page
        .locator(".game :is(button, .radios label) > span:visible")
        .evaluateAll((labels) =>
          labels.flatMap((label) => {
            const text = document.createRange();
            text.selectNodeContents(label);
            // A label that only a screen reader gets has no room at all.
            if (label.clientWidth <= 1) return [];
            const words = label.textContent.split(/[\s\u00ad-]/).length;
            const isBroken = text.getClientRects().length > words;
            const room = label.parentElement.clientWidth;
            return isBroken || text.getBoundingClientRect().width > room ? [label.textContent] : [];
          }),
        );
      expect(overflowing, `at ${width} px`).toEqual([]);
    }
  });
}
