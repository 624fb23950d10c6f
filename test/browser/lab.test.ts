import { expect, test } from "vitest";
import { openApp } from "./harness.ts";

test("a study is set up from an address, run, read, and one of its games is stepped through", async () => {
  const app = await openApp({ phone: true });
  const { page } = app;
  await page.goto(`${app.server.url}/games/heroclix/lab?scenario=back-alley&rules=keywords-2014`);
  await app.button("Vary a setting").click();
  await page.getByLabel("Setting", { exact: true }).selectOption("themed-rerolls.max-uses");
  await page.getByLabel("Values to try").fill("1, 2");
  await page.getByLabel("Games for each").fill("4");
  await page.getByText("16 games in all").waitFor();
  await app.expectNoSidewaysScroll();
  await app.expectAccessible();
  await app.button("Run the study").click();

  await page.getByText(/^Finished in/).waitFor();
  expect(await page.locator(".verdicts li strong").allTextContents()).toEqual([
    "2014 keyword rules",
    "Team Probability Control, Most uses in a game: 1",
    "Team Probability Control, Most uses in a game: 2",
  ]);
  expect(await page.locator(".verdicts .verdict").first().textContent()).toBe("too few games to tell");
  await page.locator(".chart svg").first().waitFor();
  await app.expectNoSidewaysScroll();
  await app.expectAccessible();

  const sample = page.getByRole("link", { name: /^A win for/ }).first();
  const winner = (await sample.innerText()).replace("A win for ", "");
  await sample.click();
  await app.button("Next").click();
  expect(await app.log()).toHaveLength(2);
  const board = () => page.locator(".stage").innerHTML();
  const early = await board();
  await page.keyboard.press("End");
  await page.locator(".prompt-bar").getByText(`Victory for ${winner}.`).waitFor();
  expect(await board()).not.toBe(early);
  await app.expectNoSidewaysScroll();
  await app.expectAccessible();
});
