import { expect, TECHNIQUES, test } from "./support/app.js";

for (const technique of TECHNIQUES) {
  test(`${technique} can be practised`, async ({ app, page }) => {
    // The seed gives the same position twice: once to be shown the answer, once to give it.
    await app.open(`en/learn/${technique}/`);
    await app.button("Show me").click();
    const answer = page.locator("#practice-board :is(.crossed, .target .ringed)").first();
    const [at, digit] = await answer.evaluate((note) => [
      note.closest("[data-cell]").dataset.cell,
      note.textContent,
    ]);
    await app.reload();
    const position = await app.board();

    await app.enter(position.search(/\d/), 1);
    await expect(app.spoken).toContainText("is filled already");
    await app.cells.nth(Number(at)).click();
    await app.button(digit).click();
    await expect(app.spoken).toContainText("Correct!");
    await app.button("Another position").click();
    await expect.poll(() => app.board()).not.toBe(position);
    await app.link("All techniques").click();
    await expect(
      page.getByRole("listitem").filter({ hasText: "Practised 1 time" }).getByRole("link"),
    ).toHaveAttribute("href", `en/learn/${technique}/`);
  });
}

test("a worked example is stepped through, and the list has all the lessons", async ({
  app,
  page,
}) => {
  await app.open("sv/learn/");
  await expect(page.locator(".lessons a")).toHaveCount(18);
  await app.link("X-wing").click();
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await expect(page.locator("article")).toContainText("rektangel");
  const diagram = page.getByRole("img");
  await app.button("Nästa").click();
  await expect(app.spoken).toContainText(/^Steg 2 av 3\./);
  await expect(diagram.locator(".ringed")).toHaveCount(4);
  await expect(diagram.locator(".crossed")).toHaveCount(0);
  await app.button("Nästa").click();
  await expect(diagram.locator(".crossed").first()).toBeVisible();
  await expect(app.spoken).toContainText(/^Steg 3 av 3\. .* Ta bort \d från/);
});
