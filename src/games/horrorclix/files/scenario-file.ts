import * as z from "zod";
import { buildGrid, isOpenGround, squaresOn } from "../../../boards/square/grid.ts";
import { checkedFor, type Problem } from "../../../engine/content/problems.ts";
import { scenarioFields } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import type { MapSwap } from "../../../engine/contract/map-swap.ts";
import { sum } from "../../../engine/lists.ts";
import { repeatedName, slug, unknownName } from "../../../engine/names.ts";
import { type VictimFile, victimFile } from "../../clix/monsters/monster-file.ts";
import { armyProblems, type ForceFile, forceFile } from "./force-file.ts";
import { type MapFile, mapFile } from "./map-file.ts";
import { type TwistFile, twistFile } from "./twist-file.ts";

export const MOST_SEATS = 9;

export const scenarioSettings = z.strictObject({
  ...scenarioFields,
  /** The build total. */
  points: z.int().min(100).max(10_000).multipleOf(100, "A build total is in hundreds.").default(200),
  rounds: z.int().min(1).max(1000).default(25),
  /** How many objects each player may place. */
  "objects-each": z.int().min(0).max(20).default(2),
});

export interface Scenario extends z.output<typeof scenarioSettings> {
  /** The first player picks one. */
  maps: MapFile[];
  /** Shuffled, and dealt to the map's marked spaces. */
  victims: VictimFile[];
  /** The cards that crypts are built from. */
  twists: TwistFile[];
  seats: Array<{ force: ForceFile }>;
}

export function scenarioFile(shelf: Shelf): z.ZodType<Scenario> {
  const every = <T>(kind: string, noun: string, schema: z.ZodType<T>): z.ZodType<T[]> =>
    z
      .array(shelved(shelf, kind, noun, schema))
      .max(200)
      .prefault(() => [...shelf.ids(kind)]);
  const seat = z.strictObject({ force: shelved(shelf, "forces", "force", forceFile(shelf)) });
  const seats = `HorrorClix has 2 to ${MOST_SEATS} seats.`;
  return scenarioSettings
    .extend({
      maps: z
        .array(shelved(shelf, "maps", "map", mapFile))
        .min(1)
        .max(20),
      victims: every("victims", "victim", victimFile),
      twists: every("twists", "card", twistFile(shelf)),
      seats: z.array(seat).min(2, seats).max(MOST_SEATS, seats),
    })
    .transform(checkedFor(scenarioProblems));
}

function cryptProblems({ name, crypt }: ForceFile, twists: readonly TwistFile[]): string[] {
  const ids = twists.map((twist) => slug(twist.name));
  const subplots = crypt.filter((id) => twists[ids.indexOf(id)]?.kind === "subplot");
  return [
    ...crypt.filter((id) => !ids.includes(id)).map((id) => unknownName("card in this scenario", id, ids)),
    ...(subplots.length > 1 ? [`${name} has more than one subplot.`] : []),
  ];
}

export function scenarioProblems({ seats, points, twists, maps }: Scenario): Problem[] {
  const problems: Problem[] = seats.flatMap(({ force }, seat) =>
    [...armyProblems(force, points), ...cryptProblems(force, twists)].map((message) => ({
      path: ["seats", seat, "force"],
      message,
    })),
  );
  const twice = repeatedName(twists.map(({ name }) => name));
  if (twice) problems.push({ path: ["twists"], message: `Two cards are called ${twice}.` });
  const monsters = sum(seats.map(({ force }) => force.monsters.length));
  for (const [at, map] of maps.entries()) {
    const grid = buildGrid(map);
    const open = squaresOn(grid).filter((square) => isOpenGround(grid, square)).length;
    if (monsters + map.victims.length + map.tombstones.length + map.trees.length > open)
      problems.push({ path: ["maps", at], message: `The armies do not fit on ${map.name}.` });
  }
  return problems;
}

export const mapSwap: MapSwap<MapFile> = { kind: "maps", changes: (_scenario, map) => ({ maps: [map] }) };
