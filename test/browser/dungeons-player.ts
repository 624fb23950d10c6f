import { BOTS } from "../../src/bots/bots.ts";
import { isForced } from "../../src/engine/question.ts";
import { stream } from "../../src/engine/random.ts";
import { Match } from "../../src/engine/record/match.ts";
import { dungeons } from "../../src/games/dungeons/game.ts";
import { openDatabase } from "../../src/store/database.ts";
import { TableStore } from "../../src/store/table-store.ts";
import type { App } from "./harness.ts";

/** The table on the page, as the rules see it. The server gives nobody that until the game is over. */
export async function positionOn({ page, server }: App) {
  const db = await openDatabase(server.data);
  const stored = await new TableStore(db).read(new URL(page.url()).pathname.split("/")[2]);
  await db.destroy();
  return new Match(dungeons, stored.record).position;
}

async function point(app: App, spot, action?: string) {
  await app.pick(spot);
  const menu = app.page.getByRole("menu");
  if (await menu.isVisible()) await app.pick(menu.getByRole("menuitem", { name: new RegExp(`^${action} `) }));
}

/**
 * Makes one whole move by clicking: the one that the greedy bot would, but for the actions in `instead`.
 * Gives false once the game is over.
 */
export async function makeMove(app: App, instead: Record<string, string> = {}): Promise<boolean> {
  const position = await positionOn(app);
  if (position.isOver) return false;
  const random = stream(1, "player");
  const decide = () => {
    const [prompt] = position.prompts;
    const { question, options, about } = prompt;
    const best = BOTS.greedy.choose(position, prompt, random);
    const option = options.find((each) => question.key(each) === instead[question.key(best)]) ?? best;
    const shown = { ...question.show(position.table, option, about), key: question.key(option) };
    const narrows = question.narrows?.(option);
    if (narrows) position.pick(prompt, option);
    return { ...shown, narrows, isAsked: !isForced(prompt) };
  };
  const press = (label: string) =>
    app.pick(app.page.locator(".prompt-bar button", { hasText: label }).first());

  let choice = decide();
  if (choice.kind === "piece") {
    await ((await app.piece(choice.key).count()) > 0 ? app.pick(app.piece(choice.key)) : press(choice.label));
    choice = decide();
  }
  const action = choice.narrows ? choice : undefined;
  if (action) choice = decide();
  if (
    action &&
    choice.place &&
    action.key !== "move" &&
    (await app.page.locator(".prompt-bar button", { hasText: action.label }).count()) > 0
  ) {
    await press(action.label);
  }
  if (choice.place) {
    // A victim is taken by moving onto it, and hides its square.
    const victim = position.table.state.tokens.find(({ at }) => at === choice.data?.path?.at(-1));
    await point(app, victim ? app.piece(victim.id) : app.place(choice.place));
  } else if (choice.piece && (await app.piece(choice.piece).count()) > 0) {
    await point(app, app.piece(choice.piece), action?.label);
  } else {
    await press(choice.label);
  }
  return true;
}
