import { columnOf, parseSquare, rowOf } from "../../src/boards/square/squares.ts";
import type { App } from "./harness.ts";

/** The nearest square of each corner in turn, on a map of 20 by 13. */
const MARKS = ["R3", "R11", "C11", "C3"].map(parseSquare);

/** Clicks the square that is nearest to the active racer's next corner. */
async function runOn(app: App) {
  const tokens = await app.page.locator(".runners [aria-current] .held").count();
  const mark = MARKS[tokens - 1];
  const gap = (name: string) =>
    Math.hypot(columnOf(parseSquare(name)) - columnOf(mark), rowOf(parseSquare(name)) - rowOf(mark));
  const [nearest] = (await app.offered("place")).sort((a, b) => gap(a) - gap(b));
  await app.pick(nearest ? app.place(nearest) : "End turn");
}

async function attack(app: App) {
  const target = app.page.locator('.offered[data-piece][aria-label*="target"]').first();
  if ((await target.count()) === 0) return false;
  await target.click();
  const menu = app.page.getByRole("menuitem").first();
  if (await menu.isVisible()) await menu.click();
  await app.ready();
  return true;
}

/** Answers the prompt on show as a racer would, who may stop to fight. */
export async function race(app: App, fights: boolean) {
  const prompt = await app.promptId();
  if (prompt === "map") return app.pick(/^Gallows Hill Cemetery/);
  if (prompt === "crypt" || prompt === "deploy") return app.pick("Do it for me");
  if (prompt === "action" || prompt === "move") {
    if (fights && (await attack(app))) return;
    return (await app.button("Skip").isVisible()) ? app.pick("Skip") : runOn(app);
  }
  const button = app.button(/^(Pass|Rise|Leave the victims|Go on)$/);
  await app.pick((await button.count()) > 0 ? button.first() : app.page.locator(".offered").first());
}
