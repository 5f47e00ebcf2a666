import { expect, test } from "./support/app.js";

const turn = (app) => app.page.locator(".turn");

test("two players finish by pointer, with both lines lit, and the game counts once", async ({
  app,
  page,
}) => {
  await app.open("da/tic-tac-toe/");
  for (const name of ["Mod computeren", "Middel", "X (du starter)"])
    await expect(page.getByRole("radio", { name })).toBeChecked();
  await app.choose("To spillere");
  await expect(page.getByRole("radio", { name: "To spillere" })).toBeFocused();
  for (const hidden of ["Sværhedsgrad", "Du spiller", "Længste serie uden nederlag"]) {
    await expect(page.locator(".game").getByText(hidden, { exact: true })).toBeHidden();
  }
  for (const number of [1, 2, 3, 4, 7, 6, 9, 8, 5]) await app.squares.nth(number - 1).click();
  await expect(turn(app)).toHaveText("X vinder spillet!");
  await expect(page.locator("[data-winning]")).toHaveCount(5);
  await expect(page.locator(".lines path")).toHaveCount(2);
  await app.reload();
  await app.expectBoard("XOXOXOXOX");
  await expect(app.scores()).toHaveText(["1", "0", "0"]);

  await app.button("Nulstil stilling").click();
  await expect(app.scores()).toHaveText(["0", "0", "0"]);
  await app.button("Hent stillingen tilbage").click();
  await expect(app.scores()).toHaveText(["1", "0", "0"]);
});

test("the keyboard finishes a game, and the board is one Tab stop", async ({ app, page }) => {
  await app.open("en/tic-tac-toe/");
  await app.choose("Two players");
  await app.press("5");
  await app.button("Menu").focus();
  await app.press("Tab");
  await expect(app.squares.nth(4)).toBeFocused();
  await app.press("ArrowUp", "Enter", "ArrowLeft", "Space", "Control+End", "Enter", "4", "6", "7");
  await app.expectBoard("XO.XXOX.O");
  await expect(app.spoken).toHaveText("X in row 3, column 1. X wins!");
  await app.press("Tab");
  await expect(app.button("New game")).toBeFocused();
  for (const shortcut of [
    { key: "n", ctrlKey: true },
    { key: "1", ctrlKey: true },
    { key: "ArrowLeft", altKey: true },
  ]) {
    expect(await app.sendKey(shortcut)).toBe(false);
  }
  await app.press("n");
  await app.expectBoard(".........");
  await expect(page.locator(".game [tabindex='0']")).toHaveCount(1);
});

test("the reply comes after a pause, which ignores clicks and can be cancelled", async ({
  app,
  page,
}) => {
  await app.freezeTime();
  await app.open("en/tic-tac-toe/");
  await app.choose("Hard (unbeatable)");
  await app.press("1", "2");
  await app.squares.nth(2).click();
  await page.clock.runFor(300);
  await app.expectBoard("X........");
  await page.clock.runFor(400);
  await app.expectBoard("X...O....");
  await expect(app.spoken).toHaveText("The computer plays O in row 2, column 2. Your turn (X).");

  for (const cancel of [
    () => app.press("n"),
    () => app.choose("Easy"),
    () => app.press("Control+z"),
  ]) {
    await app.press("n", "1");
    await cancel();
    await page.clock.runFor(2000);
    await app.expectBoard(".........");
  }
  await app.press("1");
  await app.link("Sudoku").click();
  await page.clock.runFor(2000);
  await app.link("Tic-tac-toe").click();
  await app.expectBoard("X........");

  await app.choose("O (the computer starts)");
  await page.clock.runFor(700);
  await expect(turn(app)).toHaveText("Your turn (O).");
});

test("the coach reviews a lost game, and trying again is unscored", async ({ app, page }) => {
  await app.open("en/tic-tac-toe/");
  await app.choose("Hard (unbeatable)");
  await expect(app.button("Hint")).toBeHidden();
  for (const key of "124") {
    await expect(turn(app)).toHaveText("Your turn (X).");
    await app.press(key);
  }
  await expect(turn(app)).toHaveText("The computer wins with O.");
  await page.getByText("Coach", { exact: true }).click();
  await app.button("Review the game").click();
  await expect(app.message).toContainText("X gave away the draw on move 5.");
  for (let step = 1; step < 5; step++) await app.button("Next").click();
  await expect(app.message).toContainText(
    "Row 3, column 1 was better. That blocks the opponent’s line.",
  );
  await app.button("Try again from move 5").click();
  await app.expectBoard("XXO.O....");
  await expect(page.locator(".squares :focus")).toHaveCount(1);

  await page.getByLabel("Show what each cell leads to").check();
  await expect(app.squares.nth(6)).toHaveAccessibleName(
    "empty, row 3, column 1, draws with best play",
  );
  await expect(app.squares.nth(3)).toContainText("−");
  await app.button("Hint").click();
  await expect(app.message).toHaveText("Play row 3, column 1. That blocks the opponent’s line.");
  await app.press("4");
  await expect(turn(app)).toHaveText("The computer wins with O.");
  await expect(app.scores()).toHaveText(["0", "1", "0", "0"]);
});
