import type { Game } from "../engine/contract/game.ts";
import { must } from "../engine/errors.ts";
import { sum } from "../engine/lists.ts";
import { changesBetween, type RuleChange } from "../engine/rule-choices.ts";
import {
  type ArmReport,
  type Finding,
  type Interval,
  REPORT_VERSION,
  type Report,
  type RuleUse,
  type Verdict,
} from "./report.ts";
import { RISK } from "./statistics.ts";
import { baselineOf, type Study } from "./study.ts";
import type { ArmTotals, Totals } from "./totals.ts";
import { NEGLIGIBLE, RARE, summaryOf } from "./wording.ts";

/** Fewer pairs than this decide nothing, however they fall. */
const FEWEST_TO_DIFFER = 10;
/** An average may have a rare large difference that a smaller sample would not have met. */
const FEWEST_TO_AGREE = 60;

export function analyse(game: Game, study: Study, totals: Totals, seconds: number): Report {
  const { seed, bots, iterations, notices } = study;
  const { setups } = baselineOf(study);
  const comparisons = sum(
    totals.arms.map(({ series }) => series.filter(({ differences }) => differences.count > 1).length),
  );
  return {
    version: REPORT_VERSION,
    game: game.id,
    title: `${game.name}: ${must(setups[0], "set-up").name}`,
    ...(game.roundName !== undefined && { roundName: game.roundName }),
    seed,
    bots,
    iterations,
    rotated: setups.length > 1,
    gamesWanted: study.games,
    seconds,
    comparisons,
    notices,
    // Bonferroni: each comparison gets an equal share of the study's one chance in twenty.
    arms: totals.arms.map((arm) => reportOn(game, arm, baselineOf(totals), RISK / comparisons)),
  };
}

function reportOn(game: Game, totals: ArmTotals, baseline: ArmTotals, risk: number): ArmReport {
  const idle = idleVariation(game, totals, baseline);
  const findings = totals.series.flatMap(
    ({ quantity: { of: _, ...quantity }, values, differences }, nth): Finding[] => {
      const isRate = quantity.kind === "rate";
      if (values.count < (isRate ? 1 : 2)) return [];
      const finding = { ...quantity, games: values.count, ...(isRate ? values.rate() : values.average()) };
      if (differences.count < 2) return [finding];
      const difference = isRate ? differences.differenceOfRates(risk) : differences.average(risk);
      const scale = isRate ? 1 : Math.abs(must(baseline.series[nth], "series").values.mean);
      const verdict = verdictOn(
        difference,
        differences.count,
        NEGLIGIBLE[quantity.kind] * scale,
        idle.length > 0,
      );
      return [{ ...finding, difference: { ...difference, verdict } }];
    },
  );
  const { failures, ...counts } = structuredClone(totals.counts);
  return {
    label: totals.arm.label,
    ...(totals.arm.name !== undefined && { name: totals.arm.name }),
    ...counts,
    ...(totals !== baseline && summaryOf(findings, idle)),
    findings,
    lengths: [...totals.lengths].sort(([a], [b]) => a - b).map(([rounds, games]) => ({ rounds, games })),
    rules: ruleUses(game, totals),
    samples: [...totals.samples.values()],
    failures,
  };
}

function verdictOn({ low, high }: Interval, pairs: number, negligible: number, isIdle: boolean): Verdict {
  if (pairs < FEWEST_TO_DIFFER) return "too-few";
  if (low > 0) return "higher";
  if (high < 0) return "lower";
  if (isIdle) return "untested";
  return pairs >= FEWEST_TO_AGREE && Math.max(-low, high) <= negligible ? "same" : "too-few";
}

/**
 * The names of what an arm varies, if none of it came into play enough to be judged. A busy rule may never meet
 * the case that one of its settings is for, so a setting comes into play only in the games that it alters.
 */
function idleVariation({ rules }: Game, totals: ArmTotals, baseline: ArmTotals): string[] {
  const [before, after] = [baseline.arm.rules, totals.arm.rules];
  const changes = [...changesBetween(before, after), ...changesBetween(after, before)];
  const isIdle = ({ rule, setting }: RuleChange): boolean =>
    Math.max(shareOf(totals, rule), shareOf(baseline, rule)) < RARE ||
    (setting !== undefined && totals.altered < RARE * totals.counts.games);
  const nameOf = ({ rule, setting }: RuleChange): string =>
    setting === undefined ? (rules.find(({ id }) => id === rule)?.name ?? rule) : `${rule}.${setting}`;
  return changes.every(isIdle) ? [...new Set(changes.map(nameOf))] : [];
}

function shareOf({ uses, counts }: ArmTotals, rule: string): number {
  return (uses.get(rule)?.count ?? 0) / Math.max(1, counts.games - counts.errors);
}

/** Most fixed rules are the game's own code, which nothing counts, so only those that were seen are listed. */
function ruleUses({ rules }: Game, totals: ArmTotals): RuleUse[] {
  const { arm, uses, counts, ownNames } = totals;
  const inPlay = rules.filter(({ id, kind }) => arm.rules[id]?.on && (kind !== "fixed" || uses.has(id)));
  const powers = [...ownNames].filter(([id]) => !(id in arm.rules)).map(([id, name]) => ({ id, name }));
  return [...inPlay, ...powers].map(({ id, name }) => {
    const share = shareOf(totals, id);
    const perGame = (uses.get(id)?.sum ?? 0) / Math.max(1, counts.games - counts.errors);
    return { id, name, share, perGame, untested: share < RARE };
  });
}
