import { expect, test } from "vitest";
import { makeMove, positionOn } from "./dungeons-player.ts";
import { type App, openApp, openTable } from "./harness.ts";

async function startDelve(app: App) {
  await app.button("Play a delve").click();
  await app.page.getByLabel("Scenario").selectOption({ label: "The Miller's Cellar" });
  await app.pick("Start");
}

test("a solitaire delve is played by clicking, and its gold buys a level for the next", async () => {
  const app = await openApp();
  const { page } = app;
  await page.goto(`${app.server.url}/games/dungeons/campaigns/new`);
  await page.getByLabel("Name", { exact: true }).fill("Thursdays");
  await page.getByRole("button", { name: /campaign/i }).click();
  await app.button("Add a team").click();
  await page.getByLabel("Start from").selectOption({ label: "Lantern Company" });
  await app.button("Join").click();
  await startDelve(app);

  // Hasty work at the traps makes it likelier that one goes off.
  const lines = new Set<string>();
  while (await makeMove(app, { "disarm-slowly": "disarm" }))
    for (const line of await app.log()) lines.add(line);
  const story = [...lines].join("\n");
  for (const deed of [
    /opens the door between E3 and F3/,
    /(strikes|shoots) .* Hit/,
    /It springs!/,
    /leaves the dungeon/,
  ]) {
    expect(story).toMatch(deed);
  }
  // The scenario fixes the two chests at 250 and 300.
  await page.getByText("Lantern Company carried out 550 gold").first().waitFor();

  await page.getByText("Back to the campaign").click();
  await app.button("Take the result").click();
  await page.getByRole("link", { name: "Lantern Company" }).first().click();
  await app.button("Buy a level for Brannoc the Bold").click();
  await page.getByText("Level 2 · 36 points").waitFor();
  expect(await page.locator(".gold").innerText()).toContain("50 gold");
  await app.expectAccessible();

  await page.goBack();
  await startDelve(app);
  await app.pick(app.piece("brannoc-the-bold"));
  const card = page.getByRole("region", { name: "Card of Brannoc the Bold" });
  expect(await card.innerText()).toContain("Level 2 Hero");
  expect(await card.locator("[aria-current]").allInnerTexts()).toEqual(["8", "11", "15", "3"]);
  await app.pick(app.place("E3"));
  expect(await card.innerText()).toContain("3 of 8 speed points");
}, 180_000);

test("on a phone, a square shows its cost, a door opens at a tap, and a token stays face down", async () => {
  const app = await openTable(
    { game: "dungeons", scenario: "the-millers-cellar", players: ["here"] },
    { phone: true },
  );
  await app.page.getByText("To open a door, stand in front of it").waitFor();
  await app.pick(app.piece("brannoc-the-bold"));
  await app.pick(app.place("B2"));
  // Picking the next Hero ends the activation under way.
  await app.pick(app.piece("wren-quickfinger"));
  await app.page.getByText("bring Wren Quickfinger in").first().waitFor();
  expect(await app.place("E3").getAttribute("aria-label")).toBe("E3; clear; 5 speed points, leaving 3");
  expect(await app.offered("place")).not.toContain("F3");
  await app.pick(app.place("E3"));
  await app.pick(app.piece("E3|F3"));
  expect((await positionOn(app)).table.state.doors).toEqual({ "E3|F3": "open" });
  expect(await app.piece("token-1").getAttribute("aria-label")).toBe(
    "A Wandering Monster Token, face down; H5; It turns into Spawn when a Hero comes near.",
  );
  await app.expectAccessible();
  await app.expectNoSidewaysScroll();
});
