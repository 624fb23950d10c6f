import * as z from "zod";
import { fitsGround } from "../../../boards/open/field.ts";
import { checkedFor, type Problem } from "../../../engine/content/problems.ts";
import { scenarioFields, wordOr } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import type { MapSwap } from "../../../engine/contract/map-swap.ts";
import { sum } from "../../../engine/lists.ts";
import { matchName, unknownName } from "../../../engine/names.ts";
import { counted } from "../../../engine/sentence.ts";
import { type Warband, warbandFile } from "../warbands/warband-file.ts";
import { fieldWith } from "./ground.ts";
import { pointField, type TableFile, tableFile } from "./table-file.ts";

const MOST_SEATS = 4;
const MOST_MODELS = 500;

export const scenarioSettings = z.strictObject({
  ...scenarioFields,
  /** After this many, the standings decide. */
  rounds: z.int().min(1).max(1000).default(12),
  /** The seat that goes first, if the order is not rolled for. */
  first: z
    .int()
    .min(0)
    .max(MOST_SEATS - 1)
    .optional(),
  /** Where each chest of gold lies. */
  gold: z.array(pointField).max(50).default([]),
  /** An army that holds this many chests as its turn begins wins at once. */
  "gold-to-win": z.int().min(1).max(50).optional(),
});

export interface Scenario extends z.output<typeof scenarioSettings> {
  /** "none" is for a battle fought with real bricks, of which only the attacks are resolved here. */
  table: TableFile | "none";
  seats: Array<{ force: Warband }>;
}

export function scenarioFile(shelf: Shelf): z.ZodType<Scenario> {
  const table = wordOr("none", shelved(shelf, "tables", "table", tableFile));
  const seat = z.strictObject({ force: shelved(shelf, "forces", "warband", warbandFile) });
  return scenarioSettings
    .extend({ table, seats: z.array(seat).min(2).max(MOST_SEATS) })
    .transform(checkedFor(scenarioProblems));
}

export function scenarioProblems(scenario: Scenario): Problem[] {
  const { table, seats, first = 0, gold, "gold-to-win": goal = 0 } = scenario;
  const problems: Problem[] = [];
  if (goal > gold.length) {
    const message = `Nobody could hold ${counted(goal, "chest")} of gold: the scenario has ${gold.length}.`;
    problems.push({ path: ["gold-to-win"], message });
  }
  if (first >= seats.length) problems.push({ path: ["first"], message: `There is no seat ${first}.` });
  if (sum(seats.flatMap(({ force }) => force.units.map(({ count }) => count))) > MOST_MODELS) {
    problems.push({ path: ["seats"], message: `A battle can have at most ${MOST_MODELS} models.` });
  }
  for (const [seat, { force }] of seats.entries()) {
    const names = force.units.map(({ name }) => name);
    for (const { rides } of force.units) {
      if (rides === undefined || matchName(rides, names)) continue;
      problems.push({ path: ["seats", seat, "force"], message: unknownName("mount", rides, names) });
    }
  }
  if (table === "none") return problems;
  if (table.zones.length > 0 && table.zones.length < seats.length) {
    problems.push({
      path: ["table"],
      message: `${table.name} has zones for only ${table.zones.length} seats.`,
    });
  }
  for (const [at, [x, y]] of gold.entries()) {
    if (fitsGround(fieldWith(table, []), { x, y }, 0.1)) continue;
    problems.push({ path: ["gold", at], message: `${x},${y} is not open ground on ${table.name}.` });
  }
  return problems;
}

export const mapSwap: MapSwap<TableFile> = {
  kind: "tables",
  changes: (_scenario, table) => ({ table, gold: undefined, "gold-to-win": undefined }),
};
