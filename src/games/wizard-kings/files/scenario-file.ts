import * as z from "zod";
import { Misreading } from "../../../engine/content/problems.ts";
import { scenarioFields, shortText } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import type { MapSwap } from "../../../engine/contract/map-swap.ts";
import { garrisonCost, type Kind } from "../content/army.ts";
import { type MapData, readSheet } from "../content/map.ts";
import { prepare, type Scenario } from "../content/scenario.ts";
import { armyFile } from "./army-file.ts";
import { buildable, mapFile, terrainFile } from "./map-file.ts";

const MOST_SEATS = 7;
const MOST_MAPS = 16;

/** `marks` are the ids of the rules that a scenario may name a hex for. */
export function scenarioFile(shelf: Shelf, marks: readonly string[]): z.ZodType<Scenario> {
  const placement = z.strictObject({
    map: shelved(shelf, "maps", "map", mapFile),
    home: z.int().min(0).optional(),
    turned: z.boolean().default(false),
  });
  const seat = z.strictObject({
    force: shelved(shelf, "forces", "army", armyFile(shelf)),
    gold: z.int().min(0).max(500).default(50),
    blocks: z.record(shortText, z.string().max(1000)).default({}),
    marks: z
      .partialRecord(z.enum(marks), shortText)
      .transform((named) => named as Record<string, string>)
      .default({}),
  });
  return z
    .strictObject({
      ...scenarioFields,
      maps: z.array(z.array(placement).min(1).max(MOST_MAPS)).min(1).max(MOST_MAPS),
      terrain: shelved(shelf, "terrain", "terrain table", terrainFile).prefault("standard"),
      turns: z.int().min(1).max(100).default(10),
      goal: z.int().min(0).max(999).optional(),
      "border-gold": z.int().min(0).max(100).optional(),
      seats: z.array(seat).min(2).max(MOST_SEATS),
    })
    .check(buildable(checkScenario));
}

function checkScenario(scenario: Scenario): void {
  if (scenario.maps.flat().length > MOST_MAPS) {
    throw new Misreading(["maps"], `A scenario may have at most ${MOST_MAPS} maps.`);
  }
  const { players, board } = prepare(scenario);
  // Where a scenario is played with fewer than all its seats, the others' homes are left on the maps.
  const seats = scenario["fewest-seats"] ? MOST_SEATS : players.length;
  for (const [down, row] of scenario.maps.entries()) {
    const across = row.findIndex(({ home = 0 }) => home >= seats);
    if (across >= 0) {
      throw new Misreading(["maps", down, across, "home"], `Seats run from 0 to ${seats - 1}.`);
    }
  }
  for (const [seat, { army, gold, given }] of players.entries()) {
    const held = given.filter(({ kind }) => !kind.isTreasure).map(({ hex }) => hex);
    const empty = board.cities.filter(({ home, hex }) => home === seat && !held.includes(hex)).length;
    const left = (kind: Kind): number => kind.pool - given.filter((block) => block.kind === kind).length;
    if (garrisonCost(army, empty, left) > gold) {
      throw new Misreading(
        ["seats", seat, "gold"],
        `${gold} GP cannot put a block in each of ${empty} cities.`,
      );
    }
    const shared = given.find(({ hex }) =>
      players.slice(0, seat).some((rival) => rival.given.some((block) => block.hex === hex)),
    );
    const abroad = given.find(({ hex }) => (board.cityAt[hex]?.home ?? seat) !== seat);
    const taken = shared ?? abroad;
    if (taken) {
      throw new Misreading(
        ["seats", seat, "blocks"],
        `${board.grid.nameOf(taken.hex)} is another player's at the start.`,
      );
    }
  }
}

/** A map is one realm, so each seat gets a copy. Every second one is turned, if it can be, to make a pair fair. */
export const mapSwap: MapSwap<MapData> = {
  kind: "maps",
  changes({ seats }, map) {
    const canTurn = readSheet(map).grid.rows % 2 === 0;
    return {
      maps: [seats.map((_, home) => ({ map, home, turned: canTurn && home % 2 === 1 }))],
      goal: undefined,
      seats: seats.map(({ force, gold }) => ({ force, gold })),
    };
  },
};
