import * as z from "zod";
import { isOnLayout, squareField } from "../../../boards/square/layout-file.ts";
import { NOWHERE, parseSquare } from "../../../boards/square/squares.ts";
import { complainer } from "../../../engine/content/problems.ts";
import { oneOf, parseWithin, shortText } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import { slug } from "../../../engine/names.ts";
import { dialSketch, leftOptional, OPEN_GROUND, sketchedDial, standingProblems } from "../../clix/cases.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import {
  type MonsterFile,
  monsterFields,
  monsterFile,
  victimFile,
} from "../../clix/monsters/monster-file.ts";
import { mapFile } from "./map-file.ts";
import { MOST_SEATS, type Scenario, scenarioProblems, scenarioSettings } from "./scenario-file.ts";
import { twistFile } from "./twist-file.ts";

const seat = z
  .int()
  .min(0)
  .max(MOST_SEATS - 1);

const standing = z.object({
  seat: seat.default(0),
  at: squareField.optional(),
  click: z.int().min(1).optional(),
  tokens: z.int().min(0).max(MOST_TOKENS).default(0),
  /** How many victim tokens it holds. */
  victims: z.int().min(0).max(99).default(0),
  flipped: z.boolean().default(false),
  soaring: z.boolean().default(false),
  /** In a race, how many scoring tokens it has. */
  corners: z.int().min(1).max(4).optional(),
});

export interface CaseMonster extends z.output<typeof standing> {
  click: number;
  printed: MonsterFile;
}

/** A monster's file in which anything may be left out, or `like` one on the shelf; and its place on the table. */
function caseMonster(shelf: Shelf): z.ZodType<CaseMonster> {
  const like = shelved(shelf, "monsters", "monster", monsterFile).optional();
  return z
    .strictObject({ ...leftOptional(monsterFields), ...standing.shape, ...dialSketch, like })
    .transform((written, context) => {
      const own = Object.entries(written).filter(([field]) => field in monsterFields.shape);
      const sketch = { name: "Unnamed", points: 50, dial: sketchedDial(written.clicks ?? 6, written) };
      const printed = parseWithin(context, monsterFile, {
        ...(written.like ?? sketch),
        ...Object.fromEntries(own),
      });
      return { ...standing.parse(written), click: written.click ?? printed.start, printed };
    });
}

const victimFields = z.strictObject({
  at: squareField,
  name: shortText.default("Jogger"),
  speed: victimFile.shape.speed.default(4),
  "face-down": z.boolean().default(false),
});

/** A square alone is a face-up victim of speed 4. */
const caseVictim = z
  .unknown()
  .transform((written, context) =>
    parseWithin(context, victimFields, typeof written === "string" ? { at: written } : written),
  );

const STARTS = ["actions", "suspense", "turn-start", "round-start", "set-up"] as const;

export interface CaseFile {
  scenario: Scenario;
  /** In the order of the state's monsters. */
  monsters: CaseMonster[];
  /** In the order of the scenario's. */
  victims: Array<z.output<typeof victimFields>>;
  start: (typeof STARTS)[number];
  round: number;
  active: number;
}

export function caseFile(shelf: Shelf): z.ZodType<CaseFile> {
  const cards = z.array(shelved(shelf, "twists", "card", twistFile(shelf))).max(100);
  return scenarioSettings
    .pick({ points: true, rounds: true })
    .extend({
      "objects-each": z.int().min(0).max(20).default(0),
      map: shelved(shelf, "maps", "map", mapFile).prefault({ terrain: OPEN_GROUND }),
      start: oneOf("start", STARTS).default("actions"),
      round: z.int().min(1).default(2),
      active: seat.default(0),
      monsters: z.record(shortText, caseMonster(shelf)),
      victims: z.array(caseVictim).max(100).default([]),
      /** Each seat's cards. These and `twists` are the only cards in the game. */
      crypts: z.array(cards).max(MOST_SEATS).default([]),
      twists: cards.default([]),
    })
    .transform(
      ({ map, start, round, active, monsters: byName, victims, crypts, twists, ...settings }, context) => {
        const monsters = Object.entries(byName)
          .map(([name, monster]) => ({ ...monster, printed: { ...monster.printed, name } }))
          .sort((a, b) => a.seat - b.seat);
        const scenario: Scenario = {
          ...scenarioSettings.parse({ name: "A case", ...settings }),
          maps: [map],
          victims: [...victims, victimFields.parse({ at: "A1" })].map(({ name, speed }) => ({ name, speed })),
          twists: [
            ...new Map([...crypts.flat(), ...twists].map((twist) => [slug(twist.name), twist])).values(),
          ],
          seats: Array.from({ length: Math.max(1, active, monsters.at(-1)?.seat ?? 0) + 1 }, (_, seat) => ({
            force: {
              name: `Seat ${seat}`,
              summary: "",
              monsters: monsters.filter((monster) => monster.seat === seat).map(({ printed }) => printed),
              crypt: crypts[seat]?.map(({ name }) => slug(name)) ?? [],
            },
          })),
        };
        for (const { message } of start === "set-up" ? scenarioProblems(scenario) : [])
          context.addIssue(message);
        for (const monster of monsters) {
          const complain = complainer(context, "monsters", monster.printed.name);
          if (monster.at === undefined && start !== "set-up") complain("It needs a square: at: C4.");
          for (const problem of standingProblems(map, monster, monsters)) complain(problem);
        }
        for (const [index, { at }] of victims.entries()) {
          const isTaken = [...monsters, ...victims.slice(0, index)].some((other) => other.at === at);
          if (isTaken || !isOnLayout(map, parseSquare(at) ?? NOWHERE))
            context.addIssue({
              code: "custom",
              message: `${at} is taken, or off the map.`,
              path: ["victims", index],
            });
        }
        return { scenario, monsters, victims, start, round, active };
      },
    );
}
