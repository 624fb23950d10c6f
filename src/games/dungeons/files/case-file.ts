import * as z from "zod";
import { squareField } from "../../../boards/square/layout-file.ts";
import { complainer } from "../../../engine/content/problems.ts";
import { oneOf, parseWithin, shortText } from "../../../engine/content/schemas.ts";
import type { Shelf } from "../../../engine/content/shelf.ts";
import { sketchedDial } from "../../clix/cases.ts";
import { monsterFields } from "../../clix/monsters/monster-file.ts";
import { boardFor, isFloor } from "../layout/dungeon.ts";
import { chestFile, lootFields, TUMBLER_POSITIONS } from "./chest-file.ts";
import { dungeonFrom, squareOf } from "./dungeon-file.ts";
import { figureFields } from "./figure-file.ts";
import { printedOf, type Recruit, recruitField } from "./force-file.ts";
import { placeProblems, type Scenario, scenarioSettings, seatFields, seatProblems } from "./scenario-file.ts";

const OPEN_CHAMBER = { terrain: Array<string>(8).fill(".".repeat(12)) };
const count = z.int().min(0).default(0);

const standing = z.object({
  /** Left out, the figure is a Spawn. */
  seat: z.int().min(0).max(3).optional(),
  /** Left out, a Hero is waiting to come in and a Spawn is in the pool. */
  at: squareField.optional(),
  status: oneOf("status", ["eliminated", "out"]).optional(),
  click: z.int().min(0).optional(),
  gold: count,
  victims: count,
  tokens: count,
  items: z.array(lootFields).default([]),
  conditions: z.array(shortText).default([]),
  minion: z.boolean().default(false),
});

/** A figure in a case is a figure's file in which anything may be left out, and its place on the table. */
const sketch = z.strictObject({
  ...Object.fromEntries(
    Object.keys({ ...figureFields.shape, ...monsterFields.shape }).map((field) => [
      field,
      z.unknown().optional(),
    ]),
  ),
  ...standing.shape,
  level: z.int().optional(),
  /** It is a HorrorClix monster, with the fields of one. */
  monster: z.boolean().default(false),
  flipped: z.boolean().default(false),
  /** In place of a dial: `clicks` clicks, all alike. */
  clicks: z.int().min(1).max(12).default(8),
  speed: z.unknown().default(8),
  attack: z.unknown().default(8),
  defense: z.unknown().default(15),
  damage: z.unknown().default(2),
});

export interface CaseFigure extends z.output<typeof standing> {
  recruit: Recruit;
}

function caseFigure(shelf: Shelf): z.ZodType<CaseFigure> {
  const recruit = recruitField(shelf);
  return sketch.transform((written, context) => {
    const { level, monster, flipped, clicks, speed, attack, defense, damage, ...rest } = written;
    const printed = Object.fromEntries(Object.entries(rest).filter(([field]) => !(field in standing.shape)));
    const file = {
      name: "Unnamed",
      points: 20,
      dial: sketchedDial(clicks, { speed, attack, defense, damage }),
      ...printed,
    };
    const kind = level === undefined ? "warrior" : "hero";
    const whole = monster ? { monster: file, flipped } : { figure: { kind, ...file }, level };
    return { ...standing.parse(rest), recruit: parseWithin(context, recruit, whole) };
  });
}

const DUD = { name: "Coins", gold: 100 };

/** Traps and treasures that are left out are blanks, and 100 gold. */
const caseChest = z
  .strictObject({
    at: squareField.optional(),
    trap: oneOf("state", ["hidden", "exposed", "safe"]).default("hidden"),
    tumbler: z
      .int()
      .min(0)
      .max(TUMBLER_POSITIONS - 1)
      .optional(),
    treasure: z.int().min(1).max(TUMBLER_POSITIONS).nullable().default(1),
    traps: z.array(z.unknown()).default([]),
    treasures: z.array(z.unknown()).default([]),
  })
  .transform(({ traps, treasures, ...rest }, context) => ({
    ...rest,
    file: parseWithin(context, chestFile, {
      name: "Chest",
      traps: Array.from(
        { length: Math.max(traps.length, TUMBLER_POSITIONS - 1) },
        (_, at) => traps[at] ?? "blank",
      ),
      treasures: Array.from(
        { length: Math.max(treasures.length, TUMBLER_POSITIONS) },
        (_, at) => treasures[at] ?? DUD,
      ),
    }),
  }));

const caseSeat = seatFields.extend({ chests: count, pool: count, potions: z.array(lootFields).default([]) });

const STARTS = ["heroes", "turn-start", "spawn", "spawn-start", "set-up"] as const;

export interface CaseFile {
  scenario: Scenario;
  figures: Record<string, CaseFigure>;
  chests: Array<z.output<typeof caseChest>>;
  seats: Array<z.output<typeof caseSeat>>;
  start: (typeof STARTS)[number];
  round: number;
  active: number;
  activations: number | undefined;
  extra: number;
  "open-doors": string[];
  /** Left out, every tile has been explored. */
  explored: string[] | undefined;
}

export function caseFile(shelf: Shelf): z.ZodType<CaseFile> {
  const settings = scenarioSettings(shelf);
  return settings
    .omit({ name: true, "chest-pool": true, "minion-pool": true, dungeon: true })
    .extend({
      dungeon: z.unknown().default(OPEN_CHAMBER),
      figures: z.record(shortText, caseFigure(shelf)),
      chests: z.record(shortText, caseChest).default({}),
      /** The usual table is one team against a monster seat. */
      seats: z
        .array(caseSeat)
        .min(1)
        .max(5)
        .prefault([{}, { plays: "monsters" }]),
      start: oneOf("start", STARTS).default("heroes"),
      round: z.int().min(1).default(2),
      active: z.int().min(0).optional(),
      activations: z.int().min(0).optional(),
      extra: count,
      "open-doors": z.array(shortText).default([]),
      explored: z.array(squareField).optional(),
    })
    .transform(({ figures: byName, chests: boxes, seats, dungeon, ...written }, context) => {
      const { start, round, active, activations, extra, explored, "open-doors": doors, ...rest } = written;
      const figures = Object.fromEntries(
        Object.entries(byName).map(([name, figure]) => [name, renamed(figure, name)]),
      );
      const all = Object.values(figures);
      const chests = Object.entries(boxes).map(([name, chest]) => ({
        ...chest,
        file: { ...chest.file, name },
      }));
      const placed = chests.filter(({ at }) => at);
      const isSetUp = start === "set-up";
      const scenario: Scenario = {
        ...rest,
        name: "A case",
        ...(dungeon !== null && { dungeon: parseWithin(context, settings.shape.dungeon, dungeon) }),
        "chest-pool": [...placed, ...chests.filter(({ at }) => !at)].map(({ file }) => file),
        "minion-pool": all.flatMap(({ minion, recruit }) =>
          minion && "monster" in recruit ? recruit.monster : [],
        ),
        ...((placed.length > 0 || !isSetUp) && {
          chests: placed.map(({ at = "", treasure }) => ({ at, ...(treasure && { treasure }) })),
        }),
        seats: seats.map(({ plays, entrance, exit }, seat) => ({
          ...{ plays, entrance, exit },
          force: {
            name: `Seat ${seat}`,
            summary: "",
            veterans: false,
            heroes: all
              .filter((figure) => figure.seat === seat && !figure.minion)
              .map(({ recruit }) => recruit),
            spawn: all
              .filter((figure) => figure.seat === undefined && !figure.minion && (seat === 0 || isSetUp))
              .map(({ recruit }) => recruit),
          },
        })),
      };
      if (context.issues.length > 0) return z.NEVER;
      for (const { message } of [...(isSetUp ? seatProblems(scenario) : []), ...placeProblems(scenario)])
        context.addIssue(message);
      checkSquares(scenario, figures, context);
      const keeper = start.startsWith("spawn") ? seats.findIndex(({ plays }) => plays === "monsters") : 0;
      return {
        scenario,
        figures,
        chests: placed,
        seats,
        start,
        round,
        active: active ?? Math.max(0, keeper),
        activations,
        extra,
        explored,
        "open-doors": doors,
      };
    });
}

function renamed(figure: CaseFigure, name: string): CaseFigure {
  const { recruit } = figure;
  const named =
    "figure" in recruit
      ? { ...recruit, figure: { ...recruit.figure, name } }
      : { ...recruit, monster: { ...recruit.monster, name } };
  return { ...figure, recruit: named };
}

function checkSquares(
  { dungeon }: Scenario,
  figures: Record<string, CaseFigure>,
  context: z.RefinementCtx,
): void {
  const board = dungeon && boardFor(dungeonFrom(dungeon));
  for (const [name, { at, click = 0, recruit }] of Object.entries(figures)) {
    const complain = complainer(context, "figures", name);
    if (click >= printedOf(recruit).dial.length) complain(`Its dial has no click ${click}.`);
    if (at === undefined) continue;
    if (!board || !isFloor(board, squareOf(at))) complain(`${at} is not floor.`);
    if (Object.values(figures).find((other) => other.at === at) !== figures[name])
      complain(`${at} is taken.`);
  }
}
