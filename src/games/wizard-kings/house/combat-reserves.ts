import type { Hex } from "../../../boards/hex/grid.ts";
import { judge } from "../../../engine/judgement.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { openEvent } from "../model/events.ts";
import { battleOf, isFighter, leaderOf } from "../model/fighters.ts";
import { hexName, placeName } from "../model/land.ts";
import { battleOpens, blockJoins, sparedReserve } from "../model/points.ts";
import type { Fighter, War } from "../model/state.ts";
import { houseRule } from "./section.ts";

const ID = "combat-reserves";

interface Approach {
  from: Hex;
  name: string;
  blocks: number;
}

const mainHexside = question<War, Approach>({
  id: "main-hexside",
  inSight: true,
  key: ({ name }) => name,
  text: (war) => `Name your main attack on ${placeName(war, battleOf(war).hex)}`,
  detail: () => "Blocks that came another way wait in reserve until round 2.",
  show: (war, { from, name, blocks }) => ({
    label: `From ${placeName(war, from)}: ${counted(blocks, "block")}`,
    place: name,
    kind: "choice",
    rule: ID,
  }),
});

export const mainHexsideJudge = judge(
  mainHexside,
  () =>
    ({ blocks }) =>
      blocks,
);

const holdsBack = openEvent<{ blocks: number }>(
  "holds-reserves",
  ({ seat, blocks, rule }, tell) =>
    say`${tell.army(seat)} have ${counted(blocks, "block")} in ${tell.rule(rule, "reserve")} until the next round.`,
);

export const combatReserves = houseRule({
  id: ID,
  name: "Combat reserves",
  summary:
    "The attacker names one main hexside. Attackers who came over another, and defenders who arrived after the attack, are reserves until round 2; a summoned block is one until the next round. Reserves stay hidden and take no turns or hits, but keep their side in the battle.",
  rulings: [
    "Reserves come forward as the round ends, before any morale check. Until then no spell touches them.",
    "A block summoned from the pool is shown at once, since everyone knows what the spell brings.",
  ],
  unconfirmed: "This is the base game's optional rule as we recall it. What reserves may do is our reading.",
  hooks: () => [
    battleOpens.on("always", holdBackLatecomers),
    blockJoins.on("always", (war, { block }) => holdBack(war, isSpared(war, block) ? [] : [block])),
  ],
});

function isSpared(war: War, block: Fighter): boolean {
  return sparedReserve.first(war, { block }) === true;
}

function* holdBackLatecomers(war: War): Procedure {
  const arrivals = war.state.blocks
    .filter(isFighter)
    .filter((block) => block.cameFrom !== null && !isSpared(war, block));
  const attackers = arrivals.filter(({ fight }) => fight.side === "attack");
  const leader = leaderOf(war, "attack");
  const approaches = battleOf(war)
    .entries.map(({ from }) => from)
    .filter((from) => attackers.some(({ owner, cameFrom }) => owner === leader && cameFrom === from))
    .map((from) => ({
      from,
      name: hexName(war, from),
      blocks: attackers.filter(({ cameFrom }) => cameFrom === from).length,
    }));
  const main =
    leader !== undefined && approaches.length > 1
      ? yield* mainHexside.ask(leader, approaches, null)
      : approaches[0];
  holdBack(
    war,
    arrivals.filter(({ fight, cameFrom }) => fight.side === "defence" || cameFrom !== main?.from),
  );
}

function holdBack(war: War, blocks: readonly Fighter[]): void {
  for (const { fight } of blocks) fight.reserve = true;
  for (const { seat } of battleOf(war).parties) {
    const count = blocks.filter(({ owner }) => owner === seat).length;
    if (count > 0) holdsBack.emit(war, ID, seat, { blocks: count });
  }
}
