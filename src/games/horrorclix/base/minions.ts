import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { DIRECTIONS, type Square, squareName } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Card } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { gridOf, isEmpty } from "../model/map.ts";
import { isOnMap } from "../model/monsters.ts";
import { type Monster, newMonster, playerAt, type Table } from "../model/state.ts";
import type { Taking } from "./moments.ts";
import { squareQuestion } from "./picking.ts";
import { unconfirmed, victimRule } from "./sections.ts";
import { twistOf } from "./twists.ts";

const minionMade = eventKind<{ figure: string; at: Square }>(
  "minion",
  ({ figure, at }, tell) =>
    say`The victim gets up as a ${tell.rule("minions", "minion")}: ${tell.name(figure)}, on ${squareName(at)}.`,
);

export const chooseMinionSquare = squareQuestion<
  { figure: Monster; minion: string; optional: boolean },
  "done"
>({
  id: "minion",
  text: (_table, { minion }) => `Choose where the ${minion} appears`,
  detail: (_table, { optional }) =>
    optional ? "Or pick Done, to keep the victim and make no minion" : "The victim's token goes on the card",
  whyNot: () => ({ "*": "A minion appears in an empty space next to its maker." }),
});

/** The minion that its player's subplot lets a slayer make. */
function subplotMinion(table: Table, { figure, deed }: Taking): Taking["minion"] {
  const { subplot } = playerAt(table, figure.side);
  const minions =
    subplot && deed === "slaying" && !figure.insane ? twistOf(table, subplot.card).minions : undefined;
  if (!subplot || !minions) return undefined;
  const made = table.state.monsters.filter(
    (other) => other.owner === figure.side && other.maker === subplot.card && isOnMap(other),
  );
  return made.length < minions.most ? { monster: minions.monster, maker: subplot.card } : undefined;
}

/** Gives whether the victim became a minion. */
export function* raiseMinion(table: Table, taking: Taking): Procedure<boolean> {
  const { state, content } = table;
  const { figure } = taking;
  const minion = taking.minion ?? subplotMinion(table, taking);
  if (!minion) return false;
  const squares = DIRECTIONS.map((direction) => figure.at + direction).filter(
    (square) => isEmpty(table, square) && squaresAreAdjacent(gridOf(table), figure.at, square),
  );
  if (squares.length === 0) return false;
  const optional = taking.minion === undefined;
  const about = { figure, minion: minion.monster.name, optional };
  const at = yield* chooseMinionSquare.ask(figure.side, optional ? [...squares, "done"] : squares, about);
  if (at === "done") return false;

  const index = content.cards.findIndex(({ owner, printed }) => owner === null && printed === minion.monster);
  const made = newMonster(content.cards[index] as Card, index, figure.side);
  let number = 1;
  while (state.monsters.some(({ id }) => id === `${made.id}-${number}`)) number++;
  const id = `${made.id}-${number}`;
  state.monsters.push({ ...made, id, status: "alive", at, acted: true, maker: minion.maker });
  minionMade.emit(table, "minions", figure.side, { figure: id, at });
  return true;
}

export const minions = victimRule({
  id: "minions",
  name: "Minions",
  summary:
    "Some cards turn a victim into a minion: a monster of the class that it is named for, worth no points, that dies to 1 damage and is never blooded. It appears in an empty space next to the monster that took the victim, and from the next turn it can be given actions like any other. That victim's token, and those of any victims that the minion takes, go on the card that made it, and still score.",
  rulings: [
    "Since the token goes on that card, it neither bloods nor transforms the slayer.",
    "With no empty space beside the slayer, no minion is made.",
  ],
  unconfirmed: unconfirmed({
    ours: "where a minion appears, when it can act, and that it uses its player's actions",
  }),
});
