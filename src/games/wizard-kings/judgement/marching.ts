import type { Hex } from "../../../boards/hex/grid.ts";
import { type Judge, judge } from "../../../engine/judgement.ts";
import type { Seat } from "../../../engine/table.ts";
import { DONE } from "../base/done.ts";
import { type Destination, moveBlock, moveStep, moveTo } from "../base/move-questions.ts";
import type { Bridging } from "../base/move-spells.ts";
import { destinationsOf } from "../base/movement.ts";
import { regroupBlock, regroupTo } from "../base/regroup.ts";
import { travellerOf } from "../base/routes.ts";
import { joinSide } from "../base/third-armies.ts";
import { blocksIn, blocksOf, kindOf, realmOf } from "../model/blocks.ts";
import { sideOf } from "../model/fighters.ts";
import { survey, terrainAt } from "../model/land.ts";
import type { Block, War } from "../model/state.ts";
import { holdingWorth, type Outlook, outlookOf, shiftWorth } from "./outlook.ts";
import { stepWorth, worthOf } from "./worth.ts";

/** An even attack is worth trying, since it can be broken off. Few blocks die, so chasing them seldom pays. */
const ODDS_WANTED = { goal: 1, bystander: 6, relief: 0.8 };
const OVERKILL = 3;
const BLOCKS_PER_SIDE = 2;
const NEVER = -1000;

interface Campaign {
  outlook: Outlook;
  options: Map<Block, Destination[]>;
  /** The might that could still be sent into an enemy's hex. */
  support(hex: Hex): number;
}

function campaignOf(war: War, seat: Seat): Campaign {
  const outlook = outlookOf(war, seat);
  const around = survey(war, seat);
  const free = blocksOf(war, seat)
    .filter((block) => !block.moved && !kindOf(war, block).isFort)
    .sort((a, b) => worthOf(war, b) - worthOf(war, a));
  const options = new Map(
    free.map((block) => [block, destinationsOf(war, block, travellerOf(war, block, around))]),
  );
  const supports = new Map<Hex, number>();

  function muster(target: Hex): number {
    const left = [...outlook.own];
    const sides: number[] = [];
    let might = 0;
    for (const [block, destinations] of options) {
      const worth = worthOf(war, block);
      const isLastGuard = outlook.prize[block.hex] !== 0 && (left[block.hex] as number) - worth < 0.01;
      const hasRoom = (side: number): boolean =>
        sides.filter((used) => used === side).length < BLOCKS_PER_SIDE;
      const way = destinations.find(
        (each) => each.by === "land" && each.route.link.to === target && hasRoom(each.route.link.side),
      );
      const isFull =
        sides.length + (around.stacked[target] as number) >= war.content.chart[terrainAt(war, target)].stack;
      if (way?.by !== "land" || isLastGuard || isFull) continue;
      sides.push(way.route.link.side);
      (left[block.hex] as number) -= worth;
      might += worth;
    }
    supports.set(target, might);
    return might;
  }

  return { outlook, options, support: (hex) => supports.get(hex) ?? muster(hex) };
}

/** Treasure makes for a city that can spend it, and never stops unguarded within an enemy's reach. */
function rateHaul(outlook: Outlook, block: Block, to: Hex): number {
  if (outlook.own[to] === 0 && outlook.threat(to) > 0) return NEVER;
  const [before, after] = [outlook.haul(block.hex), outlook.haul(to)];
  return after < before ? 1 / (1 + after) : NEVER;
}

/** A bridge is worth the best move that it opens to a friend, if that beats whatever the friend could do. */
function rateBridge(war: War, campaign: Campaign, wizard: Block, { spell, link }: Bridging): number {
  if (wizard.steps <= spell.level) return NEVER;
  const { crossed, bridges } = realmOf(war, wizard.owner);
  const traffic = { crossed, bridges: [...bridges, link.side] };
  const gains = [...campaign.options].flatMap(([block, destinations]) => {
    if (block.hex !== wizard.hex || kindOf(war, block).type === "flyer") return [];
    const best = (options: readonly Destination[]): number =>
      Math.max(0, ...options.flatMap((to) => (to.by === "spell" ? [] : rateMove(war, campaign, block, to))));
    const bridged = best(destinationsOf(war, block, { ...travellerOf(war, block), traffic }));
    return bridged - best(destinations) > spell.level * stepWorth(kindOf(war, wizard)) ? bridged : [];
  });
  return Math.max(NEVER, ...gains);
}

function rateMove(war: War, campaign: Campaign, block: Block, destination: Destination): number {
  if (destination.by === "spell") return rateBridge(war, campaign, block, destination);
  if (destination.by !== "land" && destination.by !== "sea") return NEVER;
  const { outlook, support } = campaign;
  const { to } = destination.route.link;
  if (kindOf(war, block).isTreasure) return rateHaul(outlook, block, to);
  const worth = worthOf(war, block);
  const [own, foe, prize] = [
    outlook.own[to] as number,
    outlook.foe[to] as number,
    outlook.prize[to] as number,
  ];
  if (foe === 0) {
    const progress = outlook.march(block.hex) - Math.max(1, outlook.march(to));
    const company = Math.min(own, 20) - Math.min((outlook.own[block.hex] as number) - worth, 20);
    return shiftWorth(war, outlook, block, to) + (progress * worth) / 10 + company / 100 - 0.1;
  }

  // Spells can scatter troops but never fell a fort, so against one a wizard follows and does not lead.
  const isFortified = blocksIn(war, to).some(({ owner, remembered }) => remembered && owner !== block.owner);
  if (isFortified && own === 0 && kindOf(war, block).firepower === 0) return NEVER;
  const here = outlook.own[block.hex] as number;
  const loss = holdingWorth(outlook, block.hex, here) - holdingWorth(outlook, block.hex, here - worth);
  const isDefending = blocksIn(war, to).some(
    ({ owner, cameFrom }) => owner === block.owner && cameFrom === null,
  );
  const odds = (own + Math.max(worth, support(to))) / foe;
  const isCommitted = own > 0 && !isDefending;
  const wanted = ODDS_WANTED[isDefending ? "relief" : outlook.march(to) === 0 ? "goal" : "bystander"];
  if (own > OVERKILL * foe || (!isCommitted && odds < wanted)) return NEVER;
  // Attacks already begun are finished first, strongest block first, by the shortest way.
  return 4 + 5 * prize + (own > 0 ? 6 : 0) + worth / 10 - destination.route.length / 100 - loss * 1.5;
}

export const MARCHING_JUDGES: readonly Judge[] = [
  judge(moveBlock, (war, _, seat) => {
    const campaign = campaignOf(war, seat);
    return (block) =>
      block === DONE
        ? 0
        : Math.max(...(campaign.options.get(block) ?? []).map((to) => rateMove(war, campaign, block, to)));
  }),
  judge(moveTo, (war, { block }, seat) => {
    const campaign = campaignOf(war, seat);
    return (destination) => rateMove(war, campaign, block, destination) - Number(destination.by === "plot");
  }),
  judge(moveStep, (war, { block }, seat) => {
    const outlook = outlookOf(war, seat);
    return (step) => (step === "stop" ? 0 : shiftWorth(war, outlook, block, step.route.link.to));
  }),
  // The first to arrive keeps the hex, so all there is to gain is to be with the larger side.
  judge(
    joinSide,
    (war, contest) => (side) =>
      blocksIn(war, contest.hex).filter(({ owner }) => sideOf(contest, owner) === side).length,
  ),
  judge(regroupBlock, (war, _, seat) => {
    const outlook = outlookOf(war, seat);
    return (option) =>
      option === DONE
        ? 0.5
        : Math.max(...option.links.map(({ to }) => shiftWorth(war, outlook, option.block, to)));
  }),
  judge(regroupTo, (war, block, seat) => {
    const outlook = outlookOf(war, seat);
    return ({ link }) => shiftWorth(war, outlook, block, link.to);
  }),
];
