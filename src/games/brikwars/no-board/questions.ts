/** What players with real bricks are asked, in place of looking at a board. */
import { inchesText } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { type Question, question } from "../../../engine/question.ts";
import { forecast } from "../base/forecast.ts";
import { showUnit, unitQuestion } from "../base/picking.ts";
import type { Arm, Deed, Style } from "../model/combat.ts";
import type { Table, Unit } from "../model/state.ts";
import { nameOf } from "../model/units.ts";

/** Whoever holds the phone answers for every player. */
export const SCRIBE = 0;
const FARTHEST = 150;
const DISTANCES = [0.5, 1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 24];

/** An attack as it has been described so far. */
export interface Staging {
  attacker: Unit;
  target: Unit;
  /** The attacker's, and then those of any who join in. There are none for a deed. */
  arms: Arm[];
  style: Style;
}

export const chooseFighter = unitQuestion<null>({
  id: "attacker",
  words: {},
  text: () => "Who acts?",
  narrows: () => true,
});

export const chooseIntent = question<Table, Unit | Deed, Unit>({
  id: "intent",
  // No unit's id has a colon in it.
  key: (option) => ("id" in option ? option.id : `do:${option.key}`),
  text: (table, unit) => `Whom does ${nameOf(table, unit)} attack?`,
  subject: ({ id }) => id,
  show: (table, option) =>
    "id" in option ? showUnit(table, option) : { label: option.label, rule: option.rule },
  narrows: (option) => "id" in option || option.whom !== undefined,
});

export const chooseOpponent = unitQuestion<{ unit: Unit; text: string }>({
  id: "defender",
  words: {},
  text: (_table, { text }) => text,
  subject: ({ unit }) => unit.id,
  narrows: () => true,
});

/** The same, where the dice follow at once. */
export const chooseObject = unitQuestion<{ unit: Unit; text: string }>({
  id: "object",
  words: {},
  text: (_table, { text }) => text,
  subject: ({ unit }) => unit.id,
});

export interface Choice {
  key: string;
  label: string;
  rule?: string;
  apply(): ReturnType<Deed["run"]>;
}

type Described = Pick<Staging, "attacker"> & Partial<Staging>;

function choiceQuestion(id: string, text: string): Question<Table, Choice, Described> {
  return question<Table, Choice, Described>({
    id,
    key: ({ key }) => key,
    text: () => text,
    subject: ({ attacker }) => attacker.id,
    show(table, { key, label, rule }, { arms = [], target, style = {} }) {
      const shares = key === "roll" && target ? arms.map((arm) => ({ arm, mark: target })) : [];
      return { label, rule, data: forecast(table, shares, style) };
    },
    narrows: ({ key }) => key !== "roll",
  });
}

export const chooseWeapon = choiceQuestion("weapon", "With what?");
export const chooseCover = choiceQuestion("cover", "How much of the target is hidden?");
export const chooseSituation = choiceQuestion("situation", "Anything else, before the dice?");

export const chooseDistance = question<Table, number, { text: string; most: number }>({
  id: "distance",
  key: String,
  text: (_table, { text }) => text,
  detail: (_table, { most }) => `In inches, from edge to edge: ${inchesText(most)} at most`,
  show: (_table, inches) => ({ label: inchesText(inches) }),
  narrows: () => true,
  accept: (_table, key, { most }) =>
    /^\d+(\.\d{1,2})?$/.test(key) && Number(key) <= most ? Number(key) : undefined,
});

export function askDistance(text: string, limit = FARTHEST): Procedure<number> {
  const most = Math.min(limit, FARTHEST);
  return chooseDistance.ask(SCRIBE, [0, ...DISTANCES.filter((inches) => inches <= most)], { text, most });
}
