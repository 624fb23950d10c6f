import * as z from "zod";
import { oneOf, shortText } from "../../../engine/content/schemas.ts";
import { unitEntry, type Warband } from "../warbands/warband-file.ts";
import { type Scenario, scenarioProblems, scenarioSettings } from "./scenario-file.ts";
import { pointField, tableFile, terrainField } from "./table-file.ts";

const SIDES = ["blue", "red", "green"] as const;

/** How a unit stands, beside what a warband would say of it. */
const standing = z.object({
  /** A rider needs none. */
  at: pointField.optional(),
  wounds: z.int().min(0).default(0),
  /** Left out, those of the side whose turn it is have theirs, and the others have none. */
  actions: z.int().min(0).optional(),
  /** Inches moved in its latest turn. */
  moved: z.number().min(0).default(0),
  disrupted: z.boolean().default(false),
  hidden: z.boolean().default(false),
  gold: z.int().min(0).default(0),
  /** Whom it is engaged with. */
  fighting: z.array(shortText).default([]),
});

export type Standing = z.output<typeof standing>;

const side = z
  .record(
    shortText,
    z.strictObject({ ...unitEntry.omit({ name: true, count: true }).shape, ...standing.shape }),
  )
  .default({});

export interface CaseFile {
  scenario: Scenario;
  /** In the order of the battle's units. */
  standings: Standing[];
  start: "set-up" | "turn-start" | "orders";
  active: number;
  round: number;
  wholeArmies: boolean;
}

export const caseFile: z.ZodType<CaseFile> = z
  .strictObject({
    blue: side,
    red: side,
    green: side,
    terrain: z.array(terrainField).default([]),
    gold: scenarioSettings.shape.gold,
    "gold-to-win": scenarioSettings.shape["gold-to-win"],
    rounds: scenarioSettings.shape.rounds,
    board: z.boolean().default(true),
    start: oneOf("start", ["set-up", "turn-start", "orders"]).default("orders"),
    active: oneOf("side", SIDES).default("blue"),
    round: z.int().min(1).default(1),
    /** Otherwise each side is a small part of a large army, which its losses will not rout. */
    "whole-armies": z.boolean().default(false),
  })
  .transform((file, context) => {
    const sides = SIDES.filter((name) => name !== "green" || Object.keys(file.green).length > 0);
    const seats = sides.map((name): { force: Warband } => {
      const units = Object.entries(file[name]).map(([unit, fields]) => ({
        ...z.object(unitEntry.shape).parse({ ...fields, name: unit }),
      }));
      if (units.length === 0)
        context.addIssue({ code: "custom", path: [name], message: `A case needs a ${name} unit.` });
      return { force: { name, summary: "", type: `${name}s`, units } };
    });
    const { gold, rounds, terrain, start, round } = file;
    const table = file.board ? tableFile.parse({ width: 40, height: 30, terrain }) : "none";
    const settings = scenarioSettings.parse({ name: "Case", "gold-to-win": file["gold-to-win"] });
    const scenario: Scenario = { ...settings, gold, rounds, table, seats };
    for (const { message } of scenarioProblems(scenario)) context.addIssue(message);
    const standings = sides.flatMap((name) => Object.values(file[name]));
    return {
      scenario,
      standings,
      start,
      round,
      active: SIDES.indexOf(file.active),
      wholeArmies: file["whole-armies"],
    };
  });
