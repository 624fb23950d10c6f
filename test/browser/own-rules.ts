import type { App } from "./harness.ts";

interface NewRule {
  name: string;
  /** The id of one of the game's values. */
  when: string;
  add: number;
}

/** Makes a rule in the workshop that adds to a value, and leaves its page open. Its switch has its name. */
export async function addOwnRule(app: App, game: string, { name, when, add }: NewRule) {
  const { page } = app;
  await page.goto(`${app.server.url}/games/${game}/workshop/rules`);
  await page.getByRole("link", { name: "New rule" }).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Occasion").selectOption(when);
  await page.getByLabel("X", { exact: true }).fill(String(add));
  await app.button("Save").click();
  await page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
}
