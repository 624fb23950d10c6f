/** Two browsers finish each game against each other, in its smallest scenario. */
import { expect, test } from "vitest";
import { makeMove } from "./dungeons-player.ts";
import type { App } from "./harness.ts";
import { HeroClixPlayer } from "./heroclix-player.ts";
import { race } from "./horrorclix-player.ts";
import { playOut, sitApart } from "./two-screens.ts";

test("HeroClix", async () => {
  const screens = await sitApart({ game: "heroclix", scenario: "back-alley" });
  const players = new Map([
    [screens.host, new HeroClixPlayer(screens.host, "Night Shift")],
    [screens.guest, new HeroClixPlayer(screens.guest, "Debt Collectors")],
  ]);
  const step = (app: App) => players.get(app).step();
  expect(await playOut(screens, step)).toBe("Every opposing figure is knocked out.");
}, 0);

test("HorrorClix", async () => {
  const screens = await sitApart({ game: "horrorclix", scenario: "dead-heat" }, { seed: 2 });
  for (const app of [screens.host, screens.guest]) {
    await app.pick("Settings");
    const interruptions = app.page
      .locator("section", { hasText: "When you could interrupt" })
      .getByRole("combobox");
    // One kind is left on, so that some moments still wait for both.
    for (const select of (await interruptions.all()).slice(1)) {
      await select.selectOption("never");
      await app.ready();
    }
    await app.pick("Close");
  }
  expect(await playOut(screens, (app) => race(app, false))).toContain(
    "first back to the start with every token",
  );
}, 0);

test("Mage Knight Dungeons", async () => {
  const screens = await sitApart({ game: "dungeons", scenario: "smash-and-grab" });
  expect(await playOut(screens, makeMove)).toMatch(/carried out \d+ gold/);
}, 0);

test("BrikWars", async () => {
  const screens = await sitApart({ game: "brikwars", scenario: "showdown" });
  const tried = new Set<string>();

  /** Each unit walks towards the far side, and attacks if it can. */
  async function step(app: App) {
    const prompt = await app.promptId();
    const target = app.page.locator(".spot.target").first();
    if (prompt !== "unit" && prompt !== "order") {
      const button = app.page.locator(".prompt-buttons button", {
        hasText: /Let it|Take the hit|Ready|No more/,
      });
      return app.pick(
        (await button.count()) > 0
          ? button.first()
          : app.page.locator(".spot.offered, .prompt-buttons button").last(),
      );
    }
    if ((await target.count()) > 0) return app.pick(target);
    const unit = (await app.offered("piece")).find((id) => !tried.has(id));
    if (!unit) {
      tried.clear();
      return app.pick("End turn");
    }
    tried.add(unit);
    await app.pick(app.piece(unit));
    if ((await target.count()) > 0) return;
    const { x, y, width, height } = await app.piece(unit).locator(".bw-halo").boundingBox();
    await app.page.mouse.click(x + width * (app === screens.host ? 3.5 : -2.5), y + height / 2);
    await app.ready();
  }

  expect(await playOut(screens, step)).toMatch(/^The (Ranchers|Rustlers) routed\.$/);
  expect((await screens.guest.log()).join()).toMatch(/shoots/);
}, 0);

test("Wizard Kings, with the guest's battles fought under standing orders", async () => {
  const screens = await sitApart({ game: "wizard-kings", scenario: "border-feud" });
  const { host, guest } = screens;
  // Both deploy at once.
  expect([await host.promptId(), await guest.promptId()]).toEqual(["deploy-where", "deploy-where"]);
  await guest.pick("Give orders");
  await guest.expectAccessible();
  await guest.pick("Give these orders");
  await guest.page.getByText("Under orders for every battle").waitFor();
  const askedOfGuest = new Set<string>();

  /** Every block makes for Northfold, and fires when it can. */
  async function step(app: App) {
    const prompt = await app.promptId();
    if (app === guest) askedOfGuest.add(prompt);
    if (prompt.startsWith("deploy")) return app.pick("Do all my set-up");
    const [block] = await app.offered("piece");
    if (prompt === "move-block" && block) {
      await app.pick(app.piece(block));
      const gap = (hex: string) => Math.hypot(hex.charCodeAt(0) - "E".charCodeAt(0), Number(hex[1]) - 1);
      const places = (await app.offered("place")).map((name) => ({ name, hex: /[A-Z]\d/.exec(name)[0] }));
      return app.pick(app.place(places.sort((a, b) => gap(a.hex) - gap(b.hex))[0].name));
    }
    const button = app.button(/^(Fire|Pass|End|Finish|Send no more)/).first();
    return app.pick((await button.count()) > 0 ? button : app.page.locator(".offered").first());
  }

  expect(await playOut(screens, step)).toMatch(/GP of cities|Capital/);
  await guest.pick("Close");
  const earlier = guest.button("Show earlier lines");
  while (await earlier.isVisible()) {
    const { length } = await guest.log();
    await earlier.click();
    await expect.poll(async () => (await guest.log()).length, { timeout: 60_000 }).toBeGreaterThan(length);
  }
  expect((await guest.log()).join()).toMatch(/(Orc|Goblin|Ogre|Troll)\(\d\) fires/);
  expect([...askedOfGuest].filter((id) => ["combat-turn", "next-block", "take-hit"].includes(id))).toEqual(
    [],
  );
}, 0);
