import type { Hex, Link } from "../../../boards/hex/grid.ts";
import type { Seat } from "../../../engine/table.ts";
import { noteEntry, sideOf } from "../model/fighters.ts";
import type { Block, Contest, War } from "../model/state.ts";

export function contestAt({ state }: War, hex: Hex): Contest | undefined {
  return state.contests.find((contest) => contest.hex === hex);
}

/** Notes that a block has come over `link` into a hex where `rival` has blocks. */
export function engage(war: War, block: Block, { from, to }: Link, rival: Seat): void {
  const seat = block.owner;
  const parties: Contest["parties"] = [
    { seat: rival, side: "defence" },
    { seat, side: "attack" },
  ];
  const contest = contestAt(war, to) ?? { hex: to, parties, entries: [] };
  if (contest.entries.length === 0) war.state.contests.push(contest);
  if (!sideOf(contest, seat)) war.state.joining = { seat, hex: to };
  block.cameFrom = from;
  noteEntry(contest, from, seat);
}
