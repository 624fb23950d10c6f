import { NOWHERE } from "../../../boards/square/squares.ts";
import { must } from "../../../engine/errors.ts";
import type { Seat } from "../../../engine/table.ts";
import { type Click, MOST_TOKENS, type Stat, slotOf } from "../../clix/dial.ts";
import type { MonsterFile, MonsterSlot } from "../../clix/monsters/monster-file.ts";
import type { MonsterPowerId } from "../../clix/monsters/powers.ts";
import { type Card, nameFor, type Showing } from "./content.ts";
import { clockwiseFrom, type Monster, type Scene } from "./state.ts";

const NONE: readonly never[] = [];

export function cardOf({ content }: Scene, monster: Monster): Card {
  return content.cards[monster.card] as Card;
}

export function nameOf(scene: Scene, monster: Monster): string {
  return isMinion(monster) ? nameFor(scene.content, monster.id) : cardOf(scene, monster).name;
}

export function monsterById({ state }: Scene, id: string): Monster {
  return must(
    state.monsters.find((monster) => monster.id === id),
    `monster ${id}`,
  );
}

export function isAlive(monster: Monster): boolean {
  return monster.status === "alive";
}

/** Alive, or a body. */
export function isOnMap(monster: Monster): boolean {
  return monster.at !== NOWHERE;
}

export function isMinion(monster: Monster): boolean {
  return monster.maker !== null;
}

export function isPossessed(monster: Monster): boolean {
  return monster.side !== monster.owner;
}

export function isVulnerable(monster: Monster): boolean {
  return monster.tokens >= MOST_TOKENS || isPossessed(monster);
}

export function areOpposed(a: Monster, b: Monster): boolean {
  return a !== b && (a.side !== b.side || a.insane || b.insane);
}

/** The living monsters that this seat controls. */
export function monstersOf({ state }: Scene, side: Seat): Monster[] {
  return state.monsters.filter((monster) => monster.side === side && isAlive(monster));
}

export function opponentsOf({ state }: Scene, monster: Monster): Monster[] {
  return state.monsters.filter((other) => isAlive(other) && areOpposed(monster, other));
}

/** A player is in the game while anything of theirs is on the map. */
export function isPlaying({ state }: Scene, seat: Seat): boolean {
  return state.monsters.some((monster) => monster.owner === seat && isOnMap(monster));
}

/** Who makes its choices: for an insane monster, the next opponent. */
export function chooserFor(scene: Scene, monster: Monster): Seat {
  if (!monster.insane) return monster.side;
  return (
    clockwiseFrom(scene, monster.side)
      .slice(1)
      .find((seat) => isPlaying(scene, seat)) ?? monster.side
  );
}

/** A dead monster's is its last. */
function showingOf(scene: Scene, monster: Monster): Showing {
  const clicks = cardOf(scene, monster).sides[Number(monster.flipped)] as readonly Showing[];
  return clicks[Math.min(monster.click, clicks.length) - 1] as Showing;
}

export function clickOf(scene: Scene, monster: Monster): Click<MonsterSlot> {
  return showingOf(scene, monster).slots;
}

export function printedValue(scene: Scene, monster: Monster, stat: Stat): number {
  return slotOf(clickOf(scene, monster), stat).value;
}

/** How much damage would kill it. */
export function clicksLeft(scene: Scene, monster: Monster): number {
  return cardOf(scene, monster).printed.dial.length - monster.click + 1;
}

/** How many clicks ordinary healing could turn back. */
export function wounds(scene: Scene, monster: Monster): number {
  return Math.max(0, monster.click - cardOf(scene, monster).printed.start);
}

export function hasSymbol(scene: Scene, monster: Monster, symbol: MonsterFile["symbols"][number]): boolean {
  return cardOf(scene, monster).printed.symbols.includes(symbol);
}

const HOURGLASS_SLOTS = { immovable: 0, incapable: 1, intangible: 2 } as const;

export type HourglassState = keyof typeof HOURGLASS_SLOTS;

export const HOURGLASS_STATES = Object.keys(HOURGLASS_SLOTS) as HourglassState[];

export function isIn(scene: Scene, monster: Monster, state: HourglassState): boolean {
  return clickOf(scene, monster)[HOURGLASS_SLOTS[state]].hourglass === true;
}

/** The cabal that it takes part in just now. */
function cabalOf(scene: Scene, monster: Monster): string | undefined {
  return isAlive(monster) && !monster.insane && !isPossessed(monster)
    ? cardOf(scene, monster).cabal
    : undefined;
}

/** Its cabal, itself included. */
export function fellowsOf(scene: Scene, monster: Monster): readonly Monster[] {
  const cabal = cabalOf(scene, monster);
  if (cabal === undefined) return NONE;
  return scene.state.monsters.filter(
    (other) => other.side === monster.side && cabalOf(scene, other) === cabal,
  );
}

/** The powers that it has just now, banned ones included. */
export function powersOf(scene: Scene, monster: Monster): readonly MonsterPowerId[] {
  if (!isAlive(monster)) return NONE;
  let { powers } = showingOf(scene, monster);
  for (const fellow of fellowsOf(scene, monster)) {
    for (const power of cardOf(scene, fellow).printed["cabal-powers"])
      if (!powers.includes(power)) powers = [...powers, power];
  }
  return powers;
}
