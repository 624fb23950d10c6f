import type { Hex } from "../../../boards/hex/grid.ts";
import type { Seat } from "../../../engine/table.ts";
import { type Army, type Artifact, type Kind, kindIn } from "../content/army.ts";
import type { Content, Player } from "../content/scenario.ts";
import type { Block, Realm, State, War } from "./state.ts";

type HasContent = { content: Content };
type OfKind = Pick<Block, "owner" | "kind">;

export function armyOf({ content }: HasContent, seat: Seat): Army {
  return (content.players[seat] as Player).army;
}

export function realmOf({ state }: War, seat: Seat): Realm {
  return state.realms[seat] as Realm;
}

export function seatsInPlay(war: War): Seat[] {
  return war.content.seats.filter((seat) => !realmOf(war, seat).out);
}

export function kindOf(war: HasContent, block: OfKind): Kind {
  return kindIn(armyOf(war, block.owner), block.kind);
}

export function artifactOf(war: HasContent, block: Pick<Block, "owner" | "artifact">): Artifact | undefined {
  return block.artifact === null
    ? undefined
    : armyOf(war, block.owner).artifacts.find(({ id }) => id === block.artifact);
}

/** "Orc(3)". */
export function labelOf(war: HasContent, block: OfKind & Pick<Block, "steps">): string {
  return `${kindOf(war, block).name}(${block.steps})`;
}

export function priceOf(war: War, block: Block): number {
  return block.steps * kindOf(war, block).cost;
}

export function blocksOf({ state }: War, seat: Seat): Block[] {
  return state.blocks.filter((block) => block.owner === seat);
}

export function blocksIn({ state }: War, hex: Hex): Block[] {
  return state.blocks.filter((block) => block.hex === hex);
}

export function leftInPool(war: War, seat: Seat, kind: Kind): number {
  let left = kind.pool;
  for (const block of war.state.blocks) if (block.owner === seat && block.kind === kind.id) left--;
  for (const fallen of realmOf(war, seat).fallen) if (fallen === kind.id) left--;
  return left;
}

/** "orc", or if that is taken "orc-2", and so on. */
export function freeName(kind: string, isTaken: (name: string) => boolean): string {
  let name = kind;
  for (let number = 2; isTaken(name); number++) name = `${kind}-${number}`;
  return name;
}

export function addBlock({ blocks }: State, owner: Seat, kind: Kind, steps: number, hex: Hex): Block {
  const block: Block = {
    id: freeName(kind.id, (name) => blocks.some((other) => other.owner === owner && other.id === name)),
    owner,
    kind: kind.id,
    steps,
    hex,
    artifact: null,
    moved: false,
    cameFrom: null,
    remembered: false,
    fight: null,
  };
  blocks.push(block);
  return block;
}

export function removeBlock({ blocks }: State, block: Block): void {
  blocks.splice(blocks.indexOf(block), 1);
}

/** Back to the pool, unless it is a hero. What it bore lies on the battlefield. */
export function eliminate(war: War, block: Block): void {
  removeBlock(war.state, block);
  if (kindOf(war, block).role === "hero") realmOf(war, block.owner).fallen.push(block.kind);
  if (block.fight && block.artifact) war.state.battle?.spoils.push(block.artifact);
}

/** As far as anyone but its owner can tell. */
export function mightMove(block: Block): boolean {
  return !block.moved && !block.remembered;
}
