import * as z from "zod";
import { squareField } from "../../../boards/square/layout-file.ts";
import { complainer } from "../../../engine/content/problems.ts";
import { oneOf, parseWithin, shortText } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import { dialSketch, leftOptional, OPEN_GROUND, sketchedDial, standingProblems } from "../../clix/cases.ts";
import { POWER_IDS } from "../terms/powers.ts";
import { SEATS } from "../terms/seats.ts";
import { type FigureFile, figureFields, figureFile } from "./figure-file.ts";
import { mapFile } from "./map-file.ts";
import { type Scenario, scenarioProblems, scenarioSettings, weightField } from "./scenario-file.ts";

const standing = z.object({
  seat: z.int().min(0).max(1).default(0),
  at: squareField.optional(),
  click: z.int().min(1).default(1),
  tokens: z.int().min(0).max(2).default(0),
  holding: weightField.optional(),
  sideline: z.boolean().default(false),
});

/** A figure in a case is a figure's file in which anything may be left out, and its place on the table. */
const sketch = z.strictObject({
  ...leftOptional(figureFields),
  ...standing.shape,
  ...dialSketch,
  /** Standard powers that it has on every click, as a trait. */
  powers: z.array(oneOf("standard power", POWER_IDS)).default([]),
});

export interface CaseFigure extends z.output<typeof standing> {
  printed: FigureFile;
}

const caseFigure = sketch.transform((written, context): CaseFigure => {
  const {
    seat,
    at,
    click,
    tokens,
    holding,
    sideline,
    clicks,
    speed,
    attack,
    defense,
    damage,
    powers,
    ...rest
  } = written;
  const fields: Record<string, unknown> = rest;
  const printed = parseWithin(context, figureFile, {
    name: "Unnamed",
    points: 50,
    dial: sketchedDial(clicks ?? (fields.bystander ? 1 : 6), { speed, attack, defense, damage }),
    ...fields,
    traits: [...(powers.length > 0 ? [{ name: "Powers", powers }] : []), ...[fields.traits ?? []].flat()],
  });
  return { seat, at, click, tokens, holding, sideline, printed };
});

export interface CaseFile {
  scenario: Scenario;
  /** In the order of the state's figures. */
  figures: CaseFigure[];
  start: "set-up" | "turn-start" | "actions";
  turn: number;
  active: number;
  themes: Array<string | null>;
}

export function caseFile(shelf: Shelf): z.ZodType<CaseFile> {
  return scenarioSettings
    .pick({ points: true, sideline: true, rounds: true, first: true, objects: true })
    .extend({
      "objects-each": z.int().min(0).max(20).default(0),
      map: shelved(shelf, "maps", "map", mapFile).prefault({
        terrain: OPEN_GROUND,
        starts: ["A1:B8", "K1:L8"],
      }),
      start: oneOf("start", ["actions", "turn-start", "set-up"]).default("actions"),
      turn: z.int().min(1).default(3),
      active: z.int().min(0).max(1).default(0),
      themes: z.array(shortText.nullable()).max(2).default([]),
      figures: z.record(shortText, caseFigure),
    })
    .transform(({ map, start, turn, active, themes, figures: byName, ...settings }, context) => {
      const named = Object.entries(byName).map(([name, figure]) => ({
        ...figure,
        printed: { ...figure.printed, name },
      }));
      const group = (seat: number, sideline: boolean): CaseFigure[] =>
        named.filter((figure) => figure.seat === seat && figure.sideline === sideline);
      const scenario: Scenario = {
        ...scenarioSettings.parse({ name: "A case", ...settings }),
        maps: [map],
        seats: SEATS.map((seat) => ({
          force: {
            name: `Seat ${seat}`,
            summary: "",
            figures: group(seat, false).map(({ printed }) => printed),
            sideline: group(seat, true).map(({ printed }) => printed),
          },
          squares: group(seat, false).flatMap(({ at }) => at ?? []),
        })),
      };
      for (const { message } of start === "set-up" ? scenarioProblems(scenario) : [])
        context.addIssue(message);
      for (const figure of named) {
        const { printed, at, sideline } = figure;
        const complain = complainer(context, "figures", printed.name);
        const isDeployed = start !== "set-up" || group(figure.seat, false).some((other) => other.at);
        if (at === undefined && !sideline && isDeployed) complain("It needs a square: at: C4.");
        if (at !== undefined && sideline) complain("A figure on the sideline has no square.");
        for (const problem of standingProblems(map, figure, named)) complain(problem);
      }
      const figures = SEATS.flatMap((seat) => [...group(seat, false), ...group(seat, true)]);
      return { scenario, figures, start, turn, active, themes };
    });
}
