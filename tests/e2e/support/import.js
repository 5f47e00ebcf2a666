import { expect } from "./app.js";

export const SMALL_PHONE = { width: 360, height: 640 };

export const outcome = (app) => app.dialog.locator(".outcome");

/** The editor's board as a line. With `selector`, only the cells that match it. */
export const draft = (app, selector = "*") =>
  app.dialog
    .getByRole("gridcell")
    .evaluateAll(
      (cells, selector) =>
        cells.map((cell) => (cell.matches(selector) && cell.dataset.value) || ".").join(""),
      selector,
    );

export const expectDraft = (app, line) => expect.poll(() => draft(app)).toBe(line);

/** Pastes a text, or a PNG picture in a buffer, wherever the focus is. */
export async function paste(app, content) {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const type = typeof content === "string" ? "text/plain" : "image/png";
  await app.page.evaluate(
    ([type, bytes]) =>
      navigator.clipboard.write([
        new ClipboardItem({ [type]: new Blob([new Uint8Array(bytes)], { type }) }),
      ]),
    [type, [...Buffer.from(content)]],
  );
  await app.press("Control+v");
}
