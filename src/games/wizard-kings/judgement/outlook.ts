import type { Hex, Link } from "../../../boards/hex/grid.ts";
import { distancesFrom } from "../../../boards/hex/reach.ts";
import type { Seat } from "../../../engine/table.ts";
import { blocksOf, kindOf, realmOf, seatsInPlay } from "../model/blocks.ts";
import { limitsOf, terrainAcross } from "../model/land.ts";
import type { Block, War } from "../model/state.ts";
import { marketsOf } from "./hoarding.ts";
import { mightOf, stepWorth, worthOf } from "./worth.ts";

/** What a hex that some rule has marked, and that the game may turn on, is worth beside a city's GP. */
const MARK = 5;
const USUAL_STEPS = 3;
const USUAL_BLOCK = 9;
/** A neighbour this far off can strike next turn, though seldom with everything. */
const STRIKE_RANGE = 2;
const STRIKE_SHARE = 0.6;
/** A rival with less than this share of the best rival's cities is no danger. */
const STRAGGLING = 0.75;

/** How the map looks to one player. The arrays are by hex. */
export interface Outlook {
  seat: Seat;
  /** The player's own might, and a guess at everyone else's. */
  own: number[];
  foe: number[];
  /** What holding the hex is worth, in GP a turn. */
  prize: number[];
  /** The might that could fall on it next turn. */
  threat(hex: Hex): number;
  /** Hexes on foot to the nearest prize that is not yet the player's. */
  march(hex: Hex): number;
  /** Hexes on foot to the nearest city of the player's that could spend gold. */
  haul(hex: Hex): number;
}

/** Hexes on foot to the nearest goal. Most judges never ask, so nothing is worked out until one does. */
function walkTo(war: War, goals: () => readonly Hex[]): (hex: Hex) => number {
  const isWalkable = ({ side }: Link): boolean => limitsOf(war, side, terrainAcross(war, side)).limit > 0;
  let distances: number[] | undefined;
  return (hex) => {
    distances ??= distancesFrom(war.content.board.grid, goals(), isWalkable);
    return distances[hex] as number;
  };
}

/** The cities of rivals who are well behind another. Fighting for them would hand the game to the leader. */
function stragglersCities(war: War, rivals: readonly Block[]): Hex[] {
  const totals = war.content.seats.map(() => 0);
  const held = war.content.board.cities.flatMap(({ hex, value }) => {
    const owner = rivals.find((block) => block.hex === hex)?.owner;
    if (owner === undefined) return [];
    (totals[owner] as number) += value;
    return { hex, owner };
  });
  const close = Math.max(...totals) * STRAGGLING;
  return held.filter(({ owner }) => (totals[owner] as number) < close).map(({ hex }) => hex);
}

export function outlookOf(war: War, seat: Seat): Outlook {
  const { grid, cityAt } = war.content.board;
  const own = grid.hexes.map(() => 0);
  const foe = grid.hexes.map(() => 0);
  const army = blocksOf(war, seat).filter((block) => worthOf(war, block) > 0);
  // Hidden blocks are taken to be like the player's own, which is steadier than any one redraw of them.
  const usual = (mightOf(war, army) + USUAL_BLOCK) / (army.length + 1);
  const guess = (block: Block): number => {
    if (block.fight?.tag) return worthOf(war, block);
    return block.remembered ? USUAL_STEPS * stepWorth(kindOf(war, block)) : usual;
  };
  const rivals = war.state.blocks.filter(({ owner }) => owner !== seat);
  for (const block of army) (own[block.hex] as number) += worthOf(war, block);
  for (const block of rivals) (foe[block.hex] as number) += guess(block);

  const marks = seatsInPlay(war).flatMap((each) =>
    Object.entries(realmOf(war, each).marks).flatMap(([rule, hex]) => (war.rules.isOn(rule) ? hex : [])),
  );
  const prize = grid.hexes.map((hex) => (cityAt[hex]?.value ?? 0) + (marks.includes(hex) ? MARK : 0));
  const isOurs = (hex: Hex): boolean => own[hex] !== 0 && foe[hex] === 0;
  const isWanted = (hex: Hex): boolean =>
    prize[hex] !== 0 && !isOurs(hex) && (war.state.phase !== "set-up" || cityAt[hex]?.home !== seat);
  const march = walkTo(war, () => {
    const spared = stragglersCities(war, rivals).filter((hex) => own[hex] === 0 && !marks.includes(hex));
    const wanted = grid.hexes.filter((hex) => isWanted(hex) && !spared.includes(hex));
    return wanted.length > 0 ? wanted : rivals.map(({ hex }) => hex);
  });
  const threats: number[] = [];

  return {
    seat,
    own,
    foe,
    prize,
    march: (hex) => Math.min(march(hex), grid.columns),
    haul: walkTo(war, () => marketsOf(war, seat)),
    threat(hex) {
      const isNear = (block: Block): boolean =>
        !block.remembered && grid.distance(block.hex, hex) <= STRIKE_RANGE;
      threats[hex] ??= rivals.filter(isNear).length * usual * STRIKE_SHARE;
      return threats[hex];
    },
  };
}

/**
 * What it is worth to have `might` in a hex: most for holding it at all, and the rest for holding it safely.
 */
export function holdingWorth(outlook: Outlook, hex: Hex, might: number): number {
  const prize = outlook.prize[hex] as number;
  if (prize === 0 || might <= 0.01) return 0;
  const danger = Math.max(outlook.threat(hex), outlook.foe[hex] as number);
  return prize * (10 + 6 * Math.min(1, might / Math.max(danger, 0.01)));
}

/** What one player gains by moving a block between hexes that it holds or could hold, fighting aside. */
export function shiftWorth(war: War, outlook: Outlook, block: Block, to: Hex): number {
  const worth = worthOf(war, block);
  const gainAt = (hex: Hex, others: number): number =>
    holdingWorth(outlook, hex, others + worth) - holdingWorth(outlook, hex, others);
  const left = gainAt(block.hex, (outlook.own[block.hex] as number) - worth);
  return gainAt(to, outlook.own[to] as number) - left;
}
