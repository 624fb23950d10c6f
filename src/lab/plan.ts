import { isDeepStrictEqual } from "node:util";
import { type BotId, DEFAULT_ITERATIONS } from "../bots/bots.ts";
import type { Setup } from "../engine/contract/game.ts";
import { InputError, must } from "../engine/errors.ts";
import { Match } from "../engine/record/match.ts";
import { changeText, checkChange, type RuleChange } from "../engine/rule-choices.ts";
import { listed } from "../engine/sentence.ts";
import { settingText } from "../engine/settings.ts";
import type { Seat } from "../engine/table.ts";
import type { Library } from "../formats/library.ts";
import { FileError } from "../formats/reading/files.ts";
import type { RuleSet } from "../formats/rule-sets.ts";
import type { Force } from "../formats/saves/force-file.ts";
import { type Arm, baselineOf, nameOf, type Study } from "./study.ts";

export type Variation =
  | { kind: "change"; change: RuleChange }
  | { kind: "rule-set"; set: RuleSet }
  | { kind: "force"; seat: Seat; force: Force };

export interface Plan {
  setup: Setup;
  ruleSet: RuleSet;
  /** On top of the rule set, and of any other that is tried. */
  changes: readonly RuleChange[];
  variations: readonly Variation[];
  /** Each house rule is turned off in turn, too. */
  eachOff?: boolean;
  /** The forces take every seat in turn. */
  rotate?: boolean;
  games: number;
  bots: readonly BotId[];
  iterations?: number;
  seed: number;
}

/** A seed that nobody chose is below this: small enough to read out to a friend. */
export const SEEDS = 1_000_000;

const MOST_ARMS = 200;

/** Throws an InputError for a table or a variation that cannot be played. */
export function planStudy(library: Library, plan: Plan): Study {
  const { games, seed, bots, setup, iterations = DEFAULT_ITERATIONS } = plan;
  if (bots.length > setup.seats.length) {
    throw new InputError(`There are ${bots.length} bots for ${setup.seats.length} seats.`);
  }
  if (plan.variations.length >= MOST_ARMS) {
    throw new InputError(`A study can have at most ${MOST_ARMS - 1} variations.`);
  }
  const study: Study = {
    game: library.game.id,
    games,
    seed,
    bots: [...bots],
    iterations,
    arms: [],
    notices: [],
  };
  addArm(library, plan, study);
  for (const variation of plan.variations) addArm(library, plan, study, variation);
  for (const { id, house, kind } of plan.eachOff ? library.game.rules : []) {
    if (!house || kind === "fixed" || !baselineOf(study).rules[id]?.on) continue;
    try {
      addArm(library, plan, study, { kind: "change", change: { rule: id, value: false } });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      study.notices.push(`${error.message} So it is left out.`);
    }
  }
  return study;
}

/** The set-up with other forces in its seats; null keeps a seat's own. */
export function withForces(library: Library, setup: Setup, forces: ReadonlyArray<Force | null>): Setup {
  if (forces.length > setup.seats.length) {
    throw new InputError(`${setup.name} has ${setup.seats.length} seats, not ${forces.length}.`);
  }
  const seats = setup.seats.map((seat, at) => ({ ...seat, force: forces[at] ?? seat.force }));
  try {
    return library.readScenario({ file: setup.name, data: { ...setup, seats }, lineOf: () => undefined });
  } catch (error) {
    // The forces are at fault, not a place in the scenario's file.
    throw error instanceof FileError ? new InputError(error.problem.replace(/^seats\S*: /, "")) : error;
  }
}

function addArm(library: Library, plan: Plan, study: Study, variation?: Variation): void {
  const plain = labelOf(library, plan, variation);
  const namesakes = study.arms.filter(({ label }) => label.replace(/ #\d+$/, "") === plain).length;
  const number = namesakes > 0 ? ` #${namesakes + 1}` : "";
  const label = plain + number;
  try {
    const arm = armOf(library, plan, label, variation);
    if (variation?.kind === "change") arm.name = inWords(library, variation.change) + number;
    study.notices.push(...noticesOn(library, plan, arm, study.arms, variation));
    study.arms.push(arm);
  } catch (error) {
    throw variation && error instanceof InputError ? new InputError(`${label}: ${error.message}`) : error;
  }
}

function labelOf({ game }: Library, { setup }: Plan, variation: Variation | undefined): string {
  switch (variation?.kind) {
    case undefined:
      return "baseline";
    case "change":
      return changeText(checkChange(game.rules, variation.change));
    case "rule-set":
      return variation.set.name;
    case "force": {
      const replaced = setup.seats[variation.seat];
      if (replaced) return `${variation.force.name} for ${replaced.force.name}`;
      throw new InputError(`${setup.name} has no seat ${variation.seat}: seats count from 0.`);
    }
  }
}

function inWords({ game }: Library, change: RuleChange): string {
  const { rule, setting, value } = checkChange(game.rules, change);
  const { name, settings } = must(
    game.rules.find(({ id }) => id === rule),
    "rule",
  );
  const subject = setting === undefined ? name : `${name}, ${must(settings[setting], "setting").label}`;
  return `${subject}: ${settingText(value)}`;
}

function armOf(library: Library, plan: Plan, label: string, variation?: Variation): Arm {
  const { choices: rules } = library.rules(variation?.kind === "rule-set" ? variation.set : plan.ruleSet, [
    ...plan.changes,
    ...(variation?.kind === "change" ? [variation.change] : []),
  ]);
  const setup =
    variation?.kind === "force"
      ? withForces(
          library,
          plan.setup,
          plan.setup.seats.map((_, seat) => (seat === variation.seat ? variation.force : null)),
        )
      : plan.setup;
  const setups = plan.rotate ? setup.seats.map((_, shift) => rotated(library, setup, shift)) : [setup];
  for (const each of setups) Match.start(library.game, each, rules);
  return { label, setups, rules };
}

function rotated(library: Library, setup: Setup, shift: number): Setup {
  const forces = setup.seats.map((_, seat) => must(setup.seats.at(seat - shift), "seat").force);
  try {
    return withForces(library, setup, forces);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`The forces cannot change seats. ${error.message}`)
      : error;
  }
}

function noticesOn(
  library: Library,
  plan: Plan,
  arm: Arm,
  earlier: readonly Arm[],
  variation?: Variation,
): string[] {
  // An illegal force is still played, since what it would do is a fair question.
  const objections = (force: Force): string[] => {
    const { game } = library;
    const [problem] = game.appraise?.(force, arm.rules, game.budgetIn?.(plan.setup)).problems ?? [];
    return problem ? [`${force.name} is not legal at this table. ${problem}`] : [];
  };
  const [baseline] = earlier;
  if (!baseline || !variation) {
    const { notices } = library.rules(plan.ruleSet, plan.changes);
    return [...notices, ...plan.setup.seats.flatMap(({ force }) => objections(force))];
  }
  const twin = earlier.find(
    ({ rules, setups }) => isDeepStrictEqual(rules, arm.rules) && isDeepStrictEqual(setups, arm.setups),
  );
  if (twin)
    return [`“${nameOf(arm)}” is the same as ${twin === baseline ? "the baseline" : `“${nameOf(twin)}”`}.`];
  if (variation.kind !== "change") return variation.kind === "force" ? objections(variation.force) : [];
  const { rule } = checkChange(library.game.rules, variation.change);
  const dragged = library.game.rules.filter(
    ({ id }) => id !== rule && baseline.rules[id]?.on && !arm.rules[id]?.on,
  );
  return dragged.length > 0
    ? [`“${nameOf(arm)}” also turns off ${listed(dragged.map(({ name }) => name))}.`]
    : [];
}
