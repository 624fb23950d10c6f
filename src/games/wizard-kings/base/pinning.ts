import type { Hex, Link } from "../../../boards/hex/grid.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { armyOf, blocksIn, kindOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { noteEntry, sideOf } from "../model/fighters.ts";
import { hexName, placeName } from "../model/land.ts";
import { type Block, type Contest, SIDES, type Side, type War } from "../model/state.ts";
import { combatRule, movementRule } from "./sections.ts";

export const pinning = movementRule({
  id: "pinning",
  name: "Pinning",
  summary:
    "A defender who has yet to move must leave as many blocks in the hex as there are attackers, and chooses which. The others may go, but not over a hexside that the attackers used.",
  rulings: [
    "Forts count among the blocks left behind. Treasure does not, and is never pinned.",
    "Blocks that arrive to help do not free any that were pinned.",
  ],
  unconfirmed: "This rule is recalled, not confirmed.",
});

export const thirdArmies = combatRule({
  id: "third-armies",
  name: "Third armies",
  summary:
    "A third or later army to enter a battle joins the attack or the defence, and fires with that side. The side's first player decides its ties. If the side wins, the first to have arrived keeps the hex and the others must retreat.",
  rulings: [
    "The side is picked on entering the hex.",
    "Within a letter, allies act in their order of arrival. Spells that help friends can help allies.",
  ],
  unconfirmed: "Who decides ties, and who keeps the hex, are our reading.",
});

export function contestAt({ state }: War, hex: Hex): Contest | undefined {
  return state.contests.find((contest) => contest.hex === hex);
}

export function isPinned(war: War, block: Block): boolean {
  const contest = contestAt(war, block.hex);
  if (!contest || kindOf(war, block).isTreasure) return false;
  let spare = 0;
  for (const other of blocksIn(war, block.hex)) {
    if (other.owner !== block.owner) spare -= Number(sideOf(contest, other.owner) === "attack");
    else if (other.cameFrom === null && !kindOf(war, other).isTreasure) spare++;
  }
  return spare <= 0;
}

/** The hexes next to a block from which it has been attacked. */
export function attackedFrom(war: War, block: Block): Hex[] {
  const contest = contestAt(war, block.hex);
  if (!contest) return [];
  return blocksIn(war, block.hex).flatMap(({ owner, cameFrom }) =>
    cameFrom !== null && sideOf(contest, owner) === "attack" ? cameFrom : [],
  );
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

export const joinSide = question<War, Side, Contest>({
  id: "join-side",
  key: (side) => side,
  text: (war, { hex }) => `Choose your side in the battle for ${placeName(war, hex)}`,
  show(war, side, { parties }) {
    const allies = parties.filter((party) => party.side === side).map(({ seat }) => armyOf(war, seat).name);
    const verb = side === "attack" ? "Attack" : "Defend";
    return { label: allies.length > 0 ? `${verb} with ${listed(allies)}` : verb, rule: thirdArmies.id };
  },
});

const joinsSide = openEvent<{ hex: string; side: Side }>(
  "joins-side",
  ({ seat, hex, side, rule }, tell) =>
    say`${tell.army(seat)} ${tell.rule(rule, `join the ${side}`)} at ${tell.place(hex)}.`,
);

export function* pickSide(war: War, seat: Seat, contest: Contest): Procedure {
  const side = yield* joinSide.ask(seat, SIDES, contest);
  contest.parties.push({ seat, side });
  joinsSide.emit(war, thirdArmies.id, seat, { hex: hexName(war, contest.hex), side });
}
