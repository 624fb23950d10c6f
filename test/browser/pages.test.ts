import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/index.ts";
import { type App, openApp, openTable } from "./harness.ts";

/** As a link would, without loading the app afresh. */
async function visit({ page }: App, path: string, heading: string | RegExp) {
  await page.evaluate((to) => history.pushState(null, "", to), path);
  await page.getByRole("heading", { level: 1, name: heading }).waitFor();
}

test("every page is accessible and fits a phone and a desktop, and a game is deleted only at a second click", async () => {
  const app = await openTable({ game: "heroclix" }, { phone: true });
  const pages: Array<[path: string, heading: string | RegExp]> = [
    ["/nowhere", "That did not work"],
    ["/", "Your table"],
    ["/tables/none", "That did not work"],
    ...GAME_IDS.flatMap((id): typeof pages => [
      [`/games/${id}/new`, /^Customise/],
      [`/games/${id}/rules`, /rulebook$/],
    ]),
  ];
  for (const [path, heading] of pages) {
    await visit(app, path, heading);
    for (const size of [
      { width: 1440, height: 900 },
      { width: 390, height: 844 },
    ]) {
      await app.page.setViewportSize(size);
      await app.expectNoSidewaysScroll();
      // The pages of one game differ from another's only in their words.
      if (!path.startsWith("/games/") || path.includes("heroclix")) await app.expectAccessible();
    }
  }

  await visit(app, "/", "Your table");
  await app.button("Delete").click();
  await app.button("Keep").click();
  await app.page.getByRole("link", { name: "Continue" }).waitFor();
  await app.button("Delete").click();
  await app.button("Delete for good").click();
  await app.page.getByRole("heading", { name: "Games in progress" }).waitFor({ state: "detached" });
  expect(await (await app.page.request.get(`${app.server.url}/api/tables`)).json()).toEqual([]);
});

/** The scripts that the page has loaded. The build names each for the games and charts that it holds. */
async function scriptsLoaded({ page }: App) {
  const entries = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.toJSON()),
  );
  const scripts = entries.filter(({ name }) => name.endsWith(".js"));
  return {
    bytesSent: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
    parts: [...GAME_IDS, "charts"].filter((part) => scripts.some(({ name }) => name.includes(`${part}.`))),
  };
}

test("the home page is sent under 200 kB of script, and a game or the charts only when needed", async () => {
  const app = await openApp();
  await app.page.getByRole("heading", { name: "HeroClix" }).waitFor();
  const home = await scriptsLoaded(app);
  expect(home.bytesSent).toBeGreaterThan(0);
  expect(home.bytesSent).toBeLessThan(200_000);
  expect(home.parts).toEqual([]);

  await app.pick("Play HeroClix");
  await visit(app, "/games/heroclix/lab", /lab$/);
  expect((await scriptsLoaded(app)).parts).toEqual(["heroclix"]);
  await visit(app, "/studies/none", "That did not work");
  expect((await scriptsLoaded(app)).parts).toEqual(["heroclix", "charts"]);
});

test("Customise turns off what a rule needs, bans a power, refuses a force that is too big, and forgets nothing", async () => {
  const app = await openApp({ at: "/games/heroclix/new" });
  const { page } = app;
  await page.getByRole("switch", { name: "Themed teams" }).uncheck();
  await page.getByText("Team Probability Control is off too, because it needs Themed teams.").waitFor();
  await page.getByText("Defense powers").click();
  await page.getByRole("switch", { name: "Toughness" }).uncheck();
  await page.getByRole("link", { name: "Rulebook" }).click();
  await page.getByRole("heading", { name: "HeroClix rulebook" }).waitFor();
  await page.goBack();
  await page.getByLabel("Find a rule").fill("toughness");
  expect(await page.getByRole("switch", { name: "Toughness" }).isChecked()).toBe(false);
  expect(await page.getByRole("switch", { name: "Themed teams" }).count()).toBe(0);

  const force = page.getByRole("group", { name: "Seat 1" }).getByLabel("Force");
  await force.selectOption("harbour-watch");
  await app.button("Start the game").click();
  const refusal = await page.getByRole("alert").innerText();
  expect(refusal).toContain("over the build total");
  expect(refusal).not.toContain(".yaml");
  await force.selectOption("night-patrol");
  await app.pick("Start the game");
  expect(await page.getByText("No theme").count()).toBe(2);
  expect(await page.locator(".powers .unusable").textContent()).toBe("Toughnessbanned");
});

test("the rulebook opens at an anchor, searches, and marks our readings", async () => {
  const { page } = await openApp({ at: "/games/heroclix/rules#quake" });
  const quake = page.locator("#quake:target");
  expect(await quake.textContent()).toContain("Our reading");
  expect((await quake.boundingBox())?.y).toBeLessThan(100);
  expect(await page.getByRole("heading", { name: /^(Stand-ins|Credits)$/ }).count()).toBe(2);
  await page.getByRole("searchbox").fill("themed INITIATIVE");
  expect(await page.locator("article h3").allInnerTexts()).toEqual(["Themed initiative"]);
});
