import { NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import { say } from "../../../engine/sentence.ts";
import type { PlainAction } from "../model/action.ts";
import { isAtOpenExit, mayLeave } from "../model/chests.ts";
import { eventKind } from "../model/events.ts";
import { actions } from "../model/points.ts";
import type { Scene, Table } from "../model/state.ts";
import { holdersOf } from "./break-away.ts";
import { sortedBy } from "./choices.ts";
import { removeFigure } from "./damage.ts";
import { distancesTo, UNREACHABLE } from "./distances.ts";
import { victoryRule } from "./sections.ts";

const left = eventKind<{ figure: string; at: Square }>(
  "left",
  ({ figure }, tell) => say`${tell.name(figure)} ${tell.rule("exits", "leaves the dungeon")}.`,
);

export const exitChosen = eventKind<{ at: Square }>(
  "exit-chosen",
  ({ seat, at }, tell) => say`The ${tell.rule("exits", "exit")} for ${tell.side(seat)} is ${squareName(at)}.`,
);

/** The outer openings, farthest from this one first. */
export function openingsFrom(scene: Scene, entrance: Square): Square[] {
  const distances = distancesTo(scene, entrance);
  return sortedBy(scene.state.dungeon.openings, (opening) => -(distances(opening) % UNREACHABLE));
}

/** A lone team has no exit until it may use one. */
export function revealExits(table: Table): void {
  for (const seat of table.content.teams) {
    const team = table.state.teams[seat];
    if (!team || team.exit !== NOWHERE || team.entrance === NOWHERE || !mayLeave(table, seat)) continue;
    team.exit = openingsFrom(table, team.entrance)[0] ?? team.entrance;
    exitChosen.emit(table, "solitaire", seat, { at: team.exit });
  }
}

const LEAVE: PlainAction = {
  key: "leave",
  name: "Leave the dungeon",
  rule: "exits",
  kind: "move",
  cost: 1,
  aim: "none",
  isPossible: (table, actor) => isAtOpenExit(table, actor.figure) && holdersOf(table, actor).length === 0,
  perform(table, { figure }) {
    left.emit(table, "exits", figure.side, { figure: figure.id, at: figure.at });
    removeFigure(table, figure, "out");
    return undefined;
  },
};

export const exits = victoryRule({
  id: "exits",
  name: "Exits",
  summary:
    "A Hero leaves from its own team's exit square, for 1 speed point, and only once the team has taken a chest. The team may also leave when no chest is left. Nobody comes back in.",
  rulings: ["Leaving is a step, so a Hero next to an enemy must break away first."],
  unconfirmed: "That the chest is not needed when none is left, and that leaving is final, are our reading.",
  hooks: () => [
    actions.give("always", ({ state }, { figure }) =>
      state.teams[figure.side]?.exit === figure.at ? LEAVE : undefined,
    ),
  ],
});
