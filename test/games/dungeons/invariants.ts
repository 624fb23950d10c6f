import { NOWHERE, squareName } from "../../../src/boards/square/squares.ts";
import { isFloor } from "../../../src/games/dungeons/layout/dungeon.ts";
import { cardOf, faceOf } from "../../../src/games/dungeons/model/figures.ts";
import { boardOf } from "../../../src/games/dungeons/model/map.ts";

export function problemsIn(table): string[] {
  const { figures, tokens, chests, artifacts, turn, activation, supply } = table.state;
  const inside = figures.filter(({ status }) => status === "inside");
  const pieces = [...inside, ...tokens, ...chests, ...artifacts];
  const counts = [
    turn.left,
    turn.extra,
    activation?.points ?? 0,
    supply.tokens,
    ...Object.values(supply.spares),
  ];
  return [
    ...pieces.filter(({ at }) => !isFloor(boardOf(table), at)).map(({ id }) => `${id} is not on floor`),
    ...pieces
      .filter((piece) => pieces.find(({ at }) => at === piece.at) !== piece)
      .map(({ id, at }) => `${id} shares ${squareName(at)}`),
    ...figures
      .filter(({ status, at }) => (status === "inside") === (at === NOWHERE))
      .map(({ id }) => `${id} is misplaced`),
    ...figures
      .filter((figure) => !faceOf(table, figure).dial[figure.click])
      .map(({ id }) => `${id} is off its dial`),
    ...figures
      .filter((figure) => cardOf(table, figure).role !== "hero" && figure.status !== "inside")
      .map(({ id }) => `${id} should be in the pool`),
    ...figures
      .filter(({ side, id }) => side < -1 && activation?.figure !== id && !table.state.outcome)
      .map(({ id }) => `${id} has no side`),
    ...(counts.some((count) => count < 0) ? ["A count is negative"] : []),
  ];
}
