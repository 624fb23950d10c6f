import type { Hex } from "../../../boards/hex/grid.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Artifact, Kind } from "../content/army.ts";
import { isWater } from "../content/terrain.ts";
import {
  addBlock,
  armyOf,
  blocksIn,
  kindOf,
  labelOf,
  leftInPool,
  realmOf,
  removeBlock,
} from "../model/blocks.ts";
import { ownEvent } from "../model/events.ts";
import { hexName, portAt, takesRoom, terrainAt } from "../model/land.ts";
import { cannotRaise } from "../model/points.ts";
import type { Block, War } from "../model/state.ts";
import { canBear } from "./artifacts.ts";
import { goldRule } from "./sections.ts";

export const forts = goldRule({
  id: "forts",
  name: "Castles and havens",
  summary:
    "Forts fight like other blocks, but never move or retreat, and a hex may hold several. A castle is built only in a city. A haven may be built in any friendly land hex where GP lie, and lets blocks there add steps; new blocks still need a city.",
  unconfirmed: "The rules for castles are recalled. Those for havens are our reading.",
});

export const heroes = goldRule({
  id: "heroes",
  name: "Heroes",
  summary:
    "Each army has one hero, who is an ordinary block except that once eliminated it cannot be built again.",
  rulings: ["A living hero may add steps, and a hero not bought at set-up may be raised later."],
  unconfirmed: "This is our reading, and the hero's figures are stand-ins.",
});

/** `cost` is in GP, and below 0 for treasure that is cashed. */
export type Purchase = { cost: number } & (
  | { deal: "new"; kind: Kind; steps: number }
  | { deal: "add"; block: Block; steps: number }
  | { deal: "cash"; block: Block; steps: number }
  | { deal: "equip"; block: Block; artifact: Artifact }
);

/** A hex where a player may spend. */
export interface Site {
  seat: Seat;
  hex: Hex;
  /** The player's own blocks there. */
  blocks: readonly Block[];
  isSetUp: boolean;
  /** The GP that may be spent there: on a new block of this kind, or without one on anything else. */
  funds(kind?: Kind): number;
}

/** Why a new block of this kind cannot go here, at any price. */
export function whyNotRaise(war: War, { seat, hex, blocks }: Site, kind: Kind): string | undefined {
  const terrain = terrainAt(war, hex);
  if (isWater(terrain)) return "Nothing can be built on water.";
  if (!war.content.board.cityAt[hex] && kind.role !== "haven") return "New blocks need a city.";
  if (leftInPool(war, seat, kind) <= 0) {
    return realmOf(war, seat).fallen.includes(kind.id)
      ? "A fallen hero cannot be rebuilt."
      : "There are none left in your pool.";
  }
  if (kind.type === "aquatic" && !portAt(war, hex)) return "Aquatic blocks need a port.";
  if (takesRoom(kind) && blocks.length >= war.content.chart[terrain].stack) {
    const stacked = blocks.filter((block) => takesRoom(kindOf(war, block))).length;
    if (stacked >= war.content.chart[terrain].stack) return "The hex is full.";
  }
  return cannotRaise.first(war, { player: seat, kind, hex });
}

function mayAddSteps(war: War, { hex, blocks }: Site, kind: Kind): boolean {
  if (blocks.some((block) => kindOf(war, block).role === "haven")) return true;
  return kind.type === "aquatic"
    ? portAt(war, hex) !== undefined
    : war.content.board.cityAt[hex] !== undefined;
}

/** Made one at a time, so that asking whether there are any is cheap. */
export function* purchasesAt(war: War, site: Site): Generator<Purchase> {
  const army = armyOf(war, site.seat);
  const funds = site.funds();
  for (const block of site.blocks) {
    const kind = kindOf(war, block);
    const most = Math.min(kind.steps - block.steps, Math.floor(funds / kind.cost));
    if (most > 0 && mayAddSteps(war, site, kind)) {
      for (let steps = 1; steps <= most; steps++)
        yield { deal: "add", block, steps, cost: steps * kind.cost };
    }
    if (kind.isTreasure && !site.isSetUp) {
      for (let steps = 1; steps <= block.steps; steps++)
        yield { deal: "cash", block, steps, cost: -steps * kind.cost };
    }
    if (site.isSetUp && canBear(war, block)) {
      for (const artifact of army.artifacts)
        if (artifact.cost <= funds) yield { deal: "equip", block, artifact, cost: artifact.cost };
    }
  }
  for (const kind of army.kinds) {
    const most = Math.min(kind.steps, Math.floor(site.funds(kind) / kind.cost));
    if (most <= 0 || whyNotRaise(war, site, kind)) continue;
    for (let steps = 1; steps <= most; steps++) yield { deal: "new", kind, steps, cost: steps * kind.cost };
  }
}

export function ownBlocksIn(war: War, seat: Seat, hex: Hex): Block[] {
  return blocksIn(war, hex).filter(({ owner }) => owner === seat);
}

export function purchaseLabel(war: War, purchase: Purchase): string {
  if (purchase.deal === "new")
    return `Raise ${purchase.kind.name}(${purchase.steps}) for ${purchase.cost} GP`;
  const block = labelOf(war, purchase.block);
  if (purchase.deal === "equip") return `Give ${block} the ${purchase.artifact.name} for ${purchase.cost} GP`;
  if (purchase.deal === "add")
    return `Build ${block} up to ${purchase.block.steps + purchase.steps} for ${purchase.cost} GP`;
  return `Cash ${-purchase.cost} GP of ${block}`;
}

const buys = ownEvent<{ hex: string; what: string }>(
  "buys",
  ({ hex, what }, tell) => say`At ${tell.place(hex)} you ${what.charAt(0).toLowerCase()}${what.slice(1)}.`,
);

/** Whoever calls this takes the money. */
export function deliver(war: War, { seat, hex }: Site, purchase: Purchase, rule: string): void {
  buys.emit(war, rule, seat, { hex: hexName(war, hex), what: purchaseLabel(war, purchase) });
  if (purchase.deal === "new") addBlock(war.state, seat, purchase.kind, purchase.steps, hex);
  else if (purchase.deal === "equip") purchase.block.artifact = purchase.artifact.id;
  else if (purchase.deal === "add") purchase.block.steps += purchase.steps;
  else if (purchase.steps < purchase.block.steps) purchase.block.steps -= purchase.steps;
  else removeBlock(war.state, purchase.block);
}
