import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { type App, openApp } from "./harness.ts";
import { HeroClixPlayer } from "./heroclix-player.ts";

/** Typing the faces takes fewer steps than pressing a button for each. */
async function roll(app: App, faces: string) {
  await app.page.locator(".dice-entry input").fill(faces);
  await app.press("Enter");
}

/** With our own dice, every Leadership roll comes up 1. */
async function failLeadership(app: App) {
  while ((await app.prompt()).includes("Leadership")) await roll(app, "1");
}

async function endTurn(app: App) {
  await app.press("e");
  await failLeadership(app);
}

async function move(app: App, figure: string, square: string) {
  await app.pick(app.piece(figure));
  await app.pick(app.place(square));
}

async function tipAt(app: App, spot: Locator) {
  await spot.hover();
  return app.page.locator("[role=tooltip]").innerText();
}

async function killServerInMidAttack(app: App) {
  const { page } = app;
  const seen = async () => [await page.locator(".prompt-bar").innerText(), await app.log()];
  const before = await seen();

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
}

/** Double 6 deals each target 1 more than its share, and cannot be passed on. The first target gets the whole share. */
async function criticalHit(app: App, ...picks: Array<string | Locator>) {
  for (const pick of picks) await app.pick(typeof pick === "string" ? app.piece(pick) : pick);
  await roll(app, "66");
  while (["reroll", "share", "knock-back"].includes(await app.promptId()))
    await app.pick(app.page.locator(".prompt-buttons button").last());
}

async function endRound(app: App) {
  await endTurn(app);
  await endTurn(app);
}

/** The Escort stands still. The Regent takes 3 and then 4, and the Enforcer 4 and then 3. */
async function finishTheEscort(app: App) {
  await move(app, "harpoon", "I7");
  await endRound(app);
  await criticalHit(app, "harpoon", "the-regent", "lackey-3");
  await endRound(app);
  await criticalHit(app, "nightwarden", "the-regent");
  await endRound(app);
  await criticalHit(app, "nightwarden", "enforcer");
  await criticalHit(app, "harpoon", "enforcer", app.page.locator("[role=menuitem]").first(), "lackey-2");
}

test("from the home page to a victory, with a killed server, a themed reroll and a Mastermind redirect", async () => {
  const app = await openApp();
  const { page } = app;
  await page.getByRole("link", { name: "Customise HeroClix" }).click();
  await page.getByRole("group", { name: "Seat 2" }).getByLabel("Player").selectOption("here");
  await page.getByRole("switch", { name: "Our own dice" }).check();
  await app.pick("Start the game");
  await move(app, "nightwarden", "H6");
  await move(app, "shade", "H5");
  await endRound(app);

  // Attack 11 against defense 17.
  await app.pick(app.piece("nightwarden"));
  await app.piece("the-regent").hover();
  await page.getByRole("list", { name: "Outcomes" }).waitFor();
  const tip = await page.getByRole("tooltip").innerText();
  // 26 in 36, and Shade and Harpoon can each have a miss rerolled: 1 − (10/36)³.
  expect(tip).toMatch(/72% to hit.*With every reroll.*98%.*Assumed of the opponent: .*Pass the hit/s);
  expect(tip).toMatch(/6\+ on two dice.*Attack\s+11\s+Defense\s+17.*Mastermind can pass this hit/s);
  expect(await page.locator(".line-of-fire.aimed").count()).toBe(1);

  await app.pick(app.piece("the-regent"));
  await app.roll(2, 3);
  expect(await app.prompt()).toBe("Night Patrol: reroll Nightwarden's attack?");
  await app.expectAccessible();
  await killServerInMidAttack(app);
  // Shade has a token from its move.
  await app.pick("Team reroll: Shade (1 damage)");
  await roll(app, "24");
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

  await finishTheEscort(app);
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
  expect(await page.locator("li.listing").allInnerTexts()).toEqual([
    expect.stringContaining("Round 1"),
    expect.stringContaining("Victory for Night Patrol"),
  ]);
});

async function meetTheBot(app: App) {
  await app.pick("Play HeroClix");
  expect(await app.page.locator(".tip").innerText()).toContain("Knock out every enemy");
  await app.pick(app.piece("shade"));
  expect(await app.page.locator(".tip").innerText()).toContain("Don't rush in");

  expect(await tipAt(app, app.place("L6"))).toContain("more than 8 squares away");
  expect(await tipAt(app, app.place("G1"))).toContain("blocking terrain");
  expect(await tipAt(app, app.piece("the-regent"))).toContain("too far for a close attack");

  const player = new HeroClixPlayer(app, "Night Patrol");
  while (!/(The Regent|Enforcer) (shoots|strikes|swings|throws)/.test((await app.log()).join("\n"))) {
    expect(await player.isOver()).toBe(false);
    await player.step();
  }
}

const HOT_SEAT = { game: "heroclix", players: ["here" as const, "here" as const], ownDice: true };

async function tryEachKindOfClick(app: App) {
  const { page } = app;
  await app.sitDown(HOT_SEAT);
  await app.pick(app.piece("nightwarden"));
  await app.pick(app.piece("light-object-1"));
  await app.pick(page.getByRole("menuitem", { name: "Pick up" }));
  await app.pick(app.place("H6"));
  await endTurn(app);

  // A square means Running Shot only where a shot would follow: nobody shoots from beside an enemy.
  await app.pick(app.piece("the-regent"));
  expect(await tipAt(app, app.place("L6"))).toContain("Running Shot: move here, then attack Nightwarden.");
  expect(await app.place("I6").getAttribute("aria-label")).toBe("I6, clear, Move");
  await endTurn(app);

  await app.pick(app.piece("nightwarden"));
  await app.pick(app.piece("the-regent"));
  expect(await page.getByRole("menuitem").allTextContents()).toEqual([
    expect.stringContaining("Range attack Needs 6+ · 3 damage"),
    expect.stringContaining("Throw the object Needs 6+ · 2 damage"),
  ]);
  await app.expectAccessible();
  await app.press("Escape");
  await app.pick("Shoot terrain");
  await app.pick(app.place("J8|J9"));
  expect(await app.place("J9").getAttribute("aria-label")).toBe("J9, debris, hindering terrain");
  await endTurn(app);

  // Psychic Blast outdoes a plain shot, so no menu asks which, and Toughness takes nothing off.
  await app.pick(app.piece("the-regent"));
  await app.pick(app.piece("nightwarden"));
  await roll(app, "24");
  expect(await app.log()).toContain("Nightwarden takes 3 damage.");
}

async function setUpByHand(app: App) {
  await app.sitDown({ ...HOT_SEAT, scenario: "harbour-standoff" });
  await roll(app, "66");
  await roll(app, "11");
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
}

test("one click starts a game against the bot; the board explains itself; set-up is by hand or handed over", async () => {
  const app = await openApp();
  await meetTheBot(app);
  await tryEachKindOfClick(app);
  await setUpByHand(app);
});
