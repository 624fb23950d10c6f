import type { Hex } from "../../../boards/hex/grid.ts";
import { Misreading } from "../../../engine/content/problems.ts";
import type { Setup } from "../../../engine/contract/game.ts";
import { matchName, unknownName } from "../../../engine/names.ts";
import type { Seat } from "../../../engine/table.ts";
import { type Army, type ArmyData, armyFrom, type Kind, kindIn } from "./army.ts";
import { type Board, joinMaps, type Placement } from "./board.ts";
import { hexNamed } from "./map.ts";
import { type HexTerrain, isWater, type TerrainChart } from "./terrain.ts";

const GOAL_PER_MAP = 7.5;

export interface SeatData {
  force: ArmyData;
  /** To spend at set-up. */
  gold: number;
  /** Blocks that it has for nothing, by hex: `C4: Great castle(3), Haven(1)`. */
  blocks: Record<string, string>;
  /** Hexes that a rule knows by name, by that rule's id. */
  marks: Record<string, string>;
}

export interface Scenario extends Setup {
  /** Rows of maps, from the top. */
  maps: Placement[][];
  terrain: TerrainChart;
  /** The last turn. */
  turns: number;
  /** The GP of cities that win at once, if not the usual figure; 0 for none. */
  goal?: number;
  /** More GP at set-up for a player who has more neighbours than most players have. */
  "border-gold"?: number;
  seats: SeatData[];
}

/** A block as a scenario or a case writes it: "Hero(3) with Sword". */
export interface WrittenBlock {
  kind: Kind;
  steps: number;
  hex: Hex;
  artifact: string | null;
}

export interface Player {
  army: Army;
  gold: number;
  given: WrittenBlock[];
  marks: Record<string, Hex>;
}

/** A scenario in the form that is quickest to play from. */
export interface Content {
  board: Board;
  chart: TerrainChart;
  players: readonly Player[];
  seats: readonly Seat[];
  turns: number;
  goal: number | null;
}

export function prepare(scenario: Scenario): Content {
  const maps = mapsInPlay(scenario);
  const board = joinMaps(maps);
  const names = scenario.seats.map(({ force }) => force.name);
  const hemmedIn = hemmedInSeats(maps, names.length);
  const players = scenario.seats.map(({ force, gold, blocks, marks }, seat): Player => {
    const twins = names.filter((name) => name === force.name).length;
    const army = { ...armyFrom(force), ...(twins > 1 && { name: `${force.name} ${seat + 1}` }) };
    const marked = Object.entries(marks).map(([rule, name]) => [
      rule,
      hexNamed(board.grid, name, ["seats", seat, "marks", rule]),
    ]);
    const purse = gold + (hemmedIn.includes(seat) ? (scenario["border-gold"] ?? 0) : 0);
    return {
      army,
      gold: purse,
      given: readBlocks(board, army, blocks, seat),
      marks: Object.fromEntries(marked),
    };
  });
  const usualGoal = players.length === 2 ? Math.ceil(GOAL_PER_MAP * maps.flat().length) : 0;
  return {
    board,
    chart: scenario.terrain,
    players,
    seats: players.map((_, seat) => seat),
    turns: scenario.turns,
    goal: (scenario.goal ?? usualGoal) || null,
  };
}

/**
 * With fewer than all its players, a scenario loses the last columns of maps if they were all for the absent. Any
 * other map of theirs loses its cities, which would be a gift to whoever sat next door.
 */
function mapsInPlay({ maps, seats, "fewest-seats": fewest }: Scenario): Placement[][] {
  const isVacant = (column: number): boolean => {
    const homes = maps.flatMap((row) => row[column]?.home ?? []);
    return homes.length > 0 && homes.every((home) => home >= seats.length);
  };
  let columns = Math.max(...maps.map((row) => row.length));
  while (fewest !== undefined && columns > 1 && isVacant(columns - 1)) columns--;
  const deserted = (placement: Placement): Placement =>
    (placement.home ?? 0) < seats.length
      ? placement
      : { ...placement, map: { ...placement.map, cities: [] } };
  return maps.map((row) => row.slice(0, columns).map(deserted));
}

function hemmedInSeats(maps: Placement[][], players: number): Seat[] {
  const counts = Array.from({ length: players }, (_, seat) => neighboursOf(maps, seat, players));
  const median = [...counts].sort((a, b) => a - b)[Math.floor(players / 2)] ?? 0;
  return counts.flatMap((count, seat) => (count > median ? seat : []));
}

/** How many other players have a home map beside, above or below one of this seat's. */
function neighboursOf(maps: Placement[][], seat: Seat, players: number): number {
  const around = (down: number, across: number): Array<Placement | undefined> => [
    maps[down - 1]?.[across],
    maps[down + 1]?.[across],
    maps[down]?.[across - 1],
    maps[down]?.[across + 1],
  ];
  const homes = maps
    .flatMap((row, down) => row.flatMap(({ home }, across) => (home === seat ? around(down, across) : [])))
    .flatMap((placement) => placement?.home ?? []);
  return new Set(homes.filter((home) => home !== seat && home < players)).size;
}

function readBlocks(board: Board, army: Army, written: Record<string, string>, seat: Seat): WrittenBlock[] {
  const blocks: WrittenBlock[] = [];
  for (const [name, list] of Object.entries(written)) {
    const path = ["seats", seat, "blocks", name];
    const hex = hexNamed(board.grid, name, path);
    const refuse = (message: string): never => {
      throw new Misreading(path, message);
    };
    for (const text of list.split(",").filter((each) => each.trim() !== "")) {
      const block = { ...readBlock(army, text.trim(), refuse), hex };
      const { kind } = block;
      blocks.push(block);
      if (isWater(board.terrain[hex] as HexTerrain) && kind.type !== "aquatic")
        refuse(`${kind.name} cannot stay at sea.`);
      if (blocks.filter((other) => other.kind === kind).length > kind.pool) {
        refuse(`The pool of ${army.name} has only ${kind.pool} of ${kind.name}.`);
      }
    }
  }
  return blocks;
}

function readBlock(army: Army, text: string, refuse: (message: string) => never): Omit<WrittenBlock, "hex"> {
  const [, name = "", count, borne] =
    /^([^(]+)\(\s*(\d+)\s*\)(?:\s*with\s+(.+))?$/i.exec(text) ??
    refuse(`Write a block with its steps, as in "Orc(3)", not "${text}".`);
  const among = (what: string, typed: string, things: ReadonlyArray<{ id: string }>): string => {
    const ids = things.map(({ id }) => id);
    return matchName(typed, ids) ?? refuse(unknownName(what, typed.trim(), ids));
  };
  const kind = kindIn(army, among("block", name, army.kinds));
  const steps = Number(count);
  if (steps < 1 || steps > kind.steps)
    refuse(`${kind.name} has from 1 to ${kind.steps} steps, not ${steps}.`);
  return { kind, steps, artifact: borne ? among("artifact", borne, army.artifacts) : null };
}
