import { distance, parseSquare } from "../../src/boards/square/squares.ts";
import type { App } from "./harness.ts";

/** Plays one force from what is on the screen alone: it attacks when it can, and otherwise closes in. */
export class HeroClixPlayer {
  readonly #app: App;
  readonly #force: string;
  readonly #tried = new Set<string>();

  constructor(app: App, force: string) {
    this.#app = app;
    this.#force = force;
  }

  async isOver() {
    return this.#button("Rematch").isVisible();
  }

  /** Answers the prompt on show. */
  async step() {
    const app = this.#app;
    const prompt = await app.promptId();
    if (prompt === "figure") return this.#pickFigure();
    if (prompt === "action" || prompt === "target") return this.#act();
    if (await this.#button("Do all my set-up").isVisible()) return app.pick("Do all my set-up");
    const spot = app.page.locator(".spot.offered").last();
    return app.pick((await spot.count()) > 0 ? spot : this.#lastButton());
  }

  /** Finding a button by its role reads out the whole board, which is slow at every step. */
  #button(name: string) {
    return this.#app.page.locator("button", { hasText: name });
  }

  #lastButton() {
    return this.#app.page.locator(".prompt-buttons button").last();
  }

  async #pickFigure() {
    const figure = (await this.#app.offered("piece")).find((id) => !this.#tried.has(id));
    if (figure) this.#tried.add(figure);
    else this.#tried.clear();
    await this.#app.pick(figure ? this.#app.piece(figure) : this.#button("End turn"));
  }

  async #act() {
    const app = this.#app;
    const target = app.page.locator('.offered[aria-label*="; target."]').first();
    if ((await target.count()) > 0) {
      await app.pick(target);
      const way = app.page.locator("[role=menuitem]").first();
      if (await way.isVisible()) await app.pick(way);
      return;
    }
    const place = await this.#nearestToAnEnemy();
    if (place) return app.pick(app.place(place));
    await app.pick((await app.button("Skip").isVisible()) ? "Skip" : "Back");
  }

  async #nearestToAnEnemy() {
    const labels = (selector: string) =>
      this.#app.page.locator(selector).evaluateAll((spots) => spots.map((spot) => String(spot.ariaLabel)));
    const squareIn = (label: string) => parseSquare(/[A-Z]\d+(?=,)/.exec(label)?.[0] ?? "") ?? 0;
    const enemies = (await labels('[data-piece][aria-label*="; click"]'))
      .filter((label) => !label.includes(`; ${this.#force};`))
      .map(squareIn);
    const gap = (label: string) => Math.min(...enemies.map((enemy) => distance(enemy, squareIn(label))));
    const places = (await labels(".offered[data-place]")).filter((label) => !label.includes("object"));
    const attacks = places.filter((label) => /Charge|Running Shot/.test(label));
    return (attacks.length > 0 ? attacks : places).sort((a, b) => gap(a) - gap(b))[0]?.split(",")[0];
  }
}
