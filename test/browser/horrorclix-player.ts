import { columnOf, parseSquare, rowOf } from "../../src/boards/square/squares.ts";
import type { App } from "./harness.ts";

/** The nearest square of each corner in turn, on a map of 20 by 13. */
const MARKS = ["R3", "R11", "C11", "C3"].map(parseSquare);

/** All that a racer goes by, in one look: searching a board of 260 squares by role is what makes a long game slow. */
export function look(app: App) {
  return app.page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll(selector)];
    return {
      isOver: all(".results").length > 0,
      isCovered: all(".pass-screen").length > 0,
      prompt: document.querySelector("main")?.getAttribute("data-prompt"),
      words: document.querySelector(".prompt-bar [role=status]")?.textContent,
      buttons: all(".prompt-buttons button").map(({ firstChild }) => firstChild?.textContent),
      places: all(".offered[data-place]").map((spot) => spot.getAttribute("data-place")),
      target: all('.offered[data-piece][aria-label*="target"]')[0]?.getAttribute("data-piece"),
      tokens: all(".runners [aria-current] .held").length,
      hands: all(".hand").length,
      graves: all(".grave").length,
    };
  });
}

type Sight = Awaited<ReturnType<typeof look>>;

export function pickInBar(app: App, name: string) {
  return app.pick(app.page.locator(".prompt-buttons button", { hasText: new RegExp(`^${name}`) }));
}

/** Clicks the square that is nearest to the active racer's next corner. */
function runOn(app: App, { places, tokens }: Sight) {
  const mark = MARKS[tokens - 1];
  const gap = (name: string) =>
    Math.hypot(columnOf(parseSquare(name)) - columnOf(mark), rowOf(parseSquare(name)) - rowOf(mark));
  const [nearest] = places.sort((a, b) => gap(a) - gap(b));
  return nearest ? app.pick(app.place(nearest)) : pickInBar(app, "End turn");
}

async function attack(app: App, target: string) {
  await app.piece(target).click();
  const menu = app.page.locator("[role=menuitem]").first();
  if (await menu.isVisible()) await menu.click();
  await app.ready();
}

/** Answers the prompt on show as a racer would, who may stop to fight. */
export async function race(app: App, fights: boolean, seen?: Sight) {
  const sight = seen ?? (await look(app));
  const { prompt, buttons, target } = sight;
  if (prompt === "map") return app.pick(/^Gallows Hill Cemetery/);
  if (prompt === "crypt" || prompt === "deploy") return pickInBar(app, "Do it for me");
  if (prompt === "action" || prompt === "move") {
    if (fights && target) return attack(app, target);
    return buttons.includes("Skip") ? pickInBar(app, "Skip") : runOn(app, sight);
  }
  const button = buttons.find((name) => /^(Pass|Rise|Leave the victims|Go on)$/.test(name));
  await (button ? pickInBar(app, button) : app.pick(app.page.locator(".offered").first()));
}
