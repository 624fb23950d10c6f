import { must } from "../../../engine/errors.ts";
import type { Seat } from "../../../engine/table.ts";
import { freeName, kindOf } from "./blocks.ts";
import type { Battle, Block, Contest, Fight, Fighter, Losses, Side, War } from "./state.ts";

export function battleOf({ state }: War): Battle {
  return must(state.battle, "battle");
}

export function opposing(side: Side): Side {
  return side === "attack" ? "defence" : "attack";
}

export function sideOf({ parties }: Pick<Contest, "parties">, seat: Seat): Side | undefined {
  return parties.find((party) => party.seat === seat)?.side;
}

export function noteEntry(contest: Contest, from: number, seat: Seat): void {
  contest.entries = [...contest.entries.filter((entry) => entry.from !== from), { from, seat }];
}

export function isFighter(block: Block): block is Fighter {
  return block.fight !== null;
}

/** The blocks that keep a side in the battle: reserves too, but not treasure. */
export function troopsOf(war: War, side: Side): Fighter[] {
  return war.state.blocks.filter(
    (block): block is Fighter => block.fight?.side === side && !kindOf(war, block).isTreasure,
  );
}

/** The blocks that take turns and hits. */
export function frontLine(war: War, side: Side): Fighter[] {
  return troopsOf(war, side).filter(({ fight }) => !fight.reserve);
}

/** The first to arrive of a side's players who are still there. */
export function leaderOf(war: War, side: Side): Seat | undefined {
  const troops = troopsOf(war, side);
  return battleOf(war).parties.find(({ seat }) => troops.some(({ owner }) => owner === seat))?.seat;
}

export function tagOf({ fight }: Fighter): string {
  return must(fight.tag, "tag of a block that is shown");
}

export function enlist(block: Block, side: Side, origin: Fight["origin"]): Fighter {
  const fight: Fight = {
    tag: null,
    side,
    origin,
    reserve: false,
    acted: false,
    strengthened: false,
    ordered: null,
  };
  return Object.assign(block, { fight });
}

/**
 * Turns blocks face up, and gives them back in order. Their tags and their order in the state come from
 * their faces alone, so that neither says which block of an earlier battle each one is.
 */
export function turnFaceUp(war: War, fighters: readonly Fighter[]): Fighter[] {
  const { state } = war;
  const shown = [...fighters].sort(
    (a, b) =>
      a.owner - b.owner ||
      kindOf(war, a).timing - kindOf(war, b).timing ||
      compareText(a.kind, b.kind) ||
      b.steps - a.steps ||
      compareText(a.artifact ?? "", b.artifact ?? "") ||
      Number(a.fight.origin === "called") - Number(b.fight.origin === "called"),
  );
  state.blocks = state.blocks.filter((block) => !shown.includes(block as Fighter));
  for (const block of shown) {
    block.fight.tag = freeName(block.kind, (name) => state.blocks.some(({ fight }) => fight?.tag === name));
    block.remembered = kindOf(war, block).isFort;
    state.blocks.push(block);
  }
  return shown;
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Only steps that a side began the battle with can be lost from it. */
export function noteLoss(war: War, { fight }: Fighter, cause: keyof Losses, steps: number): void {
  if (fight.origin === "start") battleOf(war).losses[fight.side][cause] += steps;
}

/** The steps that a side began with, given its blocks that are still there. */
export function startingSteps(
  { hits, spells, retreats, routs }: Losses,
  troops: ReadonlyArray<{ steps: number; fight: Pick<Fight, "origin"> }>,
): number {
  const standing = troops.reduce(
    (steps, block) => steps + (block.fight.origin === "start" ? block.steps : 0),
    0,
  );
  return standing + hits + spells + retreats + routs;
}
