import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, FIXTURES, PUZZLE, puzzlesOf, solve } from "./app.js";

/** A label from the app's own messages, so that a state can be reached in any language. */
export function word(language, key) {
  const folder = join(FIXTURES, "../../i18n", language);
  const text = readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  return text.match(new RegExp(`^${key} = "(.*)"$`, "m"))[1];
}

const sudoku = (app, language, puzzle = PUZZLE) => app.open(`${language}/sudoku/?p=${puzzle}`);
const unfold = (app) =>
  app.page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
const fromMenu = (key, then) => async (app, language) => {
  await sudoku(app, language);
  await app.menu(word(language, key), word(language, "menu"));
  await then?.(app);
};
const afterKeys =
  (path, ...keys) =>
  async (app, language) => {
    await app.open(`${language}/${path}`);
    await app.press(...keys);
  };

/** Every kind of page and dialog, and how to get there. */
export const STATES = {
  home: afterKeys(""),
  lessons: afterKeys("learn/"),
  404: async (app, language) => {
    await app.page.goto(`${app.root}${language}/nowhere/`);
    app.errors.length = 0;
  },
  lesson: async (app, language) => {
    await app.open(`${language}/learn/xy-wing/`);
    await app.button(word(language, "show_me")).click();
    await unfold(app);
  },
  "tic-tac-toe with the overlay": async (app, language) => {
    await afterKeys("tic-tac-toe/", "h")(app, language);
    await app.page.getByRole("checkbox").check();
    await unfold(app);
  },
  "tic-tac-toe in review": async (app, language) => {
    await app.open(`${language}/tic-tac-toe/`);
    await app.choose(word(language, "two_players"));
    await app.press(..."14253");
    await unfold(app);
    await app.button(word(language, "review")).click();
  },
  "sudoku with notes and conflicts": async (app, language) => {
    await sudoku(app, language);
    await app.button(word(language, "fill_notes")).click();
    await app.enter(0, 3);
    await app.press("n", "k");
    await unfold(app);
  },
  "sudoku with a hint": afterKeys(`sudoku/?p=${PUZZLE}`, "h", "h"),
  "sudoku with the extra tools": async (app, language) => {
    await sudoku(app, language);
    await app.button(word(language, "more")).click();
    await app.press(..."fev1m4mev2q", "Shift+V", ..."v31l5");
    await expect(app.button(word(language, "tool_corners"))).toBeVisible();
  },
  "sudoku paused": afterKeys(`sudoku/?p=${PUZZLE}`, "p"),
  "sudoku solved": (app, language) =>
    afterKeys(`sudoku/?p=.${solve(PUZZLE).slice(1)}`, "h", "h", "h")(app, language),
  "a bad link and a notice": async (app, language) => {
    await app.page.addInitScript(() => localStorage.setItem("tretre:settings", "?"));
    await sudoku(app, language, PUZZLE.slice(1));
  },
  menu: async (app, language) =>
    (await sudoku(app, language)).button(word(language, "menu")).click(),
  "go to": afterKeys("sudoku/", "g"),
  "giving up": async (app, language) =>
    (await sudoku(app, language)).button(word(language, "give_up")).click(),
  picker: async (app, language) => {
    await fromMenu("settings")(app, language);
    await app.page.getByLabel(word(language, "digit_picker")).check();
    await app.press("Escape");
    await app.cells.first().click();
  },
  import: fromMenu("import", async (app) => {
    await app.page
      .getByRole("textbox")
      .fill([...puzzlesOf("hard").slice(0, 9), PUZZLE.slice(1)].join("\n"));
    await expect(app.dialog.getByRole("img")).toBeVisible();
  }),
  ...Object.fromEntries(
    [
      "settings",
      "keys",
      "backup",
      "daily",
      "unfinished",
      "statistics",
      "type_in",
      "share",
      "print",
    ].map((key) => [key, fromMenu(key)]),
  ),
};
