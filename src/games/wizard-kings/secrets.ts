import { sum } from "../../engine/lists.ts";
import { pickOne, type Random } from "../../engine/random.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { Kind } from "./content/army.ts";
import type { Scenario } from "./content/scenario.ts";
import { isWater } from "./content/terrain.ts";
import { addBlock, armyOf, kindOf, leftInPool, realmOf } from "./model/blocks.ts";
import { takesRoom, terrainAt } from "./model/land.ts";
import type { Block, War } from "./model/state.ts";
import { canSee } from "./view.ts";

export function setupFor(scenario: Scenario, viewer: Viewer): Scenario {
  return {
    ...scenario,
    seats: scenario.seats.map((seat, at) => (at === viewer ? seat : { ...seat, blocks: {} })),
  };
}

/**
 * Replaces every block that `seat` cannot see with a plausible one in the same place. Nothing needs pinning,
 * since a step that shows a block ends there.
 */
export function redraw(war: War, seat: Seat, random: Random): void {
  const { state } = war;
  const hidden = state.blocks.filter((block) => !canSee(state, block, seat)).sort(byWhatShows);
  state.blocks = state.blocks.filter((block) => !hidden.includes(block));
  for (const block of state.blocks) if (block.owner !== seat) block.id = block.fight?.tag ?? block.id;
  const pools: Pool[] = [];
  for (const block of hidden) {
    const { owner, hex, moved, cameFrom, remembered, fight } = block;
    const pool = pools[owner] ?? poolOf(war, owner);
    pools[owner] = pool;
    const kind = remembered ? kindOf(war, block) : plausibleKind(war, block, pool, random);
    pool.set(kind, (pool.get(kind) ?? 0) - 1);
    const steps = Math.max(random(kind.steps), random(kind.steps)) + 1;
    Object.assign(addBlock(state, owner, kind, steps, hex), { moved, cameFrom, remembered, fight });
  }
  // Hexsides used in retreat were used in plain sight.
  const isFighting = state.blocks.some(({ fight }) => fight);
  for (const other of war.content.seats) {
    if (other !== seat)
      Object.assign(realmOf(war, other), { bridges: [], ...(!isFighting && { crossed: {} }) });
  }
}

/** How many of each kind a player has left. */
type Pool = Map<Kind, number>;

function poolOf(war: War, seat: Seat): Pool {
  return new Map(armyOf(war, seat).kinds.map((kind) => [kind, leftInPool(war, seat, kind)]));
}

/** Forts that have been seen come first, to be sure of their place in the pool. */
function byWhatShows(a: Block, b: Block): number {
  return (
    Number(b.remembered) - Number(a.remembered) ||
    a.owner - b.owner ||
    a.hex - b.hex ||
    (a.remembered ? a.kind.localeCompare(b.kind, "en") : 0) ||
    Number(b.moved) - Number(a.moved) ||
    (b.cameFrom ?? -1) - (a.cameFrom ?? -1)
  );
}

function plausibleKind(war: War, block: Block, pool: Pool, random: Random): Kind {
  const { owner, hex } = block;
  const terrain = terrainAt(war, hex);
  const company = war.state.blocks
    .filter((other) => other.owner === owner && other.hex === hex)
    .map((other) => kindOf(war, other));
  const isFull = company.filter(takesRoom).length >= war.content.chart[terrain].stack;
  const hasMoved = block.moved || block.cameFrom !== null || block.fight !== null;
  const mayBeFort =
    !hasMoved && war.content.board.cityAt[hex] !== undefined && !company.some(({ isFort }) => isFort);
  const mayBeTreasure = isFull && block.cameFrom === null && block.fight === null;

  const { kinds } = armyOf(war, owner);
  const fitting = kinds.filter((kind) => {
    if (isWater(terrain) !== (kind.type === "aquatic")) return false;
    if (kind.isFort) return mayBeFort;
    return kind.isTreasure ? mayBeTreasure : !isFull;
  });
  // Cheap blocks are commoner than dear ones. A pool that has run dry still yields a guess.
  const weights = fitting.map(
    (kind) => Math.max(0, pool.get(kind) ?? 0) * (kind.role === "troop" && kind.cost < 5 ? 3 : 1),
  );
  if (sum(weights) === 0)
    return pickOne(random, [fitting, kinds.filter(takesRoom)].find((choices) => choices.length > 0) ?? kinds);
  let drawn = random(sum(weights));
  let at = 0;
  while (drawn >= (weights[at] as number)) drawn -= weights[at++] as number;
  return fitting[at] as Kind;
}
