import type { Appraisal } from "../../engine/contract/appraisal.ts";
import { armyProblems, costOf, type ForceFile } from "./files/force-file.ts";
import { type Scenario, scenarioSettings } from "./files/scenario-file.ts";
import { objections } from "./model/points.ts";
import type { Table } from "./model/state.ts";

/** Seats the army alone, to hear what the rules object to. Its cards are for a scenario to judge. */
export function appraiseArmy(force: ForceFile, open: (alone: Scenario) => Table, budget?: number): Appraisal {
  const settings = scenarioSettings.parse({ name: force.name });
  const seats = [{ force: { ...force, crypt: [] } }];
  const table = open({ ...settings, maps: [], victims: [], twists: [], seats });
  const total = budget ?? force["build-total"] ?? settings.points;
  const refusals = objections.all(table, {}).flat();
  return {
    cost: costOf(force),
    unit: "points",
    budget: total,
    problems: [...armyProblems(force, total), ...refusals.map(({ reason }) => reason)],
    warnings: [],
    items: force.monsters.map(({ name, points }) => ({ name, cost: points })),
  };
}
