import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openApp } from "./harness.ts";
import { addOwnRule } from "./own-rules.ts";

async function pagesPrinted(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
}

test("a rule is made from menus, kept in a rule set, shared, printed and played", async () => {
  const app = await openApp();
  const { page, server } = app;
  await addOwnRule(app, "heroclix", { name: "Pep Talk", when: "speed", add: 2 });
  const english = page.getByRole("region", { name: "In plain English" }).getByRole("status");
  expect(await english.innerText()).toBe("Add 2 to a figure's speed.");

  await page.getByLabel("Occasion").selectOption("turn-begins");
  await app.button("Add a condition").click();
  await page.getByLabel("Test", { exact: true }).selectOption("near");
  await page.getByLabel("Dice are rolled").check();
  await page.getByLabel("Its player chooses whether").check();
  const wording =
    "At the start of a figure's turn, if the figure has at least 1 friendly figure within 1 square of it, the figure's player may roll 1d6. On 5 or more, the figure heals 1 click.";
  expect(await english.innerText()).toBe(wording);
  await app.expectAccessible();
  await app.button("Save").click();
  await page.getByRole("link", { name: "Download as YAML" }).waitFor();

  await page.goto(`${server.url}/games/heroclix/new`);
  await page.getByRole("switch", { name: "Pep Talk" }).check();
  await page.getByRole("switch", { name: "Mastermind" }).uncheck();
  await page.getByLabel("Name these rules").fill("Tuesday night");
  await app.button("Save the rule set").click();
  await page.getByRole("link", { name: "Share or print Tuesday night" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download as YAML" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /mastermind: "?off"?\nown-rules:\n {2}- name: Pep Talk\n/,
  );

  await page.getByRole("link", { name: "Handout" }).click();
  await page.getByText(wording).waitFor();
  expect(await page.getByRole("heading", { name: "Banned" }).locator("+ p").innerText()).toBe("Mastermind.");
  expect(await pagesPrinted(page, "A4")).toBe(1);

  await app.sitDown({
    game: "heroclix",
    scenario: "back-alley",
    ruleSet: "tuesday-night",
    players: ["here", "here"],
  });
  await app.pick(/first/i);
  await app.pick(/^Use Pep Talk/);
  await page.getByRole("log").getByRole("button", { name: "Pep Talk" }).click();
  await page.getByRole("dialog").getByText(wording).waitFor();

  // The longest handout is still one page with nothing cut off, even from a phone.
  await page.setViewportSize({ width: 390, height: 844 });
  const rules = Array.from({ length: 12 }, (_, at) => ({
    name: `Drill ${at}`,
    summary: "Practice. ".repeat(20),
    when: "skill",
    do: { add: 1 },
  }));
  const data = { name: "Everything", "own-rules": rules };
  await page.request.post(`${server.url}/api/games/brikwars/content/rule-sets`, { data: { data } });
  await page.goto(`${server.url}/games/brikwars/handouts/everything`);
  await page.getByText("Drill 11.").waitFor();
  await app.expectNoSidewaysScroll();
  await page.emulateMedia({ media: "print" });
  expect(
    await page.locator(".handout-columns").evaluate((columns) => columns.scrollWidth - columns.clientWidth),
  ).toBe(0);
  expect(await pagesPrinted(page, "Letter")).toBe(1);
});
