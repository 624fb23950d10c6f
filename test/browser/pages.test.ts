import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/index.ts";
import { openApp, openTable } from "./harness.ts";

test.each([false, true])("every page is accessible and fits the screen (phone: %s)", async (phone) => {
  const app = await openTable({ game: "heroclix" }, { phone });
  const paths = [
    "",
    "nowhere",
    "tables/none",
    ...GAME_IDS.flatMap((id) => [`games/${id}/new`, `games/${id}/rules`]),
  ];
  for (const path of paths) {
    await app.page.goto(`${app.server.url}/${path}`);
    await app.page.getByRole("heading", { level: 1 }).waitFor();
    await app.expectNoSidewaysScroll();
    // The pages of one game differ from another's only in their words.
    if (!path.startsWith("games/") || path.includes("heroclix")) await app.expectAccessible();
  }
});

test("the home page needs under 200 kB of compressed script", async () => {
  const { page, server } = await openApp();
  await page.getByRole("heading", { name: "HeroClix" }).waitFor();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  let bytes = 0;
  for (const url of loaded.filter((name) => name.startsWith(server.url) && name.endsWith(".js"))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(200_000);
});

test("Customise turns off what a rule needs, bans a power, and refuses a force that is too big", async () => {
  const app = await openApp();
  const { page } = app;
  await page.getByRole("link", { name: "Customise HeroClix" }).click();
  await page.getByRole("switch", { name: "Themed teams" }).uncheck();
  await page.getByText("Team Probability Control is off too, because it needs Themed teams.").waitFor();
  await page.getByText("Defense powers").click();
  await page.getByRole("switch", { name: "Toughness" }).uncheck();

  const force = page.getByRole("group", { name: "Seat 1" }).getByLabel("Force");
  await force.selectOption("harbour-watch");
  await app.button("Start the game").click();
  expect(await page.getByRole("alert").innerText()).toContain("over the build total");
  await force.selectOption("night-patrol");
  await app.pick("Start the game");
  expect(await page.getByText("No theme").count()).toBe(2);
  expect(await page.locator(".powers .unusable").textContent()).toBe("Toughnessbanned");
});

test("the rulebook opens at an anchor, searches, and marks our readings", async () => {
  const { page, server } = await openApp();
  await page.goto(`${server.url}/games/heroclix/rules#quake`);
  const quake = page.locator("#quake:target");
  expect(await quake.textContent()).toContain("Our reading");
  expect((await quake.boundingBox())?.y).toBeLessThan(100);
  expect(await page.getByRole("heading", { name: /^(Stand-ins|Credits)$/ }).count()).toBe(2);
  await page.getByRole("searchbox").fill("themed INITIATIVE");
  expect(await page.locator("article h3").allInnerTexts()).toEqual(["Themed initiative"]);
});

test("a game is deleted only after a second click", async () => {
  const app = await openTable({ game: "heroclix" });
  await app.page.goto(app.server.url);
  await app.button("Delete").click();
  await app.button("Keep").click();
  await app.page.getByRole("link", { name: "Continue" }).waitFor();
  await app.button("Delete").click();
  await app.button("Delete for good").click();
  await app.page.getByRole("heading", { name: "Games in progress" }).waitFor({ state: "detached" });
  expect(await (await app.page.request.get(`${app.server.url}/api/tables`)).json()).toEqual([]);
});
