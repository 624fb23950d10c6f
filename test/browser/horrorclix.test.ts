import { expect, test } from "vitest";
import { columnOf, parseSquare, rowOf } from "../../src/boards/square/squares.ts";
import { type App, openApp } from "./harness.ts";

/** The nearest square of each corner in turn, on a map of 20 by 13. */
const MARKS = ["R3", "R11", "C11", "C3"].map(parseSquare);

const isCovered = (app: App) => app.page.locator(".pass-screen").isVisible();

/** Clicks the square that is nearest to the active racer's next corner. */
async function runOn(app: App) {
  const tokens = await app.page.locator(".runners [aria-current] .held").count();
  const mark = MARKS[tokens - 1];
  const gap = (name: string) =>
    Math.hypot(columnOf(parseSquare(name)) - columnOf(mark), rowOf(parseSquare(name)) - rowOf(mark));
  const [nearest] = (await app.offered("place")).sort((a, b) => gap(a) - gap(b));
  await app.pick(nearest ? app.place(nearest) : "End turn");
}

async function attack(app: App) {
  const target = app.page.locator('.offered[data-piece][aria-label*="target"]').first();
  if ((await target.count()) === 0) return false;
  await target.click();
  const menu = app.page.getByRole("menuitem").first();
  if (await menu.isVisible()) await menu.click();
  await app.ready();
  return true;
}

/** One player takes the screen for a look at their cards, and hands it back to everyone. */
async function stepInAndPass(app: App) {
  await app.pick(app.button(/steps in$/).first());
  await app.pick(/^I am /);
  expect(await app.page.locator(".hand li").count()).toBe(6);
  await app.pick("Pass");
  await app.button("Carry on").waitFor();
}

test("six people at one screen race to the finish, with a death and a rising", async () => {
  const app = await openApp({ seed: 2 });
  const { page } = app;
  await app.sitDown({ game: "horrorclix", scenario: "grand-prix", players: Array(6).fill("here") });
  const seen = { graves: 0, risings: 0, moments: 0 };

  for (let clicks = 0; !(await page.getByRole("dialog").isVisible()); clicks++) {
    expect(clicks).toBeLessThan(500);
    if (await isCovered(app)) {
      await app.pick(/^I am /);
      continue;
    }
    const prompt = await app.promptId();
    if (await app.button("Carry on").isVisible()) {
      // Everyone is looking, so nobody's cards are on show.
      expect(await page.locator(".hand").count()).toBe(0);
      if (seen.moments++ === 0) await stepInAndPass(app);
      await app.pick("Carry on");
    } else if (prompt === "map") {
      await app.pick(/^Gallows Hill Cemetery/);
    } else if (prompt === "crypt" || prompt === "deploy") {
      await app.pick("Do it for me");
    } else if (prompt === "rise") {
      seen.graves += await page.locator(".grave").count();
      seen.risings++;
      await app.pick("Rise");
    } else if (prompt === "action" || prompt === "move") {
      if (!(seen.risings === 0 && (await attack(app))))
        await ((await app.button("Skip").isVisible()) ? app.pick("Skip") : runOn(app));
    } else if (await app.button("Leave the victims").isVisible()) {
      await app.pick("Leave the victims");
    } else {
      await app.pick(page.locator(".offered").first().or(app.button("Go on")).first());
    }
  }

  expect(await page.getByRole("dialog").innerText()).toContain("first back to the start with every token");
  expect(seen.graves).toBeGreaterThan(0);
  expect(seen.risings).toBeGreaterThan(0);
  expect(seen.moments).toBeGreaterThan(0);
  expect(await page.locator(".scoring-tokens[aria-label$=finished]").count()).toBe(1);
}, 0);

test("on a phone, a player picks a crypt, arms a card and plays another", async () => {
  const app = await openApp({ seed: 3, phone: true });
  await app.sitDown({ game: "horrorclix" });
  for (const card of [/^Burst of Speed/, /^Grasping Roots/]) await app.pick(card);
  await app.expectAccessible();
  await app.pick("Do all my set-up");
  while ((await app.promptId()) !== "action") {
    await app.pick(
      app
        .button(/^(Pass|Leave the victims)$/)
        .or(app.page.locator(".offered:has(.face-down)"))
        .last(),
    );
  }
  await app.expectAccessible();
  await app.expectNoSidewaysScroll();

  await app.pick("Grasping Roots");
  await app.pick(app.page.getByText("Anyone", { exact: true }));
  await app.press("Escape");
  await app.pick("Burst of Speed Play now");
  await app.pick("Play Burst of Speed");
  await app.pick(app.place("E3"));
  while (await app.button("Pass").isVisible()) await app.pick("Pass");
  const log = (await app.log()).join("\n");
  expect(log).toContain("Moorland Stray plays Burst of Speed");
  expect(log).toContain("Moorland Stray plays Grasping Roots on");
}, 0);
