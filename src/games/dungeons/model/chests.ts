import type { Seat } from "../../../engine/table.ts";
import type { Loot, Trap } from "../files/chest-file.ts";
import { ABILITIES } from "../terms/abilities.ts";
import { heroesOf, isHero, isInside } from "./figures.ts";
import { areAdjacent } from "./map.ts";
import type { Chest, Figure, Scene } from "./state.ts";

const CHESTS_PER_HERO = 2;

export function isBesideChest(scene: Scene, figure: Figure): boolean {
  for (const { at } of scene.state.chests) if (areAdjacent(scene, figure.at, at)) return true;
  return false;
}

export function chestsBeside(scene: Scene, figure: Figure, trap: Chest["trap"]): Chest[] {
  return scene.state.chests.filter((chest) => areAdjacent(scene, figure.at, chest.at) && chest.trap === trap);
}

/** The trap that its tumbler shows. */
export function trapOn(
  { content }: Scene,
  { card, tumbler }: Pick<Chest, "card" | "tumbler">,
): Trap | undefined {
  const trap = content.chests[card]?.traps[tumbler - 1];
  return trap === "blank" ? undefined : trap;
}

export function hasRoomForChest(scene: Scene, seat: Seat): boolean {
  return (
    (scene.state.teams[seat]?.chests ?? 0) < CHESTS_PER_HERO * heroesOf(scene, seat).filter(isInside).length
  );
}

export function mayLeave({ state }: Scene, seat: Seat): boolean {
  return (state.teams[seat]?.chests ?? 0) > 0 || state.chests.length === 0;
}

export function isAtOpenExit(scene: Scene, figure: Figure): boolean {
  return (
    scene.state.teams[figure.side]?.exit === figure.at &&
    isHero(scene, figure) &&
    mayLeave(scene, figure.side)
  );
}

/** What an item does, in words: "+1 attack", "Sweep". */
export function boonsOf({ speed, attack, defense, abilities }: Omit<Loot, "gold">): string[] {
  const bonuses = Object.entries({ speed, attack, defence: defense }).filter(([, bonus]) => bonus > 0);
  return [
    ...bonuses.map(([stat, bonus]) => `+${bonus} ${stat}`),
    ...abilities.map((id) => ABILITIES[id].name),
  ];
}
