import type { Way } from "../../../boards/square/costs.ts";
import { squareName } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { capitalised, counted, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { tellTurn } from "../../clix/log.ts";
import type { Order } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { heroesOf, isInPlay, isInside } from "../model/figures.ts";
import { spawnKeeper } from "../model/keepers.ts";
import { pieceName } from "../model/names.ts";
import { activations, orders, sideBegins, sideEnds, spawnStir, turnBegins } from "../model/points.ts";
import { freshTurn, SPAWN, type Table, type Token } from "../model/state.ts";
import { activationFor, carryOut, chooseDeed } from "./activation.ts";
import { sortedBy } from "./choices.ts";
import { moveToken } from "./move.ts";
import { showWay } from "./offers.ts";
import {
  areRivals,
  isAnythingStirring,
  isToken,
  needsFreeAction,
  type Piece,
  payFor,
  piecesToActivate,
  sideInPlay,
  waysForToken,
  whyNotActivate,
} from "./roster.ts";
import { turnRule } from "./sections.ts";
import { distancesToPrey, wayTowards } from "./spawn-tactics.ts";

const turnBegan = eventKind<{ round: number }>("turn", tellTurn);

const titlePassed = eventKind<object>(
  "marks-cleared",
  ({ seat }, tell) =>
    say`The title of ${tell.rule("monster-master", "Monster Master")} passes to ${tell.side(seat)}, and all marks clear.`,
);

export type Move = Piece | Order | "end-turn";

export function isOrder(move: Move): move is Order {
  return typeof move === "object" && "perform" in move;
}

function activationsLeft({ state: { turn } }: Table): string {
  return `${counted(turn.left, "activation")} left${turn.extra > 0 ? `, and ${turn.extra} extra` : ""}`;
}

export const choosePiece = question<Table, Move>({
  id: "activate",
  key: (move) => (typeof move === "string" ? move : isOrder(move) ? move.key : move.id),
  text: ({ state }) =>
    state.phase === "heroes" ? "Pick a Hero to activate" : "Pick a Spawn or a token to activate",
  detail: activationsLeft,
  show({ state, content }, move) {
    if (move === "end-turn")
      return { label: state.phase === "heroes" ? "Finish with Heroes" : "End turn", kind: "end" };
    if (isOrder(move)) return { label: move.label, kind: "order", rule: move.rule };
    return { label: capitalised(pieceName(content, move.id)), kind: "piece", piece: move.id };
  },
  whyNot: (table) =>
    Object.fromEntries(
      [...table.state.figures, ...table.state.tokens].map((piece) => [
        piece.id,
        whyNotActivate(table, piece) ?? "A figure with Frenzy must be activated first.",
      ]),
    ),
  narrows: (move) => move !== "end-turn" && !isOrder(move),
});

export const chooseTokenWay = question<Table, Way, Token>({
  id: "token-square",
  key: ({ square }) => squareName(square),
  text: (_table, { kind }) => (kind === "victim" ? "Move the victim" : "Move the token"),
  detail: activationsLeft,
  show: (_table, way) => showWay(way, "points"),
  subject: ({ id }) => id,
  whyNot: () => ({ "*": "It cannot get there." }),
});

/** The piece that Spawn left to themselves would activate: the nearest to a Hero that has somewhere to go. */
export function mostEager(table: Table, pieces: readonly Piece[], seat: Seat | null): Piece | undefined {
  const distances = distancesToPrey(table, seat);
  return sortedBy(pieces, ({ at }) => distances(at)).find((piece) =>
    isToken(piece)
      ? piece.kind === "wanderer" && wayTowards(waysForToken(table, piece), piece.at, distances)
      : true,
  );
}

function* activateToken(table: Table, token: Token, seat: Seat | null): Procedure {
  const ways = waysForToken(table, token);
  const way =
    seat === null
      ? wayTowards(ways, token.at, distancesToPrey(table, seat))
      : yield* chooseTokenWay.ask(seat, ways, token);
  payFor(table, token, false);
  if (way) yield* moveToken(table, token, way);
}

function* nextMove(table: Table, seat: Seat | null): Procedure<Move> {
  const { phase, turn } = table.state;
  const pieces = piecesToActivate(table);
  if (seat === null) return mostEager(table, pieces, seat) ?? "end-turn";
  const mustEnter = pieces.some(
    (piece) => !isToken(piece) && !isInside(piece) && !turn.activated.includes(piece.id),
  );
  const moves: Move[] = pieces;
  if (phase === "heroes") for (const free of orders.all(table, { seat })) moves.push(...free);
  if (!mustEnter) moves.push("end-turn");
  return yield* choosePiece.ask(seat, moves, null);
}

/** One piece's first action, an order, or the end of a side's activations. */
export function* activateOrEnd(table: Table): Procedure {
  const seat = table.state.phase === "heroes" ? table.state.active : spawnKeeper(table);
  const move = yield* nextMove(table, seat);
  if (move === "end-turn") return yield* endSide(table);
  if (isOrder(move)) return move.perform(table);
  if (isToken(move)) return yield* activateToken(table, move, seat);
  const actor = { figure: move, activation: activationFor(table, move, seat) };
  const deed = yield* chooseDeed(table, actor, needsFreeAction(table, move));
  payFor(table, move, deed.offer.action.isFree === true);
  yield* carryOut(table, actor, deed);
}

export function* startTurn(table: Table): Procedure {
  const { state, content } = table;
  const seat = state.active;
  if (seat === state.order[0]) state.round++;
  turnBegan.emit(table, "turns", seat, { round: state.round });
  state.turn = freshTurn();
  state.phase = seat === content.monsterSeat ? "spawn-start" : "heroes";
  if (state.phase !== "heroes") return;
  state.turn.left = activations.of(table, heroesOf(table, seat).length, { seat });
  yield* turnBegins.run(table, { seat });
  yield* sideBegins.run(table, { side: seat });
}

export function* startSpawn(table: Table): Procedure {
  const { state } = table;
  const isWholeTeamIn = heroesOf(table, state.active).every((hero) => isInside(hero) || !isInPlay(hero));
  if (!isWholeTeamIn || !isAnythingStirring(table)) return endTurn(table);
  // It is still the same player's turn, so what could not be activated still cannot.
  state.turn = { ...freshTurn(), barred: state.turn.barred };
  state.phase = "spawn";
  yield* spawnStir.run(table, { seat: state.active });
  yield* sideBegins.run(table, { side: SPAWN });
}

function* endSide(table: Table): Procedure {
  const { state, content } = table;
  yield* sideEnds.run(table, { side: sideInPlay(table) });
  if (state.phase === "heroes" && content.monsterSeat === null) state.phase = "spawn-start";
  else endTurn(table);
}

function endTurn(table: Table): void {
  const { state, content } = table;
  const { order, marks } = state;
  const after = (seat: Seat): Seat => order[(order.indexOf(seat) + 1) % order.length] ?? seat;
  if (areRivals(table) && ++marks.turns > order.length) {
    state.marks = { pieces: [], master: after(marks.master), turns: 0 };
    if (marks.pieces.length > 0) titlePassed.emit(table, "monster-master", state.marks.master, {});
  }
  state.active = after(state.active);
  state.turn = freshTurn();
  state.phase =
    state.active === order[0] && state.round >= content.scenario.rounds ? "time-up" : "turn-start";
}

export const turns = turnRule({
  id: "turns",
  name: "Turns",
  summary:
    "The highest 2d6 starts, and play passes left. Heroes begin outside the dungeon, and every one that can must come in on its first turn. In your turn you activate your Heroes one at a time.",
  unconfirmed:
    "That ties are rolled again, and that an activation lost or regained counts from the next turn, are our reading.",
});
