/** Teleport and vortex squares. */
import {
  columnOf,
  edgeBetween,
  edgeName,
  rectangle,
  rowOf,
  type Square,
  sidesOf,
  squareAt,
} from "../../../boards/square/squares.ts";
import { say } from "../../../engine/sentence.ts";
import { Ground, type Tile, withGround } from "../layout/dungeon.ts";
import type { Action, Actor, MoveAction, PlainAction } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { setCondition } from "../model/figures.ts";
import { actorSeat } from "../model/keepers.ts";
import { boardOf, isVacant, tileOf } from "../model/map.ts";
import { actions, activationEnds, arrives, forbids } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { carry } from "./move.ts";
import { moveRule } from "./sections.ts";

const READY = "poised";

const poised = eventKind<{ figure: string; square: string }>(
  "poised",
  ({ figure, square }, tell) => say`${tell.name(figure)} wakes the ${tell.rule("portals", square)}.`,
);

const turned = eventKind<{ figure: string; clockwise: boolean }>(
  "tile-turned",
  ({ figure, clockwise }, tell) =>
    say`The ${tell.rule("portals", "vortex")} turns ${tell.name(figure)}'s tile ${clockwise ? "clockwise" : "anticlockwise"}.`,
);

function standsOn(table: Table, { figure }: Actor, ground: number): boolean {
  return boardOf(table).ground[figure.at] === ground;
}

function isReady({ figure }: Actor): boolean {
  return figure.conditions.includes(READY);
}

/** Only a square tile without an entrance on it can turn. */
function canTurn({ state }: Table, tile: Tile | undefined): tile is Tile {
  if (!tile || state.dungeon.openings.some((opening) => tile.squares.includes(opening))) return false;
  return columnOf(tile.to) - columnOf(tile.from) === rowOf(tile.to) - rowOf(tile.from);
}

function turnTile(table: Table, { from, to }: Tile, clockwise: boolean): void {
  const { state } = table;
  const squares = rectangle(from, to);
  const turn = (square: Square): Square => {
    if (!squares.includes(square)) return square;
    const [across, down] = [columnOf(square) - columnOf(from), rowOf(square) - rowOf(from)];
    return clockwise
      ? squareAt(columnOf(to) - down, rowOf(from) + across)
      : squareAt(columnOf(from) + down, rowOf(to) - across);
  };
  const { ground } = boardOf(table);
  const standing = state.doors;
  state.doors = {};
  const doors = state.dungeon.doors.map(({ edge, kind }) => {
    const [a, b] = sidesOf(edge);
    const moved = squares.includes(a) && squares.includes(b) ? edgeBetween(turn(a), turn(b)) : edge;
    const position = standing[edgeName(edge)];
    if (position) state.doors[edgeName(moved)] = position;
    return { edge: moved, kind };
  });
  state.dungeon = {
    ...withGround(
      state.dungeon,
      squares.map((square) => [turn(square), ground[square] ?? 0]),
    ),
    doors,
  };
  for (const piece of [...state.figures, ...state.tokens, ...state.chests, ...state.artifacts])
    piece.at = turn(piece.at);
}

const HEAD = { rule: "portals", kind: "other", cost: 0 } as const;

const WAKE: PlainAction = {
  ...HEAD,
  key: "wake",
  name: "Use this square",
  aim: "none",
  isPossible: (table, actor) =>
    !isReady(actor) &&
    (standsOn(table, actor, Ground.teleport) || canTurn(table, tileOf(table, actor.figure.at))),
  perform(table, actor) {
    const { figure, activation } = actor;
    setCondition(figure, READY, true);
    activation.isOver = true;
    table.state.turn.barred.push(figure.id);
    const square = standsOn(table, actor, Ground.teleport) ? "teleport" : "vortex";
    poised.emit(table, "portals", actorSeat(table, figure), { figure: figure.id, square });
    return undefined;
  },
};

const JUMP: MoveAction = {
  ...HEAD,
  key: "teleport",
  name: "Teleport",
  aim: "square",
  timing: "whole",
  bySquares: true,
  isPossible: (table, actor) => isReady(actor) && standsOn(table, actor, Ground.teleport),
  ways: (table) =>
    boardOf(table)
      .teleports.filter((square) => isVacant(table, square))
      .map((square) => ({ square, cost: 0, from: null })),
  perform: (table, { figure }, { square }) => carry(table, figure, [square], "portals"),
};

function turning(key: string, clockwise: boolean): PlainAction {
  return {
    ...HEAD,
    key,
    name: `Turn the tile ${key}`,
    aim: "none",
    timing: "whole",
    isPossible: (table, actor) => isReady(actor) && standsOn(table, actor, Ground.vortex),
    perform(table, { figure }) {
      const tile = tileOf(table, figure.at);
      if (tile) turnTile(table, tile, clockwise);
      setCondition(figure, READY, false);
      turned.emit(table, "portals", actorSeat(table, figure), { figure: figure.id, clockwise });
      return undefined;
    },
  };
}

const PORTAL_ACTIONS: Action[] = [WAKE, JUMP, turning("clockwise", true), turning("anticlockwise", false)];

export const portals = moveRule({
  id: "portals",
  name: "Teleports and vortexes",
  summary:
    "These squares cost 1 to enter. Choosing to use one ends the activation. On its next turn the figure spends all its speed points: it jumps from a teleport to any vacant teleport, or turns a vortex's tile through a right angle, with everything on it.",
  rulings: [
    "A figure that has chosen to use one may instead spend that next activation doing nothing, and so change its mind.",
    "Only a square tile with no entrance on it can be turned. Doors on its outer edge stay where they are.",
  ],
  hooks: () => [
    ...PORTAL_ACTIONS.map((action) =>
      actions.give("always", (table, { figure }) =>
        (boardOf(table).ground[figure.at] ?? 0) >= Ground.teleport ? action : undefined,
      ),
    ),
    forbids.give("always", (_table, { figure, action }) =>
      figure.conditions.includes(READY) && action.rule !== "portals" && action.kind !== "end"
        ? "It is using the square that it stands on."
        : undefined,
    ),
    arrives.on("always", (_table, { figure }) => {
      if (figure.conditions.includes(READY)) setCondition(figure, READY, false);
    }),
    activationEnds.on("always", (_table, actor) => {
      if (isReady(actor) && actor.activation.done.length === 0) setCondition(actor.figure, READY, false);
    }),
  ],
});
