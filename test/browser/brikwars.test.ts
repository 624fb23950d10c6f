import { expect, test } from "vitest";
import { type App, openTable } from "./harness.ts";

async function middleOf(app: App, id: string) {
  const box = await app.piece(id).locator(".bw-halo").boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function pixelsToAnInch(app: App, tableWidth: number) {
  return (await app.page.locator(".bw-surface").boundingBox()).width / tableWidth;
}

/** Waits out an answer, and the picking of the same group again that follows it. */
async function settled(app: App) {
  await app.ready();
  await app.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await app.ready();
}

async function drag(app: App, id: string, right: number, midway = async () => {}) {
  const { x, y } = await middleOf(app, id);
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x + right, y, { steps: 2 });
  await midway();
  await app.page.mouse.up();
  await settled(app);
}

/** Answers whatever interrupts, until it is the player's own turn to give orders. Gives the clicks. */
async function answerInterruptions(app: App) {
  for (let clicks = 0; ; clicks++) {
    await settled(app);
    const prompt = await app.promptId();
    if (prompt === null || prompt === "unit" || prompt === "order") return clicks;
    const buttons = app.page.locator(".prompt-buttons button", {
      hasText: /Let it|Take the hit|Parry|Stay put|Ready|No more/,
    });
    await app.pick((await buttons.count()) > 0 ? buttons.first() : app.page.locator(".spot.offered").last());
  }
}

test("a hero moves by the keys, a squad is dragged with a ruler, and a shot shows its odds and its lines", async () => {
  const app = await openTable({ game: "brikwars", players: ["here", "here"] }, { seed: 3 });
  await app.expectAccessible();
  await app.page.getByText("You win by taking enemies out until their army routs.").waitFor();
  await app.pick("Ready");
  await app.pick("Ready");
  if ((await app.offered("piece")).includes("buggy")) await app.pick("End turn");
  await app.press("n", "Enter");
  await app.page.getByText("Enemies that it can attack get a red ring.").waitFor();
  await app.page.locator(".for-keys").first().waitFor({ state: "attached" });
  await app.press("ArrowRight", "Enter");
  await settled(app);
  expect((await app.log())[0]).toContain("Captain Bess moves");
  const inch = await pixelsToAnInch(app, 36);

  await drag(app, "deckhand-2", 4 * inch, async () => {
    expect(await app.page.locator(".bw-plan text").textContent()).toBe('4.0" of 7.0"');
    expect(await app.page.locator(".bw-plan .ghost").count()).toBe(5);
    expect(await app.page.locator(".bw-reach").count()).toBe(1);
  });
  expect((await app.log())[0]).toContain('Deckhands squad moves 4"');
  expect(await app.prompt()).toContain("give Deckhands squad an order");
  await drag(app, "musketeer-2", 5 * inch);
  await app.pick("End turn");
  await drag(app, "rifleman-2", -5 * inch);
  await answerInterruptions(app);
  await drag(app, "scrapper-2", -4 * inch);
  await answerInterruptions(app);
  await app.pick("End turn");
  await answerInterruptions(app);
  await drag(app, "musketeer-2", 5 * inch);
  await answerInterruptions(app);

  const target = app.page.locator(".spot.target").first();
  await target.hover();
  await app.page.getByRole("list", { name: "Outcomes" }).waitFor();
  const tip = await app.page.getByRole("tooltip").innerText();
  expect(tip).toMatch(/\d+% to hit/);
  expect(tip).toMatch(/Sniper\s+\+2/);
  expect(await app.page.locator(".bw-sight").count()).toBeGreaterThanOrEqual(3);
  await app.expectAccessible();
  await app.pick(target);
  await answerInterruptions(app);
  expect((await app.log()).join()).toMatch(/Musketeer \d shoots/);
}, 0);

test("a turn of 500 CP, in which every group moves and those that can attack, takes at most 40 clicks", async ({
  annotate,
}) => {
  const app = await openTable(
    { game: "brikwars", scenario: "swords-and-starships", players: ["here", "greedy"] },
    { seed: 2 },
  );
  await answerInterruptions(app);
  const inch = await pixelsToAnInch(app, 54);
  const groups = [
    "destrier-2",
    "dragonet",
    "troll",
    "ranger-3",
    "archer-3",
    "berserker-3",
    "spearman-3",
    "queen-maud",
    "old-thistle",
    "sir-corvin",
    "mother-wren",
  ];

  async function playTurn() {
    const played = { clicks: 0, moves: 0, attacks: 0 };
    for (const id of groups) {
      if ((await app.page.locator(`.draggable[data-piece="${id}"]`).count()) === 0) continue;
      await drag(app, id, 10 * inch);
      played.moves++;
      played.clicks += 1 + (await answerInterruptions(app));
      const targets = app.page.locator(".spot.target");
      if ((await targets.count()) === 0) continue;
      await app.pick(targets.last());
      played.attacks++;
      played.clicks += 1 + (await answerInterruptions(app));
    }
    await app.pick("End turn");
    return { ...played, clicks: played.clicks + 1 };
  }

  const first = await playTurn();
  await answerInterruptions(app);
  const second = await playTurn();
  await annotate(JSON.stringify({ first, second }));
  expect(first.moves).toBeGreaterThanOrEqual(groups.length - 1);
  expect(second.attacks).toBeGreaterThanOrEqual(3);
  expect(Math.max(first.clicks, second.clicks)).toBeLessThanOrEqual(40);
}, 0);

test("on a phone, a tap picks a unit and another moves it, its other orders are in a menu, and a blast takes two taps", async () => {
  const app = await openTable(
    { game: "brikwars", scenario: "three-chests", players: ["here", "greedy"] },
    { seed: 1, phone: true },
  );
  await answerInterruptions(app);
  await app.pick(app.piece("captain-bess"));
  const { x, y } = await middleOf(app, "captain-bess");
  await app.page.touchscreen.tap(x + 3 * (await pixelsToAnInch(app, 40)), y);
  await settled(app);
  expect((await app.log()).join()).toContain('Captain Bess moves 3"');
  await app.pick("More…");
  await app.pick(app.page.getByRole("menuitem", { name: "Drop Cutlass" }));
  expect((await app.log())[0]).toContain("Captain Bess drops Cutlass");

  const tapAt = async (across: number, down: number) => {
    const table = await app.page.locator(".bw-surface").boundingBox();
    await app.page.touchscreen.tap(
      table.x + (across * table.width) / 40,
      table.y + (down * table.width) / 40,
    );
  };
  await app.pick("Show the whole board");
  await app.button("Referee").tap();
  await app.page.getByLabel("Unit", { exact: true }).selectOption("powder-monkey");
  await app.page.locator(".bw-surface").scrollIntoViewIfNeeded();
  await tapAt(29.5, 14);
  await app.button(/^Place it at/).tap();
  await app.pick("Back to play");
  await app.pick(app.piece("powder-monkey"));
  await app.pick("Throw Bomb");
  expect(await app.offered("place")).toContain("33,15");
  await tapAt(29.5, 18);
  await app.page.getByRole("list", { name: "Outcomes" }).waitFor();
  expect(await app.page.getByRole("tooltip").innerText()).toMatch(/A blast on this spot\s+≈?\d+% to hit/);
  expect(await app.promptId()).toBe("blast-target");
  await tapAt(29.5, 18);
  await answerInterruptions(app);
  expect((await app.log()).join()).toContain("Powder Monkey throws Bomb");

  await app.pick("Hint");
  await app.page.getByText(/^Hint: \S/).waitFor();
  await app.ready();
  await app.pick("Take the hint");
  await app.page.getByText(/^Hint: \S/).waitFor({ state: "detached" });
  await app.expectNoSidewaysScroll();
  await app.expectAccessible();
}, 0);
