import type { Grid } from "../../../boards/square/grid.ts";
import { isOpenGround } from "../../../boards/square/grid.ts";
import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { distance, edgeName, type Square, squareName } from "../../../boards/square/squares.ts";
import type { VictimFile } from "../../clix/monsters/monster-file.ts";
import { changedGrid } from "../../clix/terrain.ts";
import type { Battlefield } from "./content.ts";
import { areOpposed, isAlive } from "./monsters.ts";
import type { Fixture, Monster, Scene, Victim } from "./state.ts";

export function battlefieldOf({ state, content }: Scene): Battlefield {
  return content.maps[state.map] as Battlefield;
}

export function gridOf(scene: Scene): Grid {
  return changedGrid(battlefieldOf(scene).grid, scene.state.terrain);
}

export function monsterAt({ state }: Scene, square: Square): Monster | undefined {
  return state.monsters.find(({ at }) => at === square);
}

export function victimAt({ state }: Scene, square: Square): Victim | undefined {
  return state.victims.find(({ at }) => at === square);
}

export function objectAt({ state }: Scene, square: Square): Fixture | undefined {
  return state.objects.find((object) => "at" in object && object.at === square);
}

export function placeOf(object: Fixture): string {
  return "at" in object ? squareName(object.at) : edgeName(object.edge);
}

/** Open ground with no monster, body, victim or object on it. */
export function isEmpty(scene: Scene, square: Square): boolean {
  return (
    isOpenGround(gridOf(scene), square) &&
    !monsterAt(scene, square) &&
    !victimAt(scene, square) &&
    !objectAt(scene, square)
  );
}

/** Undefined while it is face down. */
export function archetypeOf({ content }: Scene, { kind }: Pick<Victim, "kind">): VictimFile | undefined {
  return kind === null ? undefined : content.scenario.victims[kind];
}

export function victimName(scene: Scene, victim: Pick<Victim, "kind">): string {
  return archetypeOf(scene, victim)?.name ?? "Face-down victim";
}

/** Soarers are adjacent only to soarers, whatever lies below. */
export function areAdjacent(scene: Scene, a: Monster, b: Monster): boolean {
  if (distance(a.at, b.at) !== 1 || a.soaring !== b.soaring || !isAlive(a) || !isAlive(b)) return false;
  return a.soaring || squaresAreAdjacent(gridOf(scene), a.at, b.at);
}

export function adjacentOpponents(scene: Scene, monster: Monster): Monster[] {
  return scene.state.monsters.filter(
    (other) => areAdjacent(scene, monster, other) && areOpposed(monster, other),
  );
}
