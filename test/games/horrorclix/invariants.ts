import { isOpenGround } from "../../../src/boards/square/grid.ts";
import { gridOf } from "../../../src/games/horrorclix/model/map.ts";
import { clicksLeft, isAlive, isMinion, isOnMap } from "../../../src/games/horrorclix/model/monsters.ts";
import type { Table } from "../../../src/games/horrorclix/model/state.ts";

export function problemsIn(table: Table): string[] {
  const { monsters, victims, objects, players, unseen } = table.state;
  const squares = [...monsters.filter(isOnMap), ...victims, ...objects].flatMap((thing) => thing.at ?? []);
  const known = [
    ...unseen,
    ...victims.flatMap(({ kind }) => kind ?? []),
    ...[...monsters.map((monster) => monster.victims), ...players.map(({ trophies }) => trophies)].flat(),
  ];
  return [
    new Set(squares).size < squares.length && "two things share a square",
    squares.some((square) => !isOpenGround(gridOf(table), square)) && "something is in blocking terrain",
    new Set(known).size < known.length && "a victim is in two places",
    ...players.map(
      ({ crypt, played }) =>
        new Set([...crypt, ...played]).size < crypt.length + played.length && "a card is held twice",
    ),
    ...monsters.flatMap((monster) => [
      isAlive(monster) &&
        (!isOnMap(monster) || clicksLeft(table, monster) < 1) &&
        `${monster.id} should be dead`,
      (monster.click < 1 || clicksLeft(table, monster) < 0) && `${monster.id} is off its dial`,
      monster.tokens > (isAlive(monster) ? 2 : 0) && `${monster.id} has too many tokens`,
      isMinion(monster) && monster.victims.length > 0 && `${monster.id} is a minion with a victim`,
    ]),
  ].filter(Boolean);
}
