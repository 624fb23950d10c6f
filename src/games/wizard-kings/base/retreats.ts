import type { Link } from "../../../boards/hex/grid.ts";
import { must } from "../../../engine/errors.ts";
import type { OptionDisplay, Procedure, QuestionSpec } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { blocksIn, eliminate, kindOf, labelOf, realmOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { battleOf, isFighter, noteLoss, sideOf, tagOf } from "../model/fighters.ts";
import { hexName, placeName, survey, terrainAt } from "../model/land.ts";
import type { Block, Fighter, War } from "../model/state.ts";
import { cross, NO_TRAFFIC, roomOver, whyNotOver } from "./hexsides.ts";
import { shiftsOf, whyNoRoom } from "./routes.ts";
import { combatRule } from "./sections.ts";
import { dismiss } from "./summoning.ts";

export const retreats = combatRule({
  id: "retreats",
  name: "Retreats",
  summary:
    "A block may use its combat turn to retreat to a friendly or empty hex next door, within stacking and hexside limits, which renew each round. It may not cross a hexside that the enemy entered by; if both sides used one, only the later may. A block that must retreat and has no route is eliminated. Its owner chooses who goes first.",
  rulings: [
    "Only the attack and what came after it close a hexside, not a move into the hex before it was attacked.",
    "Flyers are held to closed hexsides too.",
  ],
  unconfirmed: "Retreating to a friendly hex is confirmed. The rest is recalled, or our reading.",
});

/** A way out of the battle. A summoned block needs no link. */
export interface Retreat {
  block: Fighter;
  link: Link | null;
  /** The name of the hex that it leads to. */
  to: string | null;
  treasure: readonly Block[];
}

export const retreatsTo = openEvent<{
  tag: string;
  block: string;
  from: string;
  to: string;
  treasure: string[];
}>(
  "retreats",
  ({ block, to, treasure, rule }, tell) =>
    say`${block} ${tell.rule(rule, "retreats")} to ${tell.place(to)}${treasure.length > 0 ? `, taking ${listed(treasure)}` : ""}.`,
);

export const cannotRetreat = openEvent<{ block: string; eliminated: boolean }>(
  "cannot-retreat",
  ({ block, eliminated, rule }, tell) =>
    say`${block} has nowhere to ${tell.rule(rule, "retreat")}, and ${eliminated ? "is eliminated" : "stays"}.`,
);

function isClosed(war: War, { fight }: Fighter, { to }: Link): boolean {
  const battle = battleOf(war);
  return battle.entries.some(({ from, seat }) => from === to && sideOf(battle, seat) !== fight.side);
}

export function retreatsOf(war: War, block: Fighter, around = survey(war, block.owner)): Retreat[] {
  if (block.fight.origin === "summoned") return [{ block, link: null, to: null, treasure: [] }];
  const hoard = blocksIn(war, block.hex).filter(
    (other) => other.owner === block.owner && kindOf(war, other).isTreasure,
  );
  const ways: Retreat[] = [];
  for (const link of shiftsOf(war, block, around)) {
    if (isClosed(war, block, link)) continue;
    const to = hexName(war, link.to);
    const treasure = hoard.filter((chest) => roomOver(war, NO_TRAFFIC, kindOf(war, chest), link.side) > 0);
    ways.push({ block, link, to, treasure: [] });
    if (treasure.length > 0) ways.push({ block, link, to, treasure });
  }
  return ways;
}

export function retreatKey({ to, treasure }: Retreat): string {
  return `${to ?? "pool"}${treasure.length > 0 ? "-with-treasure" : ""}`;
}

export function showRetreat(war: War, { block, link, to, treasure }: Retreat): OptionDisplay {
  const shown = { kind: "retreat", piece: tagOf(block) };
  if (!link || !to) return { ...shown, label: "Return to the pool" };
  const label = `Retreat to ${placeName(war, link.to)}${treasure.length > 0 ? " with the treasure" : ""}`;
  return { ...shown, label, place: to };
}

/** Why a block cannot retreat to each hex next door, by hex name. */
export function whyNoRetreat(war: War, block: Fighter): Record<string, string> {
  const around = survey(war, block.owner);
  const open = retreatsOf(war, block, around);
  const kind = kindOf(war, block);
  const traffic = realmOf(war, block.owner);
  const reasonFor = (link: Link): string => {
    if (kind.isFort) return "Forts never retreat.";
    if (block.fight.origin === "summoned") return "A summoned block goes back to the pool.";
    if (isClosed(war, block, link)) return "The enemy came in over this hexside.";
    if (around.foreign[link.to]) return "Another army is there.";
    if (roomOver(war, traffic, kind, link.side) <= 0) return whyNotOver(war, traffic, kind, link.side);
    return whyNoRoom(war, kind, link.to);
  };
  const closed = war.content.board.grid
    .linksOf(block.hex)
    .filter(({ to }) => !open.some(({ link }) => link?.to === to));
  return Object.fromEntries(closed.map((link) => [hexName(war, link.to), reasonFor(link)]));
}

export function retreat(war: War, { block, link, treasure }: Retreat): void {
  if (!link) {
    dismiss(war, block);
    return;
  }
  const { ordered } = block.fight;
  retreatsTo.emit(war, ordered?.rule ?? retreats.id, block.owner, {
    tag: tagOf(block),
    block: labelOf(war, block),
    from: hexName(war, link.from),
    to: hexName(war, link.to),
    treasure: treasure.map((chest) => labelOf(war, chest)),
  });
  noteLoss(war, block, ordered ? "routs" : "retreats", block.steps);
  cross(war, realmOf(war, block.owner), kindOf(war, block), link.side);
  for (const leaver of [block, ...treasure]) Object.assign(leaver, { hex: link.to, fight: null });
}

const forcedRetreatSpec: QuestionSpec<War, Retreat, readonly Fighter[]> = {
  id: "forced-retreat",
  key: (way) => `${tagOf(way.block)}-to-${retreatKey(way)}`,
  text: (war, blocks) => `Retreat ${listed(blocks.map((block) => labelOf(war, block)))}`,
  detail: (_, blocks) =>
    blocks.some(({ fight }) => fight.ordered?.orElse === "eliminated")
      ? "Hexside limits apply, and a block left with no route is eliminated."
      : "Choose the route.",
  show: showRetreat,
  whyNot: (war, [first]) => (first ? whyNoRetreat(war, first) : {}),
};

export const forcedRetreat = question({ ...forcedRetreatSpec, inSight: true });
const forcedRetreatInSecret = question({ ...forcedRetreatSpec, secret: true });

/** Whether there is room next door can depend on which of a player's hidden blocks are forts or treasure. */
export function isRoomSecret(war: War, seat: Seat): boolean {
  const { board, chart } = war.content;
  return board.grid
    .linksOf(battleOf(war).hex)
    .some(
      ({ to }) =>
        blocksIn(war, to).filter(({ owner }) => owner === seat).length >= chart[terrainAt(war, to)].stack,
    );
}

export function underOrders({ state }: War): Fighter[] {
  return state.blocks.filter(isFighter).filter(({ fight }) => fight.ordered);
}

/** One retreat by a player whose blocks must go; or, when none of them can, their fate. */
export function* obeyOrders(war: War, ordered: readonly Fighter[]): Procedure {
  const seat = must(ordered[0], "block under orders").owner;
  const blocks = ordered.filter(({ owner }) => owner === seat);
  const around = survey(war, seat);
  const ways = blocks.flatMap((block) => retreatsOf(war, block, around));
  const fading = ways.find(({ link }) => !link);
  if (fading) retreat(war, fading);
  else if (ways.length > 0) {
    retreat(
      war,
      yield* (isRoomSecret(war, seat) ? forcedRetreatInSecret : forcedRetreat).ask(seat, ways, blocks),
    );
  } else for (const block of blocks) trap(war, block);
}

function trap(war: War, block: Fighter): void {
  const { rule, orElse } = must(block.fight.ordered, "order");
  const eliminated = orElse === "eliminated";
  cannotRetreat.emit(war, rule, block.owner, { block: labelOf(war, block), eliminated });
  block.fight.ordered = null;
  if (!eliminated) return;
  noteLoss(war, block, "routs", block.steps);
  eliminate(war, block);
}
