import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { columnOf, parseSquare } from "../../src/boards/square/squares.ts";
import { middleOf } from "../../src/web/games/clix/geometry.ts";
import { buildThemedForce } from "./collection-steps.ts";
import { type App, openApp } from "./harness.ts";
import { addOwnRule } from "./own-rules.ts";

const canvas = (app: App) => app.page.getByRole("application");
const warnings = (app: App) => app.page.getByRole("list", { name: "Warnings" }).innerText();
const squares = (...names: string[]) => names.map((name) => middleOf(parseSquare(name)));
const open = (app: App, game: string, path: string) =>
  app.page.goto(`${app.server.url}/games/${game}/workshop/${path}`);

/** Takes a tool, and gives where these points of the map are on the screen. */
async function aim(app: App, tool: string, points) {
  await app.button(tool).click();
  await canvas(app).scrollIntoViewIfNeeded();
  return canvas(app).evaluate(
    (svg: SVGSVGElement, all) =>
      all.map((point) => DOMPoint.fromPoint(point).matrixTransform(svg.getScreenCTM()).toJSON()),
    points,
  );
}

async function draw(app: App, tool: string, points) {
  const { mouse } = app.page;
  for (const [at, { x, y }] of (await aim(app, tool, points)).entries()) {
    await mouse.move(x, y);
    if (at === 0) await mouse.down();
  }
  await mouse.up();
}

async function save(app: App, button = "Save") {
  await app.button(button).click();
  await app.page.getByText("Saved", { exact: true }).waitFor();
}

async function download(app: App) {
  const link = app.page.getByRole("link", { name: "Download as YAML" });
  const [file] = await Promise.all([app.page.waitForEvent("download"), link.click()]);
  return readFileSync(await file.path(), "utf8");
}

async function addPicture(app: App) {
  await app.page.locator("input[type=file]").setInputFiles("docs/table.png");
  await app.button("Change").waitFor();
}

test("a pasted dial, a themed force, a drawn map and a declarative rule are played together", async () => {
  const app = await openApp({ at: "/api/health" });
  const { page } = app;
  const force = await buildThemedForce(app);
  await open(app, "heroclix", "figures");
  await page.getByRole("link", { name: "Edit Warden Ashgrove" }).click();
  await addPicture(app);
  await save(app);

  await open(app, "heroclix", "maps");
  await page.getByRole("link", { name: "New map" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Canal Street");
  await draw(app, "Blocking", squares("A2", "X2"));
  await expect.poll(() => warnings(app)).toContain("24 squares at A1 cannot be reached");
  await draw(app, "Water", squares("L2", "M2"));
  await expect.poll(() => warnings(app)).toBe("");
  await app.expectAccessible();
  await save(app);

  await addOwnRule(app, "heroclix", { name: "Tailwind", when: "speed", add: 2 });

  await page.goto(`${app.server.url}/games/heroclix/new`);
  await page.getByLabel("Map", { exact: true }).selectOption("Canal Street");
  await page.getByRole("group", { name: "Seat 1" }).getByLabel("Force").selectOption(force);
  await page.getByRole("switch", { name: "Tailwind" }).check();
  await app.pick("Start the game");
  while ((await app.promptId()) !== "figure") await app.pick("Do all my set-up");

  expect((await app.log()).join("\n")).toContain("is a named themed team: Harbour Watch");
  const warden = app.piece("warden-ashgrove");
  expect(await warden.locator("image.photo").count()).toBe(1);
  await app.pick(warden);
  expect(await page.locator(".figure-head image.photo").count()).toBe(1);
  expect(await app.place("L2").getAttribute("aria-label")).toContain("water");
  const columnIn = (text) => columnOf(parseSquare(/[A-X]\d+/.exec(text)[0]));
  const start = columnIn(await warden.getAttribute("aria-label"));
  const gap = (place) => Math.abs(columnIn(place) - start);
  const [furthest] = (await app.offered("place")).sort((a, b) => gap(b) - gap(a));
  // Its printed speed of 9, and Tailwind's 2.
  expect(gap(furthest)).toBe(11);
  await app.pick(app.place(furthest));
  expect(await warden.getAttribute("aria-label")).toContain(furthest);
});

test("a realm is traced, drawn by keyboard, undone, kept through a reload, downloaded and played", async () => {
  const app = await openApp({ at: "/games/wizard-kings/workshop/maps/new" });
  const { page } = app;
  const press = async (...keys) => {
    for (const key of keys) await canvas(app).press(key);
  };
  await addPicture(app);
  expect(await canvas(app).locator("image").count()).toBe(1);
  await app.button("Lake").click();
  await press("ArrowRight", "Space", "ArrowDown", "ArrowLeft", "Space");
  await expect.poll(() => warnings(app)).toContain("1 hex at A1 cannot be reached");
  await press("Control+z");
  await expect.poll(() => warnings(app)).toBe("");
  await press("Control+Shift+z");
  await app.button("City of 2").click();
  await press("ArrowDown", "ArrowLeft", "Enter");
  await page.getByText("A3, clear, a city of 2").waitFor();

  await page.reload();
  await save(app);
  const text = await download(app);
  expect(text).toContain("hexes: |\n  . o . . . .\n   o o . . . .\n  . . . . . .\n");
  expect(parse(text)).toMatchObject({ version: 1, cities: [{ at: "C4" }, { at: "A3", value: 2 }] });
  await app.pick("Play");
  expect(await page.title()).toContain("My realm");
});

test("on a phone, a finger draws a wall, a card is corrected and restored, and a Spawn pool is changed", async () => {
  const app = await openApp({ phone: true, at: "/games/brikwars/workshop/tables/new" });
  const { page } = app;
  const touch = await page.context().newCDPSession(page);
  const [from, to] = await aim(app, "Wall", [
    { x: 10, y: 0 },
    { x: 10, y: 24 },
  ]);
  for (const [type, ...points] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
  }
  await expect.poll(() => warnings(app)).toContain("cannot be reached");
  await app.expectNoSidewaysScroll();

  await open(app, "horrorclix", "twists/fight-back");
  const roll = page.getByLabel("Needs a d6 of at least");
  await roll.fill("7");
  await page.locator(".form-field", { has: roll }).getByText("This must be at most 6.").waitFor();
  await app.expectAccessible();
  await app.expectNoSidewaysScroll();
  await roll.fill("3");
  await app.button("Icon: Baseball bat").click();
  await page.getByLabel("Search the icons").fill("cleaver");
  await app.button("Meat cleaver").click();
  await save(app, "Save correction");
  expect(parse(await download(app))).toMatchObject({
    icon: "meat-cleaver",
    roll: 3,
    does: { stop: true, damage: 1 },
  });
  await app.button("Restore the original").click();
  await app.button("Take back the correction").click();
  await page.getByRole("link", { name: /^Fight Back/ }).click();
  expect(await roll.inputValue()).toBe("4");

  await open(app, "dungeons", "scenarios/new");
  const seat = page.getByRole("group", { name: "Seat 1", exact: true });
  await seat.getByRole("button", { name: "Change its Heroes or Spawn pool here" }).click();
  await seat.getByLabel("Spawn 1", { exact: true }).selectOption("brannoc-the-bold");
  await seat.getByText(/is a Hero, and cannot join the Spawn pool/).waitFor();
  await seat.getByLabel("Spawn 1", { exact: true }).selectOption("vault-drake");
  await page.getByLabel("Last round").fill("12");
  await save(app);
  const { rounds, seats } = parse(await download(app));
  expect([rounds, seats[0].force.spawn[0], seats[1].force]).toEqual([12, "vault-drake", "ashen-band"]);
});
