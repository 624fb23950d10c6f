import { expect, test } from "vitest";
import { type App, openApp } from "./harness.ts";

const link = (app: App, name: string) => app.page.getByRole("link", { name, exact: true }).click();
const press = (app: App, name: string | RegExp) => app.button(name).click();
const field = (app: App, label: string) => app.page.getByLabel(label, { exact: true });
const dialog = (app: App) => app.page.getByRole("dialog");
const alerts = (app: App) => app.page.getByRole("alert").allInnerTexts();

async function submit(app: App, action: string | RegExp) {
  await press(app, action);
  await dialog(app).waitFor({ state: "hidden" });
}

async function found(app: App, name: string) {
  await field(app, "Name").fill(name);
  await press(app, "Start the campaign");
}

async function join(app: App, force: string, name = force) {
  await press(app, "Add a warband");
  await field(app, "Start from").selectOption({ label: force });
  await field(app, "Name").fill(name);
  await submit(app, "Join");
}

/** Each warband's row, by the table's own headings. */
async function standings(app: App) {
  const [headings, ...rows] = (await app.page.getByRole("row").allInnerTexts()).map((row) => row.split("\t"));
  return Object.fromEntries(
    rows.map(([name, ...cells]) => [
      name,
      Object.fromEntries(cells.map((cell, at) => [headings[at + 1], Number(cell)])),
    ]),
  );
}

async function rollOwn(app: App, purpose: string, faces: string) {
  await dialog(app).getByText(purpose).waitFor();
  await field(app, "Faces rolled").fill(faces);
  await press(app, "Use this roll");
}

test("a warband is built, fights, is injured, levels a Champion, and takes all that into its next battle", async () => {
  const app = await openApp({ at: "/games/brikwars/forces" });
  const { page } = app;
  const total = () => page.getByRole("status").innerText();
  await link(app, "Build a warband");
  await field(app, "Warband's name").fill("Red Hand");

  // 4 + Ego 3 + 6 XcP + Hand Weapon 2.
  await press(app, "Add a Hero");
  await field(app, "Name").fill("Darius");
  expect(await total()).toMatch(/^15 of 500 CP\s+Legal/);
  await press(app, "Add a Hero");
  expect(await alerts(app)).toEqual([expect.stringContaining("only one Hero, and Hero makes 2")]);
  await press(app, "Remove this unit");

  // 4 + 4 XcP + 2 + an improved pistol at 3 + 1. Two steps of Skill leave her 1 XcP.
  await press(app, "Add a Champion");
  await field(app, "Name").fill("Brenna");
  await press(app, "More Skill with XcP");
  await press(app, "More Skill with XcP");
  await field(app, "Add gear").selectOption("short-ranged");
  await press(app, "Modify Short-Ranged");
  await press(app, "More +2 damage");
  await app.expectAccessible();

  // 29 + 59 × (4 + 2 + 1 + 1) = 501.
  await press(app, "Add a Squad");
  await field(app, "Add gear").selectOption("shield");
  await field(app, "Add gear").selectOption("body-armor");
  await field(app, "Models").fill("59");
  expect(await alerts(app)).toEqual([
    expect.stringContaining("costs 501 CP, which is 1 over the limit of 500"),
  ]);
  await page.reload();
  await press(app, "Save as a draft");
  await app.button("Saved").waitFor();
  const builder = page.url();

  await page.goto(app.server.url);
  await link(app, "New BrikWars campaign");
  await found(app, "Winter League");
  await press(app, "Add a warband");
  await press(app, "Join");
  await dialog(app).getByText("Red Hand cannot join. The warband costs 501 CP").waitFor();
  const campaign = page.url();

  await page.goto(builder);
  await press(app, /^Squad ×59/);
  await field(app, "Models").fill("3");
  expect(await total()).toMatch(/^53 of 500 CP\s+Legal/);
  await press(app, "Save");
  await app.button("Saved").waitFor();
  await press(app, "Cards and roster");
  expect(await page.getByRole("row", { name: "Brenna" }).innerText()).toMatch(/1d6\+2\s+5"\s+4\s+1\s+1/);
  await app.expectAccessible();

  await page.goto(campaign);
  await join(app, "Red Hand");
  await join(app, "Red Hand", "Blue Fire");
  await page.getByRole("switch", { name: "Our own dice" }).check();
  await press(app, "Play a battle");
  await field(app, "Scenario").selectOption("real-bricks");
  await app.pick("Start");

  // Brenna shoots Blue's Brenna through a third of cover: 3 + 2 − 1 makes Use 4, and 3 + 2 beats Armor 4.
  async function shoot(attacker: string, target: string) {
    await app.pick(app.piece(attacker));
    await app.pick(app.piece(target));
    await app.pick("Short-Ranged");
    await field(app, "Inches").fill("5.5");
    await app.pick("Use this distance");
    await app.pick("A third");
    await app.pick("Roll");
    await app.roll(3);
    await app.roll(3);
  }
  await shoot("brenna", "brenna-no-2");
  expect(await app.piece("brenna-no-2").innerText()).toContain("Out of action");
  expect(await page.getByRole("list", { name: "The last attack" }).innerText()).toContain(
    "against Use 4. Hit.",
  );
  await app.expectAccessible();
  await press(app, "Referee");
  await press(app, /^End .*now/);
  await press(app, "End the game");
  await link(app, "Back to the campaign");

  await press(app, "Take the result");
  await rollOwn(app, "Red Hand: exploration", "456");
  await rollOwn(app, "Brenna of Blue Fire: injury", "22");
  await rollOwn(app, "Blue Fire: exploration", "1");
  await dialog(app).waitFor({ state: "hidden" });
  // Both had 447 CP. Five models earn 70 for three shards, and 40 for one.
  expect(await standings(app)).toMatchObject({
    "Red Hand": { Won: 1, Kills: 1, "CP in hand": 517 },
    "Blue Fire": { Lost: 1, "CP in hand": 487 },
  });
  expect(await app.button("Take the result").count()).toBe(0);

  // 1 left over, 1 for the kill and 1 for surviving.
  await link(app, "Red Hand");
  await press(app, "Manage Brenna");
  await dialog(app).getByText("3 XcP unspent ·").waitFor();
  await press(app, "Skill · 3 XcP");
  await dialog(app).getByText("a Champion stops at +2").waitFor();
  await press(app, "HP · 2 XcP");
  await dialog(app).getByText("1 XcP unspent ·").waitFor();
  await app.expectAccessible();
  await submit(app, "Done");
  await app.expectAccessible();

  await link(app, "← Winter League");
  await press(app, "Play a battle");
  await app.pick("Start");
  const { setup } = await (await page.request.get(page.url().replace("/tables/", "/api/tables/"))).json();
  expect(setup.seats.map(({ force }) => force.units[1])).toMatchObject([
    { name: "Brenna", levels: { skill: 2, hp: 1 }, injuries: [] },
    { name: "Brenna", levels: { skill: 2, hp: 0 }, injuries: ["leg"] },
  ]);
});

test("of twelve results for six warbands, the third is corrected", async () => {
  const app = await openApp({ phone: true, at: "/games/brikwars/campaigns/new" });
  const { page } = app;
  await found(app, "Club Night");
  await join(app, "Dust Patrol", "A");
  const api = page.url().replace("/campaigns/", "/api/campaigns/");
  const stored = async () => (await page.request.get(api)).json();
  const side = (number: number) => page.getByRole("group", { name: `Side ${number}` });

  /** What would only fill in the same form again goes straight to the server. */
  async function enter(steps: object[]) {
    let { revision } = await stored();
    for (const step of steps) {
      const reply = await page.request.post(`${api}/entries`, { data: { revision, step } });
      expect(reply.ok(), await reply.text()).toBe(true);
      revision = (await reply.json()).campaign.revision;
    }
  }

  // The winner is first. In a warband's nth defeat its nth Rifleman falls, to the winner's Hero.
  const results = ["AB", "CD", "EF", "AC", "BE", "DF", "AD", "BF", "CE", "AE", "BD", "CF"];
  const battles = results.map(([winner, loser], at) => {
    const unit = `Rifleman ${results.slice(0, at + 1).filter((result) => result[1] === loser).length}`;
    const sides = [
      { warband: winner, won: true },
      { warband: loser, fallen: [{ unit, by: "Marshal Reyes" }] },
    ];
    return { type: "battle", sides };
  });
  const joining = (await stored()).entries[0].step;
  await enter([..."BCDEF"].map((name) => ({ ...joining, force: { ...joining.force, name } })));
  await page.reload();
  for (const [winner, loser] of results.slice(0, 3)) {
    await press(app, "Type in a result");
    await side(1).getByLabel("Warband").selectOption(winner);
    await side(2).getByLabel("Warband").selectOption(loser);
    await side(2).getByLabel("Rifleman 1 fell", { exact: true }).click();
    await field(app, "Rifleman 1 fell to").selectOption({ label: "Marshal Reyes" });
    await submit(app, "Record the result");
  }
  await enter(battles.slice(3));
  await page.reload();
  await app.button("Type in a result").waitFor();
  const record = async () =>
    Object.entries(await standings(app)).map(
      ([name, { Won, Lost, Kills }]) => `${name} ${Won}-${Lost} ${Kills}`,
    );
  expect(await record()).toEqual(["A 4-0 4", "B 3-1 3", "C 3-1 3", "D 1-3 1", "E 1-3 1", "F 0-4 0"]);

  // E's Hero spends the XcP of four battles and one kill: a second step of HP and a second of Attacks.
  await link(app, "E");
  await press(app, "Manage Marshal Reyes");
  await dialog(app).getByText("5 XcP unspent ·").waitFor();
  await press(app, "HP · 3 XcP");
  await dialog(app).getByText("2 XcP unspent ·").waitFor();
  await press(app, "Armor · 2 XcP");
  await dialog(app).getByText("0 XcP unspent ·").waitFor();
  await submit(app, "Done");
  await link(app, "← Club Night");

  const before = (await stored()).entries;
  await press(app, "Correct entry 9");
  await side(1).getByLabel("Result").selectOption({ label: "Lost or drew" });
  await side(2).getByLabel("Result").selectOption({ label: "Won" });
  await field(app, "Rifleman 1 fell to").selectOption({ label: "Nobody known" });
  await field(app, "Note").fill("Written down the wrong way round");
  await app.expectAccessible();
  await submit(app, "Correct it");

  expect(await record()).toEqual(["A 4-0 4", "B 3-1 3", "C 3-1 3", "D 1-3 1", "F 1-3 0", "E 0-4 0"]);
  await page.getByText("That costs 2 XcP, and Marshal Reyes has 1.").waitFor();
  const after = (await stored()).entries;
  expect(after[8]).toMatchObject({ title: "F beat E", earlier: [{ title: "E beat F" }] });
  expect(after.slice(9).map(({ dice }) => dice)).toEqual(before.slice(9).map(({ dice }) => dice));
  await app.expectAccessible();
  await app.expectNoSidewaysScroll();

  await app.server.kill();
  await app.server.start();
  await page.reload();
  await page.getByText("Since a correction, not everything fits in entry 20.").waitFor();
});
