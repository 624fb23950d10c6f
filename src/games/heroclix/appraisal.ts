import type { Appraisal } from "../../engine/contract/appraisal.ts";
import { sum } from "../../engine/lists.ts";
import { counted, signed } from "../../engine/sentence.ts";
import { type ForceFile, forceProblems, USUAL_BUILD_TOTAL } from "./files/force-file.ts";
import { type Scenario, scenarioSettings } from "./files/scenario-file.ts";
import { type RerollLimits, teamRerolls, themes } from "./house/theme.ts";
import { possibleThemes } from "./house/themed-team.ts";
import { firstPlayerRoll, forcesBuilt } from "./model/points.ts";
import type { Table } from "./model/state.ts";

export function appraiseForce(
  force: ForceFile,
  open: (alone: Scenario) => Table,
  budget?: number,
): Appraisal {
  const total = budget ?? force["build-total"] ?? USUAL_BUILD_TOTAL;
  const items = force.figures.map(({ name, points }) => ({ name, cost: points }));
  const settings = scenarioSettings.parse({ name: force.name });
  const table = open({ ...settings, points: total, maps: [], seats: [{ force, squares: [] }] });
  return {
    cost: sum(items.map(({ cost }) => cost)),
    unit: "points",
    budget: total,
    problems: forceProblems(force, total),
    warnings: [],
    items,
    themes: themesOn(table),
  };
}

/** Reveals the force on a table of its own, so that the answer is the one that the rules will give in play. */
function themesOn(table: Table): Appraisal["themes"] {
  const { rules } = table;
  if (!rules.isOn("themed-team")) return [];
  // A rule that stops to ask or roll here is left unfinished, and so grants nothing.
  forcesBuilt.run(table, {}).next();
  const bystandersCount = rules.choices["themed-team"]?.settings["bystanders-count"] !== false;
  const limits = rules.choices["themed-rerolls"]?.settings as RerollLimits | undefined;
  return possibleThemes(table, 0, bystandersCount).map((theme) => {
    themes.write(table.state, { 0: theme });
    const bonus = firstPlayerRoll.of(table, 0, { seat: 0 });
    const rerolls = limits && rules.isOn("themed-rerolls") ? teamRerolls(table, 0, limits).total : 0;
    return {
      name: theme.name,
      kind: theme.generic ? "generic" : "named",
      gives: [
        ...(bonus === 0 ? [] : [`${signed(bonus)} to the roll to go first`]),
        ...(rerolls === 0 ? [] : [`${counted(rerolls, "team reroll")} a game`]),
      ],
    };
  });
}
