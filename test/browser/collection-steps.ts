import type { App } from "./harness.ts";

/** Forum code for an invented figure, who shares the keyword Harbour Watch with some that are shipped. */
const DIAL = `[b]tq031 Warden Ashgrove[/b]
Team: [b]Ninth Bell[/b]
Range: [b]7 :bolt:[/b]
Points: [b]60[/b]
Keywords: [b]Harbour Watch, Police[/b]
[dial][click][slot=special]9[/slot][slot=none]10[/slot][slot=orange]17[/slot][slot=none]3[/slot][/click]
[click][slot=green]7[/slot][slot=none]9[/slot][slot=orange]16[/slot][slot=none]2[/slot][/click][/dial]
(Speed) [b]Hue and Cry[/b]: Warden Ashgrove can use Charge and Flurry. He can't be carried.`;

export async function paste(app: App, game: string, text: string, kind = "figures") {
  await app.page.goto(`${app.server.url}/games/${game}/workshop/${kind}`);
  await app.page.getByLabel("Text to import").fill(text);
  await app.button("Import the text").click();
  await app.page.getByText(/^Read as/).waitFor();
}

/** In a builder: finds a figure, and presses one of its buttons. */
export async function recruit(app: App, name: string, offer = "Add") {
  await app.page.getByLabel("Search the collection").fill(name);
  await app.button(`${offer}: ${name}`).first().click();
}

/** Pastes `DIAL`, and saves the force "Ashgrove's Watch": Warden Ashgrove and Shade, a named theme. Gives its id. */
export async function buildThemedForce(app: App) {
  const { page } = app;
  await paste(app, "heroclix", DIAL);
  await page.getByRole("link", { name: "Build a force" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Ashgrove's Watch");
  await recruit(app, "Warden Ashgrove");
  await recruit(app, "Shade");
  await page.getByRole("region", { name: "Themes" }).getByText("2 team rerolls a game").waitFor();
  await app.button("Save").click();
  await page.waitForURL(/forces\/ashgroves-watch$/);
  return "ashgroves-watch";
}
