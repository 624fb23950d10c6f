/** Where the racers stand. It consults no rules, so that the table can show it. */
import type { Square } from "../../../boards/square/squares.ts";
import { memory, type Seat } from "../../../engine/table.ts";
import { AREAS } from "../terms/corners.ts";
import { battlefieldOf } from "./map.ts";
import { isMinion } from "./monsters.ts";
import type { Monster, Scene } from "./state.ts";

/** How many scoring tokens each seat's racer has. The start gives the first, and finishing counts as a fifth. */
const scoringTokens = memory<number[]>("race");

export function racerOf({ state }: Scene, seat: Seat): Monster | undefined {
  return state.monsters.find((monster) => monster.owner === seat && !isMinion(monster));
}

export function tokensOf({ state }: Scene, seat: Seat): number {
  return scoringTokens.read(state)?.[seat] ?? 1;
}

export function setTokens(scene: Scene, seat: Seat, tokens: number): void {
  scoringTokens.write(
    scene.state,
    scene.content.seats.map((other) => (other === seat ? tokens : tokensOf(scene, other))),
  );
}

/** The area that a racer with this many tokens must enter next. */
export function areaAfter(scene: Scene, tokens: number): readonly Square[] {
  return battlefieldOf(scene).corners[tokens % AREAS] ?? [];
}
