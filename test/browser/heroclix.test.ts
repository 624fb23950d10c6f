import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type App, openApp, openTable } from "./harness.ts";
import { HeroClixPlayer } from "./heroclix-player.ts";

/** With our own dice, every Leadership roll comes up 1. */
async function failLeadership(app: App) {
  while ((await app.prompt()).includes("Leadership")) await app.roll(1);
}

async function endTurn(app: App) {
  await app.pick("End turn");
  await failLeadership(app);
}

async function move(app: App, figure: string, square: string) {
  await app.pick(app.piece(figure));
  await app.pick(app.place(square));
}

/** In First Patrol, brings Nightwarden within range of the Regent, with Shade beside him. */
async function closeIn(app: App) {
  await failLeadership(app);
  await move(app, "nightwarden", "H6");
  await move(app, "shade", "H5");
  await endTurn(app);
  await endTurn(app);
  await app.pick(app.piece("nightwarden"));
}

const HOT_SEAT = { game: "heroclix", players: ["here" as const, "here" as const], ownDice: true };

test("from the home page to a victory, with a themed reroll and a Mastermind redirect", async () => {
  const app = await openApp();
  const { page } = app;
  await page.getByRole("link", { name: "Customise HeroClix" }).click();
  await page.getByRole("group", { name: "Seat 2" }).getByLabel("Player").selectOption("here");
  await page.getByRole("switch", { name: "Our own dice" }).check();
  await app.pick("Start the game");
  await closeIn(app);

  // Attack 11 against defense 17.
  await app.piece("the-regent").hover();
  await page.getByRole("list", { name: "Outcomes" }).waitFor();
  const tip = await page.getByRole("tooltip").innerText();
  // 26 in 36, and Shade and Harpoon can each have a miss rerolled: 1 − (10/36)³.
  expect(tip).toMatch(/98% to hit.*Without rerolls: 72%.*Assumed of the opponent: .*Pass the hit/s);
  expect(tip).toMatch(/6\+ on two dice.*Attack\s+11\s+Defense\s+17.*Mastermind can pass this hit/s);
  expect(await page.locator(".line-of-fire.aimed").count()).toBe(1);

  await app.pick(app.piece("the-regent"));
  await app.roll(2, 3);
  expect(await app.prompt()).toBe("Night Patrol: reroll Nightwarden's attack?");
  await app.expectAccessible();
  await app.pick("Team reroll: Shade");
  await app.roll(2, 4);
  expect(await page.getByRole("img", { name: "3 of 4 team rerolls left" }).count()).toBe(1);
  await app.pick("Keep the roll");
  expect(await app.prompt()).toBe("Royal Escort: pass the hit from The Regent to a friend?");
  await app.pick(app.piece("lackey-1"));

  const log = (await app.log()).join("\n");
  expect(log).toContain("Shade uses Team Probability Control");
  expect(log).toContain("Mastermind: The Regent passes the hit to Lackey 1.");
  expect(log).toContain("Lackey 1 is knocked out");
  expect(await app.piece("lackey-1").count()).toBe(0);
  expect(await app.piece("the-regent").getAttribute("aria-label")).toContain("click 1 of 6");

  // From here the Escort stands still and the Patrol rolls well, resting every other turn.
  const patrol = new HeroClixPlayer(app, "Night Patrol");
  let turns = 0;
  while (!(await patrol.isOver())) {
    const prompt = await app.prompt();
    if (prompt.includes("roll 2 dice")) await app.roll(6, 6);
    else if (prompt.includes("roll 1 die")) await app.roll(4);
    else if (prompt.startsWith("Royal Escort: pick a figure")) {
      await endTurn(app);
      if (turns++ % 2 === 0) await endTurn(app);
    } else await patrol.step();
  }
  const result = await page.getByRole("dialog").innerText();
  expect(result).toMatch(/^Victory for Night Patrol.*\d+ pts.*expected/s);
  await app.expectAccessible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the game").click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).game).toBe("heroclix");
  const finished = page.url();
  await app.button("Rematch").click();
  await page.waitForURL((url) => url.href !== finished);
  await page.getByRole("heading", { name: "Round 1" }).waitFor();
  await page.getByRole("link", { name: "Houserules home" }).click();
  await page.getByRole("heading", { name: "Finished games" }).waitFor();
  expect(await page.locator(".saved-table").allInnerTexts()).toEqual([
    expect.stringContaining("Round 1"),
    expect.stringContaining("Victory for Night Patrol"),
  ]);
});

test("a server that is killed in mid-attack comes back at the same prompt", async () => {
  const app = await openTable(HOT_SEAT);
  const { page } = app;
  await closeIn(app);
  await app.pick(app.piece("the-regent"));
  await app.roll(2, 3);
  const seen = async () => [await page.locator(".prompt-bar").innerText(), await app.log()];
  const before = await seen();
  expect(await app.promptId()).toBe("reroll");

  await app.server.kill();
  await page.getByRole("alert").filter({ hasText: "reconnecting" }).waitFor();
  await app.button("Keep the roll").click();
  await app.server.start();
  await app.ready();
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await seen()).toEqual(before);

  await page.reload();
  await app.ready();
  expect(await seen()).toEqual(before);
  await app.pick("Team reroll: Shade");
  await app.roll(2, 4);
  await app.pick("Keep the roll");
  await app.pick("Nobody");
  expect(await app.piece("the-regent").getAttribute("aria-label")).toContain("click 4 of 6");
});

test("one click starts a game against the bot, which fights back", async () => {
  const app = await openApp();
  await app.pick("Play HeroClix");
  expect(await app.page.locator(".tip").innerText()).toContain("Knock out every enemy");
  const player = new HeroClixPlayer(app, "Night Patrol");
  while (!/(The Regent|Enforcer) (shoots|strikes)/.test((await app.log()).join("\n"))) {
    expect(await player.isOver()).toBe(false);
    await player.step();
  }
});

test("pointing at what is not on offer says why", async () => {
  const app = await openTable({ game: "heroclix" });
  await app.pick(app.piece("shade"));
  const reasonAt = async (spot: ReturnType<App["piece"]>) => {
    await spot.hover();
    return app.page.getByRole("tooltip").innerText();
  };
  expect(await reasonAt(app.place("L6"))).toContain("more than 8 squares away");
  expect(await reasonAt(app.place("G1"))).toContain("blocking terrain");
  expect(await reasonAt(app.piece("the-regent"))).toContain("too far for a close attack");
});

test("a target that can be attacked in several ways asks which", async () => {
  const app = await openTable(HOT_SEAT);
  await closeIn(app);
  await endTurn(app);
  await app.pick(app.piece("the-regent"));
  await app.pick(app.piece("nightwarden"));
  expect(await app.page.getByRole("menuitem").allTextContents()).toEqual([
    "Range attack Needs 6+ · 3 damage",
    "Psychic Blast Needs 6+ · 3 penetrating damage",
  ]);
  await app.expectAccessible();
  await app.pick(app.page.getByRole("menuitem", { name: "Psychic Blast" }));
  await app.roll(2, 4);
  await app.pick("Keep the roll");
  expect(await app.log()).toContain("Nightwarden takes 3 damage.");
});

test("a wall is destroyed by clicking it", async () => {
  const app = await openTable(HOT_SEAT);
  await closeIn(app);
  await app.pick("Shoot terrain");
  await app.pick(app.place("J8|J9"));
  expect(await app.place("J9").getAttribute("aria-label")).toBe("J9, debris, hindering terrain");
});

test("the whole set-up can be done by hand, or handed over", async () => {
  const app = await openTable({ ...HOT_SEAT, scenario: "harbour-standoff" });
  await app.roll(6, 6);
  await app.roll(1, 1);
  await app.pick("Go first");
  await app.expectAccessible();
  await app.pick(app.page.locator(".map-chooser button").last());
  await app.pick(app.page.locator(".spot.offered").first());
  await app.pick("A heavy object");
  const [square = ""] = await app.offered("place");
  await app.pick(app.place(square));
  expect(await app.place(square).getAttribute("aria-label")).toContain("a heavy object");
  await app.pick("No more objects");
  await app.pick("No more objects");
  expect(await app.promptId()).toBe("deploy");
  await app.pick(app.page.locator(".spot.offered").first());
  await app.pick("Do it for me");
  await app.pick("Do all my set-up");
  await failLeadership(app);
  expect(await app.prompt()).toBe("Harbour Watch: pick a figure to act with");
  expect(await app.offered("piece")).toHaveLength(6);
});
