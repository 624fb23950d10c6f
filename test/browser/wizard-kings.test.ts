import { expect, test } from "vitest";
import { type App, openTable } from "./harness.ts";

const HOT_SEAT = { game: "wizard-kings", players: ["here", "here"], ownDice: true };

const fighter = (app: App, tag: string) => app.page.locator(`[data-fighter="${tag}"]`);
const battleBoard = (app: App) => app.page.getByRole("region", { name: "Battle board" });
const buildScreen = (app: App) => app.page.getByRole("region", { name: "Build screen" });
const facesOf = (app: App, army: string) => app.page.locator(`.wk-stand [aria-label*=" of ${army} at "]`);

async function passTo(app: App, army: string) {
  await app.button(`I am ${army}`).waitFor();
  expect(await app.page.locator(".wk-stage").count(), "boards behind the cover").toBe(0);
  await app.pick(`I am ${army}`);
}

async function buy(app: App, hex: string, ...purchases: string[]) {
  await app.pick(app.place(hex));
  for (const purchase of purchases) await app.pick(new RegExp(`^${purchase.replace(/[()]/g, "\\$&")} for`));
}

async function move(app: App, block: string, to: string) {
  await app.pick(app.piece(block));
  await app.pick(app.place(to));
}

/** Until the bar says this: the screen changes hands by itself when nothing need be hidden. */
async function asked(app: App, words: string) {
  await app.page.locator("main[data-ready=true] .prompt-bar [role=status]", { hasText: words }).waitFor();
}

async function roll(app: App, army: string, ...faces: number[]) {
  await asked(app, `${army}: roll`);
  await app.roll(...faces);
}

test("a hot-seat game goes through moving, a failed morale check and building to the fall of a Capital", async () => {
  const app = await openTable(HOT_SEAT);

  await passTo(app, "Feudals");
  await buy(app, "E3", "Raise Knight(3)", "Raise Knight(3)");
  for (const hex of ["B2", "B7"]) await buy(app, hex, "Raise Levy(1)");
  await app.page.getByText("Put a block in Reedmouth.").waitFor();
  expect(await app.button("Finish deploying").count(), "with a city still empty").toBe(0);
  await buy(app, "E6", "Raise Levy(1)");
  await app.expectAccessible();
  await app.pick("Finish deploying");

  await passTo(app, "Orcs");
  await buy(app, "H2", "Raise Goblin(4)", "Raise Orc(1)");
  for (const hex of ["K2", "K7", "H6"]) await buy(app, hex, "Raise Goblin(1)");
  await app.pick("Finish deploying");
  await roll(app, "Feudals", 1, 2);
  await roll(app, "Orcs", 6, 5);

  await passTo(app, "Orcs");
  expect([await facesOf(app, "Orcs").count(), await facesOf(app, "Feudals").count()]).toEqual([6, 0]);
  await move(app, "goblin", "G4");
  await app.pick("End moves");

  await passTo(app, "Feudals");
  expect((await app.log()).join()).toContain("Orcs move a block from Dunmarket to G4.");
  await move(app, "knight", "way:G4-via-F4");
  expect(await app.page.locator(".wk-use").allTextContents()).toEqual(["1/2", "1/2", "1/2"]);
  await app.pick(app.piece("knight-2"));
  await app.place("A1").hover();
  await app.page.getByRole("tooltip").getByText("Too far: Knight has Move 3.").waitFor();
  await app.pick(app.place("way:G4-via-G3"));
  await app.pick("End moves");

  await asked(app, "Feudals: Choose which of your B blocks acts next");
  await battleBoard(app).getByText("Lost 0 of 4: 2 steps from a").waitFor();
  expect(
    await battleBoard(app)
      .locator("[data-fighter]")
      .evaluateAll((all) => all.map((one) => one.dataset.fighter)),
  ).toEqual(["knight", "knight-2", "goblin"]);
  await app.expectAccessible();
  await app.pick(fighter(app, "knight-2"));
  await app.button("Fire 3 dice at F4").hover();
  await app.page.getByRole("tooltip").getByText("3 hits 30%").waitFor();
  await battleBoard(app).getByText("Lost 0 of 4").hover();
  await app.page.getByRole("tooltip").getByText("Goblin(4) must retreat 83%").waitFor();
  await app.pick("Fire 3 dice at F4");
  await roll(app, "Feudals", 1, 4, 5);
  await battleBoard(app).getByText("Lost 2 of 4: a morale check ends each round").waitFor();
  await app.pick("Pass");

  // The screen is not passed within a battle: both players watch, so neither's other blocks may show.
  await asked(app, "Orcs: Act with Goblin(2)");
  expect(await app.page.locator(".wk-stand .spot").count()).toBe(3);
  await app.pick("Look in private");
  await passTo(app, "Orcs");
  expect([await facesOf(app, "Orcs").count(), await facesOf(app, "Feudals").count()]).toEqual([6, 2]);
  await app.pick("Fire 2 dice at F1");
  await roll(app, "Orcs", 6, 6);
  await roll(app, "Orcs", 2);
  await asked(app, "Orcs: Retreat Goblin(2)");
  expect((await app.log())[0]).toContain("against morale 1, and fails");
  expect((await app.offered("place")).sort()).toEqual(["G5", "H3", "H4", "H5"]);
  await app.pick(app.place("H3"));
  await passTo(app, "Feudals");
  await app.pick("End regroup");

  await app.pick("1 GP from Thornby");
  await app.pick(buildScreen(app).getByRole("button", { name: "Ambergate 4 GP" }));
  await app.pick("Build Great castle(2) up to 3 for 4 GP");
  expect(await app.piece("great-castle").getAttribute("aria-label")).toContain("Great castle(3)");
  await app.pick("Finish building");
  await passTo(app, "Orcs");
  await app.pick("Send no more");
  await app.pick("Finish building");

  await roll(app, "Feudals", 6, 6);
  await roll(app, "Orcs", 1, 1);
  await passTo(app, "Feudals");
  await move(app, "knight", "J4");
  await app.pick("End moves");
  await passTo(app, "Orcs");
  await app.pick("End moves");
  await asked(app, "Orcs: Act with Great castle(2)");
  await app.pick("Fire 2 dice at F4");
  await roll(app, "Orcs", 5, 6);
  await asked(app, "Feudals: Act with Knight(3)");
  await app.pick("Fire 3 dice at F4");
  await app.page.reload();
  await roll(app, "Feudals", 2, 3, 6);

  const result = app.page.getByRole("dialog");
  await result.getByText("Victory for Feudals").waitFor();
  await result.getByText("The Capital of Orcs has fallen.").waitFor();
  await result.getByText(/The game lasted \d turns?\./).waitFor();
});

test("on a phone, a player deploys with help, moves by touch, and builds against the bot", async () => {
  const app = await openTable({ game: "wizard-kings" }, { phone: true });
  await app.page.getByText("Cities win the war.").waitFor();
  await app.pick("About Wizard");
  await app.page.getByRole("dialog").getByText("Foes Begone").waitFor();
  await app.page.keyboard.press("Escape");
  await app.pick("Raise Knight(3) for 12 GP");
  await app.expectNoSidewaysScroll();
  await app.pick("Do all my set-up");
  await asked(app, "Move your blocks");
  await app.pick("Show the whole board");
  await move(app, "knight", "B4");
  expect((await app.log())[0]).toContain("Feudals move Knight(3) from Ambergate to B4.");
  await app.expectAccessible();
  await app.pick("End moves");

  // Whatever the bot brings about, the last button of the bar or of the battle board carries on.
  while ((await buildScreen(app).count()) === 0) {
    await app.pick(
      app.page.locator(".wk-orders .button, .prompt-buttons .button:enabled:not(:first-child)").last(),
    );
  }
  await app.pick(
    buildScreen(app)
      .getByRole("button", { name: /^Raise/ })
      .first(),
  );
  await app.expectNoSidewaysScroll();
  await app.pick("Finish building");
  await app.page.getByText("Turn 2 of 30").waitFor();
});

test("the referee changes gold, terrain and blocks from the map", async () => {
  const app = await openTable({ game: "wizard-kings" });
  await app.pick("Do all my set-up");
  await asked(app, "Move your blocks");
  await app.pick("Referee");
  await app.pick(app.place("A4"));
  await app.page.getByLabel("GP markers").fill("5");
  await app.pick("Set gold");
  await app.page.getByLabel("Terrain", { exact: true }).selectOption("swamp");
  await app.page.getByRole("log").getByText("makes A4 swamp").waitFor();
  await app.page.getByLabel("New block").selectOption("dragon");
  await app.pick("Add");
  await app.pick(app.piece("dragon"));
  await app.page.getByLabel("Steps", { exact: true }).selectOption("2");
  await app.page.getByRole("button", { name: /^Dragon\(2\) of Feudals at A4/ }).waitFor();
  expect(await app.place("A4").getAttribute("aria-label")).toBe("A4: swamp. 5 GP of markers");
});
