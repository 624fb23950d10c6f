import { type BotId, DEFAULT_ITERATIONS } from "../bots/bots.ts";
import { InputError, must } from "../engine/errors.ts";
import type { Setup } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import { changeText, checkChange, type RuleChange } from "../engine/rule-choices.ts";
import type { Seat } from "../engine/table.ts";
import { FileError } from "../formats/files.ts";
import type { Force } from "../formats/force-file.ts";
import type { Library } from "../formats/library.ts";
import type { RuleSet } from "../formats/rule-sets.ts";
import { type Arm, baselineOf, type Study } from "./study.ts";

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
  const label = labelOf(library, plan, variation);
  try {
    const { notices, ...arm } = armOf(library, plan, variation);
    const twin = study.arms.find(
      ({ setups, rules }) => JSON.stringify({ setups, rules }) === JSON.stringify(arm),
    );
    if (twin) notices.push(`It is the same as ${twin === baselineOf(study) ? "the baseline" : twin.label}.`);
    const namesakes = study.arms.filter((other) => other.label.replace(/ #\d+$/, "") === label).length;
    study.arms.push({ label: namesakes > 0 ? `${label} #${namesakes + 1}` : label, ...arm });
    const fresh = notices.filter((notice) => !study.notices.includes(notice));
    study.notices.push(...fresh.map((notice) => (variation ? `${label}: ${notice}` : notice)));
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

function armOf(
  library: Library,
  plan: Plan,
  variation?: Variation,
): Omit<Arm, "label"> & { notices: string[] } {
  const { game } = library;
  const { choices: rules, notices } = library.rules(
    variation?.kind === "rule-set" ? variation.set : plan.ruleSet,
    [...plan.changes, ...(variation?.kind === "change" ? [variation.change] : [])],
  );
  const forces = plan.setup.seats.map(({ force }, seat) =>
    variation?.kind === "force" && variation.seat === seat ? variation.force : force,
  );
  const setups = (plan.rotate ? [...forces.keys()] : [0]).map((shift) =>
    withForces(
      library,
      plan.setup,
      forces.map((_, seat) => must(forces.at(seat - shift), "force")),
    ),
  );
  for (const setup of setups) Match.start(game, setup, rules);
  // An illegal force is still played, since what it would do is a fair question.
  for (const force of variation?.kind === "force" ? [variation.force] : variation ? [] : forces) {
    const [problem] = game.appraise?.(force, rules, game.budgetIn?.(plan.setup)).problems ?? [];
    if (problem) notices.push(`${force.name} is not legal at this table. ${problem}`);
  }
  return { setups, rules, notices };
}
