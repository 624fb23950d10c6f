/** Which pieces can be activated, and paying for them. */
import type { Way } from "../../../boards/square/costs.ts";
import { cardOf, isInPlay, isInside } from "../model/figures.ts";
import { spawnKeeper } from "../model/keepers.ts";
import { actsFree, commandable, goesFirst, refusesExtra, sitsOut } from "../model/points.ts";
import { type Figure, type Scene, type Side, SPAWN, type Table, type Token } from "../model/state.ts";
import { findWays, homeGround, plainGait } from "./paths.ts";
import { turnRule } from "./sections.ts";

const TOKEN_SPEED = 4;

export type Piece = Figure | Token;

export function isToken(piece: Piece): piece is Token {
  return "kind" in piece;
}

export function areRivals({ content }: Scene): boolean {
  return content.monsterSeat === null && content.teams.length > 1;
}

export function sideInPlay({ state }: Scene): Side {
  return state.phase === "heroes" ? state.active : SPAWN;
}

export function waysForToken(
  table: Table,
  token: Token,
  isEnough = false,
  isHome = homeGround(table),
): Way[] {
  const victim =
    token.kind === "victim" && token.who !== null
      ? table.content.scenario["victim-pool"][token.who]
      : undefined;
  const allowance = token.kind === "wanderer" ? TOKEN_SPEED : (victim?.speed ?? 0);
  const gait = plainGait(token.at, allowance, 0);
  if (token.kind === "wanderer") gait.isClosed = isHome;
  return findWays(table, gait, isEnough);
}

/** What would pay for a piece's activation. */
type Fare = "ordinary" | "extra" | "free";

function fareFor(table: Table, piece: Piece): Fare | undefined {
  const { turn, phase } = table.state;
  const isFresh = !turn.activated.includes(piece.id);
  const isOwn = (isToken(piece) ? SPAWN : piece.side) === sideInPlay(table);
  if (!isOwn)
    return turn.extra > 0 && isFresh && phase === "heroes" && commandable.first(table, { piece })
      ? "extra"
      : undefined;
  if (isFresh && turn.left > 0) return "ordinary";
  if (
    turn.extra > 0 &&
    (isFresh || !isToken(piece)) &&
    !(phase === "spawn" && refusesExtra.first(table, { piece }))
  )
    return "extra";
  return isFresh && !isToken(piece) && actsFree.first(table, { figure: piece }) ? "free" : undefined;
}

export function needsFreeAction(table: Table, figure: Figure): boolean {
  return fareFor(table, figure) === "free";
}

/** Why a piece cannot be activated now, if so. `isHome` is `homeGround`, worked out once for all. */
export function whyNotActivate(table: Table, piece: Piece, isHome = homeGround(table)): string | undefined {
  const { turn, marks, phase } = table.state;
  if (!isToken(piece) && !isInPlay(piece)) return "It is not in play.";
  const isFresh = !turn.activated.includes(piece.id);
  if (!fareFor(table, piece)) {
    if ((isToken(piece) ? SPAWN : piece.side) !== sideInPlay(table))
      return "It is not yours to activate now.";
    return isFresh ? "You have no activation left for it." : "It has been activated this turn.";
  }
  if (turn.barred.includes(piece.id)) return "It cannot be activated for the rest of this turn.";
  if (phase === "spawn" && isFresh && marks.pieces.includes(piece.id))
    return "It is marked, until the Monster Master changes.";
  if (isHome?.(piece.at) && !(isToken(piece) && piece.kind === "victim"))
    return "It is too near one of your own Heroes.";
  if (isToken(piece))
    return waysForToken(table, piece, true, isHome).length === 0 ? "It cannot move." : undefined;
  return sitsOut.first(table, { figure: piece });
}

export function piecesToActivate(table: Table): Piece[] {
  const { figures, tokens, turn, phase } = table.state;
  const isHome = homeGround(table);
  const side = sideInPlay(table);
  const mayBeOthers = phase === "spawn" || turn.extra > 0;
  const pieces: Piece[] = [];
  const eager: Piece[] = [];
  for (const figure of figures) {
    const isOwn = figure.side === side;
    if (!(isOwn || (mayBeOthers && cardOf(table, figure).role === "minion"))) continue;
    if (whyNotActivate(table, figure, isHome)) continue;
    pieces.push(figure);
    if (isOwn && !turn.activated.includes(figure.id) && goesFirst.first(table, { figure }))
      eager.push(figure);
  }
  const ready = eager.length > 0 ? eager : pieces;
  if (mayBeOthers) for (const token of tokens) if (!whyNotActivate(table, token, isHome)) ready.push(token);
  return ready;
}

export function payFor(table: Table, piece: Piece, isFree: boolean): void {
  const { turn, marks, phase } = table.state;
  const fare = isFree ? "free" : fareFor(table, piece);
  if (fare === "ordinary") turn.left--;
  if (fare === "extra") turn.extra--;
  turn.activated.push(piece.id);
  if (phase === "spawn" && areRivals(table)) marks.pieces.push(piece.id);
}

/** There is something for whoever runs the Spawn to run. */
export function isAnythingStirring(table: Table): boolean {
  const { figures, tokens } = table.state;
  const isAutomatic = spawnKeeper(table) === null;
  return (
    figures.some((figure) => figure.side === SPAWN && isInside(figure)) ||
    tokens.some((token) => token.kind === "wanderer" || (token.who !== null && !isAutomatic))
  );
}

export const runningTheSpawn = turnRule({
  id: "running-the-spawn",
  name: "Who runs the Spawn",
  summary:
    'With a monster seat, all the teams play and then that seat runs the Spawn; it is "the opponent" for every roll and placement. Among rival teams, each player runs the Spawn after their own Heroes, even with no Heroes left, and "the opponent" is the player on their right. A rival may not activate Spawn that are on a tile with, or next to, one of their own Heroes, nor move Spawn to such a place. Nobody runs Spawn until their whole team has come in.',
  rulings: ["What a rival may not do with Spawn, they may not do with tokens."],
  unconfirmed:
    "The monster seat, and the order of Heroes and Spawn within a rival's turn, are our reading of the house rules.",
});

export const monsterMaster = turnRule({
  id: "monster-master",
  name: "Marks and the Monster Master",
  summary:
    "Among rival teams, a Spawn or token is marked when it is activated, and cannot be activated again while it is. The first player starts as Monster Master. When the Master has had their next turn, the title passes left and all marks are cleared.",
  rulings: [
    "A Master's next turn is the one after that in which their reign began, so marks last for a round and a turn. This holds with two teams as well.",
  ],
});
