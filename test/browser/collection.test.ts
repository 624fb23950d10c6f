import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pathOf, sample } from "../collection/support.ts";
import { buildThemedForce, paste, recruit } from "./collection-steps.ts";
import { type App, openApp } from "./harness.ts";

const link = (app: App, name: string) => app.page.getByRole("link", { name, exact: true });
const rows = (app: App) =>
  app.page.getByRole("list", { name: "Figures found" }).locator("strong").allInnerTexts();
const total = (app: App) => app.page.locator(".running-total").innerText();

test("a pasted dial joins a themed force, which is printed and played above the scenario's total", async () => {
  const app = await openApp();
  const { page } = app;
  const id = await buildThemedForce(app);
  expect(await link(app, "Send to the lab").getAttribute("href")).toBe(
    `/games/heroclix/lab?scenario=harbour-standoff&force=${id}`,
  );
  await app.button("Print cards").click();
  expect(await page.getByRole("article", { name: "Card of Warden Ashgrove" }).innerText()).toMatch(
    /Can use Charge, Flurry\.\s+Not enforced\s+He can't be carried\..*Not enforced\s+Team ability: Ninth Bell/s,
  );
  await app.expectAccessible();
  await app.button("Back").click();

  for (let copy = 0; copy < 4; copy++) await recruit(app, "Warden Ashgrove");
  await expect.poll(() => total(app)).toMatch(/of 300 points\s+Not legal/);
  await app.expectAccessible();
  await page.getByLabel("Build total").fill("400");
  await app.button("Play").click();
  await page.waitForURL(/\/tables\//);
  await page
    .getByText(/is a named themed team: Harbour Watch, with 6 members|Pick the keyword/)
    .first()
    .waitFor();
});

test("on a phone, a dropped file is searched, and a figure is edited and downloaded", async () => {
  const app = await openApp({ phone: true });
  const { page } = app;
  await page.goto(`${app.server.url}/games/dungeons/workshop/figures`);
  await page.getByLabel("Search the collection").waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dump.sql"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, sample("dump.sql"));
  await page.getByText("2 figures added.").waitFor();
  await page.getByLabel("Search the collection").fill("pole zomb");
  await expect.poll(() => rows(app)).toEqual(["Peat Zombie"]);
  await app.expectAccessible();
  await app.expectNoSidewaysScroll();

  await link(app, "Edit Peat Zombie").click();
  await page.getByLabel("Attack on click 2", { exact: true }).fill("5");
  await page.getByLabel("Attack on click 2: power").selectOption("Venom");
  await page.getByRole("button", { name: "5, Venom" }).waitFor();
  await app.expectAccessible();
  await app.expectNoSidewaysScroll();
  await app.button("Save").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  await link(app, "← Figures").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(app, "Download yours as CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain("13 pole-arm,2,4,5 venom,0,0");
});

test("imported blocks make an army, and a stat block joins a warband", async () => {
  const app = await openApp();
  const { page } = app;
  await page.goto(`${app.server.url}/games/wizard-kings/workshop/figures`);
  await page.locator("input[type=file]").setInputFiles(pathOf("blocks.csv"));
  await page.getByText("2 figures added.").waitFor();
  await link(app, "Build a force").click();
  await recruit(app, "Reed Archer");
  await app.button("Remove Reed Archer").waitFor();
  await app.button("Play").click();
  await page.waitForURL(/\/tables\//);

  await paste(app, "brikwars", sample("stat-blocks.txt"));
  await link(app, "Build a force").click();
  await app.button("Add a unit from the collection").click();
  await recruit(app, "Bilge Rat");
  await page.getByText("Smells Awful (−1 CP): Nobody will stand beside him.").waitFor();
  expect(await total(app)).toMatch(/^15\.5 of 500 CP\s+Legal/);
});
