import * as z from "zod";
import { squareField } from "../../../boards/square/layout-file.ts";
import { checkedFor, type Problem } from "../../../engine/content/problems.ts";
import { oneOf, scenarioFields } from "../../../engine/content/schemas.ts";
import { borrowed, type Shelf, shelved } from "../../../engine/content/shelf.ts";
import type { MapSwap } from "../../../engine/contract/map-swap.ts";
import { victimFile } from "../../clix/monsters/monster-file.ts";
import { boardFor, isFloor } from "../layout/dungeon.ts";
import { chestFile, TUMBLER_POSITIONS } from "./chest-file.ts";
import { type DungeonFile, dungeonFile, dungeonFrom, squareOf } from "./dungeon-file.ts";
import { forceFile, monsterField, poolProblems, teamProblems, USUAL_POINTS } from "./force-file.ts";
import { COLOURS, tablesFile } from "./tables-file.ts";

export const FURNITURE = ["wooden-door", "iron-door", "hindering", "water", "artifact"] as const;
export type Furniture = (typeof FURNITURE)[number];

const count = z.int().min(0).max(100).default(0);

const furniture = z
  .strictObject({ "wooden-door": count, "iron-door": count, hindering: count, water: count, artifact: count })
  .prefault({});

function listOf<T>(item: z.ZodType<T>): z.ZodDefault<z.ZodArray<z.ZodType<T>>> {
  return z.array(item).max(100).default([]);
}

const chestPlace = z.strictObject({
  at: squareField,
  /** Where its treasure tumbler stands. Left out, it is spun blind. */
  treasure: z.int().min(1).max(TUMBLER_POSITIONS).optional(),
});

/** All of a scenario but its seats. */
export function scenarioSettings(shelf: Shelf) {
  return z.strictObject({
    ...scenarioFields,
    points: z.int().min(1).max(10_000).default(USUAL_POINTS),
    /** After this many, whoever is still inside is lost. */
    rounds: z.int().min(1).max(1000).default(30),
    first: z.int().min(0).optional(),
    /** With none, tiles are laid. */
    dungeon: shelved(shelf, "dungeons", "dungeon", dungeonFile).optional(),
    /** Who lays the tiles, and places whatever the scenario does not. */
    "set-up": oneOf("way to set up", ["players", "generated"]).default("players"),
    /** For a generated set-up. Left out, it is rolled. */
    seed: z.int().min(0).optional(),
    /** How many tiles a generated dungeon has, or a lone player lays. */
    tiles: z.int().min(6).max(40).default(11),
    tables: shelved(shelf, "tables", "set of tables", tablesFile).prefault("standard"),
    /** Placed in this order. What is left over waits for the dungeon to grow. */
    "chest-pool": listOf(shelved(shelf, "chests", "chest", chestFile)),
    "token-pool": z.strictObject({ yellow: count, blue: count, red: count }).optional(),
    "victim-pool": listOf(shelved(shelf, borrowed("horrorclix", "victims"), "victim", victimFile)),
    "minion-pool": listOf(monsterField(shelf, "minions")),
    /** Agreed pieces, which go down before play. */
    furniture,
    /** Pieces kept aside for the dungeon to grow with. */
    spares: furniture,
    chests: z.array(chestPlace).max(100).optional(),
    tokens: z
      .array(z.strictObject({ at: squareField, colour: oneOf("colour", COLOURS).optional() }))
      .max(100)
      .optional(),
    victims: listOf(z.strictObject({ at: squareField, "face-up": z.boolean().default(false) })),
    artifacts: listOf(squareField),
  });
}

export const seatFields = z.strictObject({
  plays: oneOf("part", ["heroes", "monsters"]).default("heroes"),
  entrance: squareField.optional(),
  exit: squareField.optional(),
});

export interface Scenario extends z.output<ReturnType<typeof scenarioSettings>> {
  seats: Array<z.output<typeof seatFields> & { force: z.output<ReturnType<typeof forceFile>> }>;
}

export function scenarioFile(shelf: Shelf): z.ZodType<Scenario> {
  const seat = seatFields.extend({ force: shelved(shelf, "forces", "force", forceFile(shelf)) });
  return scenarioSettings(shelf)
    .extend({ seats: z.array(seat).min(1).max(5) })
    .transform(checkedFor((scenario) => [...seatProblems(scenario), ...placeProblems(scenario)]));
}

export function seatProblems({ seats, points, first, dungeon }: Scenario): Problem[] {
  const teams = seats.filter(({ plays }) => plays === "heroes");
  const problems = seats.flatMap(({ force, plays }, seat) => {
    const isTeam = plays === "heroes";
    const messages = [
      ...(isTeam ? teamProblems(force, points) : []),
      ...poolProblems(force, isTeam ? force.heroes.length : 0),
    ];
    return messages.map((message): Problem => ({ path: ["seats", seat, "force"], message }));
  });
  if (teams.length === 0) problems.push({ path: ["seats"], message: "At least one seat must play Heroes." });
  if (seats.length - teams.length > 1)
    problems.push({ path: ["seats"], message: "Only one seat can play the monsters." });
  if (first !== undefined && seats[first]?.plays !== "heroes") {
    problems.push({ path: ["first"], message: "The first player must be a seat that plays Heroes." });
  }
  if (dungeon && dungeon.entrances.length < teams.length) {
    problems.push({ path: ["dungeon"], message: `${dungeon.name} needs an entrance for each team.` });
  }
  return problems;
}

export function placeProblems(scenario: Scenario): Problem[] {
  const { dungeon, chests = [], tokens = [], victims, artifacts, seats } = scenario;
  const pieces = Object.entries({ chests, tokens, victims, artifacts }).flatMap(([field, list]) =>
    list.map((piece, at) => ({ path: [field, at], name: typeof piece === "string" ? piece : piece.at })),
  );
  const ways = seats.flatMap((seat, at) =>
    (["entrance", "exit"] as const).flatMap((field) =>
      seat[field] ? { path: ["seats", at, field], name: seat[field] } : [],
    ),
  );
  const board = dungeon && boardFor(dungeonFrom(dungeon));
  const problems = [...pieces, ...ways].flatMap(({ path, name }): Problem[] => {
    if (!board) return [{ path, message: "Only a scenario with a dungeon can name squares." }];
    if (!isFloor(board, squareOf(name))) return [{ path, message: `${name} is not floor.` }];
    const holder = pieces.find((piece) => piece.name === name);
    return holder && holder.path !== path ? [{ path, message: `${name} is taken.` }] : [];
  });
  if (chests.length > scenario["chest-pool"].length) {
    problems.push({ path: ["chests"], message: "There are more chests than the chest-pool holds." });
  }
  if (victims.length > scenario["victim-pool"].length) {
    problems.push({ path: ["victims"], message: "There are more victims than the victim-pool holds." });
  }
  return problems;
}

export const mapSwap: MapSwap<DungeonFile> = {
  kind: "dungeons",
  changes: ({ seats }, dungeon) => ({
    dungeon,
    ...{ chests: undefined, tokens: undefined, victims: undefined, artifacts: undefined },
    seats: seats.map(({ force, plays }) => ({ force, plays })),
  }),
};
