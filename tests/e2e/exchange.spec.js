import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FIXTURES, PUZZLE, puzzlesOf, test } from "./support/app.js";

const outcome = (app) => app.dialog.locator(".outcome");
const preview = (app) =>
  app.dialog
    .locator(".preview .cell")
    .evaluateAll((cells) => cells.map((cell) => cell.textContent || ".").join(""));
const pick = (app, text) =>
  app.page
    .getByLabel("Open a file")
    .setInputFiles({ name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("the dialog gives the expected result for every sample file", async ({ app, page }) => {
  await app.open("en/");
  await app.menu("Import a puzzle");
  for (const line of readFileSync(join(FIXTURES, "imports/expected.tsv"), "utf8")
    .trim()
    .split("\n")) {
    const [name, expected] = line.split("\t");
    await page.getByRole("textbox").fill("1".repeat(70));
    await expect(outcome(app)).toContainText("70 cells");
    await page.getByLabel("Open a file").setInputFiles(join(FIXTURES, "imports", name));
    if (expected.startsWith("error: ")) {
      await expect(outcome(app)).toContainText(expected.slice(7).replace("twice", "stands twice"), {
        ignoreCase: true,
      });
      continue;
    }
    const puzzles = expected.split(" ");
    for (const [index, puzzle] of puzzles.entries()) {
      if (puzzles.length > 1)
        await app.dialog.getByRole("button", { name: /^Line/ }).nth(index).click();
      await expect.poll(() => preview(app), name).toBe(puzzle);
    }
  }
});

test("a faulty paste is kept, stays text, and can be mended in the editor", async ({
  app,
  page,
}) => {
  await app.open("en/");
  await app.menu("Import a puzzle");
  const pasted = `<img src=x onerror=alert(1)>\n${[...PUZZLE].with(9, "8").join("")}`;
  await page.getByRole("textbox").fill(pasted);
  await expect(outcome(app)).toHaveText("8 stands twice in row 2.");
  await app.press("Escape");
  await app.menu("Import a puzzle");
  await expect(page.getByRole("textbox")).toHaveValue(pasted);
  await expect(outcome(app)).toHaveText("8 stands twice in row 2.");
  await app.button("Open in the editor").click();
  await app.dialog.getByRole("gridcell").nth(9).click();
  await app.press("Delete");
  await expect(outcome(app)).toContainText(
    "One solution. Medium, 25 givens, hardest technique: pointing",
  );
  await app.button("Play this puzzle").click();
  await app.expectBoard(PUZZLE);
  await expect(page.locator(".level")).toContainText("25 givens");
});

test("a puzzle is typed in without touching the arrows", async ({ app, page }) => {
  await app.open("en/sudoku/");
  await app.menu("Type in a puzzle");
  await expect(app.dialog.getByRole("gridcell").first()).toBeFocused();
  await page.keyboard.type(PUZZLE.slice(0, 40).replaceAll(".", " "));
  await expect(outcome(app)).toContainText("more than one solution");
  await app.button("7").last().click();
  await app.button("Step back").click();
  await app.dialog.getByRole("gridcell").nth(40).click();
  await page.keyboard.type(PUZZLE.slice(40));
  await app.button("Play this puzzle").click();
  await app.expectBoard(PUZZLE);
});

test("a dropped list names its bad lines, and too much is refused", async ({ app, page }) => {
  await app.open("en/");
  await app.menu("Import a puzzle");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "list.sdm"));
      return transfer;
    },
    [...puzzlesOf("hard"), PUZZLE.slice(1)].join("\n"),
  );
  await page.getByRole("textbox").dispatchEvent("drop", { dataTransfer });
  await expect(outcome(app)).toHaveText("128 puzzles found. 1 could not be read.");
  await expect(app.dialog).toContainText("Line 129: The puzzle has 80 cells, not 81.");
  await app.button("Next").click();
  await app.dialog.getByRole("button", { name: /^Line 9:/ }).click();
  await expect.poll(() => preview(app)).toBe(puzzlesOf("hard")[8]);

  await pick(app, " ".repeat(10_000_001));
  await expect(outcome(app)).toContainText("more than 10 MB");
  await pick(app, `${PUZZLE}\n`.repeat(100_001));
  await expect(outcome(app)).toContainText("more than 100,000 puzzles");
});

test("a link never loses the game in progress, and resumes its own", async ({ app, page }) => {
  const other = puzzlesOf("hard")[0];
  await app.open(`en/sudoku/?p=${PUZZLE.replaceAll(".", "0")}`);
  await app.enter(11, 9);
  const begun = await app.board();
  for (const [query, cause] of [
    [PUZZLE.slice(1), "80 cells"],
    [`${PUZZLE.slice(0, 54)}${".".repeat(27)}`, "more than one"],
    ["%E0%A4%A<b>", "No puzzle found"],
  ]) {
    await app.open(`en/sudoku/?p=${query}`);
    await expect(app.message).toContainText(cause);
    await app.expectBoard(begun);
  }
  await app.open(`en/sudoku/?p=${other}`);
  await app.expectBoard(other);
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.expectBoard(begun);
  await app.button("New puzzle").click();
  await expect(page).toHaveURL(/\/sudoku\/$/);
});

test("a position is copied out mid-game and read back in, and a link is shared", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await app.open(`en/sudoku/?p=${PUZZLE}`);
  await app.enter(11, 9);
  const position = await app.board();
  const link = `${app.root}en/sudoku/?p=${PUZZLE.replaceAll(".", "0")}`;
  await app.menu("Share or copy");
  for (const [button, expected] of [
    ["Share a link", link],
    ["Copy the puzzle", PUZZLE],
    ["Copy the current position", position],
  ]) {
    await app.button(button).click();
    await expect.poll(clipboard).toBe(expected);
  }
  await page.evaluate(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await app.button("Share a link").click();
  expect(await page.evaluate(() => window.shared)).toBe(link);
  await app.press("Escape");
  await app.menu("Import a puzzle");
  await page.getByRole("textbox").press("Control+v");
  await expect.poll(() => preview(app)).toBe(position);
});

test("packs print on the right number of pages, on A4 and Letter", async ({ app, page }, info) => {
  const pages = async (format) => {
    const path = info.outputPath(`${format}.pdf`);
    await page.pdf({ format, path });
    return Number(execFileSync("pdfinfo", [path], { encoding: "utf8" }).match(/Pages:\s+(\d+)/)[1]);
  };
  const print = async (button) => {
    await page.evaluate(() => {
      window.printed = false;
      window.print = () => (window.printed = true);
    });
    await app.button(button).click();
    await page.waitForFunction(() => window.printed);
    return [await pages("A4"), await pages("Letter")];
  };
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("en/sudoku/");
  await app.menu("Print");
  expect(await print("Print this puzzle")).toEqual([1, 1]);
  await page.getByLabel("Number of puzzles").fill("61");
  await app.button("Make and print").click();
  await expect(outcome(app)).toContainText("from 1 to 60");
  await page.getByLabel("Number of puzzles").fill("7");
  await page.getByLabel("Solutions on separate pages").check();
  for (const [perPage, expected] of [
    ["1", 14],
    ["2", 8],
    ["4", 4],
    ["6", 4],
  ]) {
    await app.choose(perPage);
    expect(await print("Make and print")).toEqual([expected, expected]);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout .cell").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("making a pack shows its progress and can be cancelled", async ({ app, page }) => {
  await app.open("en/");
  await app.menu("Print");
  await app.choose("Hard");
  await page.getByLabel("Number of puzzles").fill("60");
  // Both presses in one go, before the pack can be finished.
  const progress = await app.button("Make and print").evaluate(async (button) => {
    button.click();
    await new Promise((next) => setTimeout(next));
    const shown = [button.textContent, document.querySelector(".outcome").textContent];
    button.click();
    return shown.join(" ");
  });
  expect(progress).toMatch(/^Cancel Making puzzles: \d+ of 60\.$/);
  await expect(outcome(app)).toHaveText("Cancelled.");
  await expect(page.locator(".printout > *")).toHaveCount(0);
});
