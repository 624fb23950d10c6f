/** The words and number formats that the terminal, the page and the HTML report share. */
import { counted, listed } from "../engine/sentence.ts";
import type { ArmReport, Finding, Interval, Report, RuleUse, Verdict } from "./report.ts";
import { baselineOf } from "./study.ts";

/** A difference that is surely smaller than this is no real one: in points of a rate, or as a share of an average. */
export const NEGLIGIBLE = { rate: 0.05, mean: 0.1 };

/** A rule that comes into play in a smaller share of games is untested. */
export const RARE = 0.05;

export const VERDICTS: Record<Verdict | "different", string> = {
  different: "makes a difference",
  higher: "higher",
  lower: "lower",
  same: "no real difference",
  "too-few": "too few games to tell",
  untested: "untested",
};

export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

function valueText(kind: Finding["kind"], value: number): string {
  return kind === "rate" ? percent(value, 1) : decimal(value);
}

export function estimateText({ kind, value, low, high }: Finding): [value: string, interval: string] {
  return [valueText(kind, value), `${valueText(kind, low)} to ${valueText(kind, high)}`];
}

export function differenceText(
  kind: Finding["kind"],
  { value, low, high }: Interval,
): [value: string, interval: string] {
  const text = (amount: number): string => {
    const size = kind === "rate" ? (100 * Math.abs(amount)).toFixed(1) : decimal(Math.abs(amount));
    return Number(size) === 0 ? size : `${amount < 0 ? "−" : "+"}${size}`;
  };
  return [kind === "rate" ? `${text(value)} points` : text(value), `${text(low)} to ${text(high)}`];
}

function decimal(value: number): string {
  return value.toFixed(Math.abs(value) < 10 ? 2 : 1);
}

/** An arm's verdict. `idle` names the rules that it varies, if they hardly came into play. */
export function summaryOf(
  findings: readonly Finding[],
  idle: readonly string[],
): Pick<ArmReport, "verdict" | "summary"> {
  const changes = findings.flatMap(({ name, kind, difference }) =>
    difference?.verdict === "higher" || difference?.verdict === "lower"
      ? `${name}: ${differenceText(kind, difference)[0]}.`
      : [],
  );
  const results = findings.filter(({ isResult }) => isResult);
  const allAre = (verdict: Verdict, some: readonly Finding[]): boolean =>
    some.length > 0 && some.every(({ difference }) => difference?.verdict === verdict);
  const sameWinners = `Who wins changes by less than ${100 * NEGLIGIBLE.rate} points.`;
  if (changes.length > 0) {
    const isOpen = results.every(
      ({ difference }) => !["higher", "lower"].includes(difference?.verdict ?? ""),
    );
    if (isOpen)
      changes.push(
        allAre("same", results) ? sameWinners : "Too few games to tell whether it changes who wins.",
      );
    return { verdict: "different", summary: changes.join(" ") };
  }
  if (findings.some(({ difference }) => difference?.verdict === "untested")) {
    return {
      verdict: "untested",
      summary: `${listed(idle)} came into play in under ${percent(RARE)} of games, so this study cannot judge ${idle.length > 1 ? "them" : "it"}.`,
    };
  }
  if (allAre("same", findings)) {
    return {
      verdict: "same",
      summary: `${sameWinners} No average changes by as much as ${percent(NEGLIGIBLE.mean)}.`,
    };
  }
  return {
    verdict: "too-few",
    summary: allAre("same", results)
      ? `${sameWinners} The rest needs more games.`
      : "No difference shows yet, but one that matters is not ruled out.",
  };
}

/** Who played, and how much. */
export function conditionsText(report: Report): string {
  const { arms, gamesWanted, iterations, rotated, seed } = report;
  const { games } = baselineOf(report);
  const bots = [...new Set(report.bots)];
  const names = bots.map((bot) =>
    bot === "search" ? `search (${counted(iterations, "iteration")} a decision)` : bot,
  );
  return [
    `${games < gamesWanted ? `${games} of ` : ""}${counted(gamesWanted, "game")}${arms.length > 1 ? ` for the baseline, and as many for ${arms.length > 2 ? "each" : "the"} variation` : ""}, from seed ${seed}.`,
    `Played by ${listed(names)} bots${bots.length > 1 ? ", who swap seats" : ""}: other players may get other results.`,
    ...(rotated ? ["The forces take each seat in turn."] : []),
  ].join(" ");
}

export function intervalsText({ comparisons }: Report): string {
  const paired = ` Differences are between games with the same seed, and their intervals are widened to allow for ${counted(comparisons, "comparison")}.`;
  return `Ranges are 95% intervals.${comparisons > 0 ? paired : ""}`;
}

export function lengthText({ lengths, decisions, games, errors }: ArmReport, roundName = "Round"): string {
  const [shortest = 0, longest = 0] = [lengths[0]?.rounds, lengths.at(-1)?.rounds];
  const rounds = `${shortest < longest ? `${shortest} to ` : ""}${counted(longest, roundName.toLowerCase())}`;
  return `Games took ${rounds}, and ${Math.round(decisions / (games - errors))} decisions on average.`;
}

export interface RuleAcross extends Pick<RuleUse, "id" | "name"> {
  /** Undefined if it is off there. */
  baseline: RuleUse | undefined;
  /** Its shares of games in the variations: "40% to 55%". */
  elsewhere: string;
}

/** Every rule that any arm has on, the most used first. One is untested if no arm tested it. */
export function rulesAcross({ arms }: Report): { used: RuleAcross[]; untested: RuleAcross[] } {
  const [baseline, ...variations] = arms.map(({ rules }) => new Map(rules.map((use) => [use.id, use])));
  const all = arms.flatMap(({ rules }) => rules);
  const tested = new Set(all.filter(({ untested }) => !untested).map(({ id }) => id));
  const rows = [...new Map(all.map(({ id, name }) => [id, name]))].map(([id, name]): RuleAcross => {
    const shares = variations.flatMap((uses) => uses.get(id)?.share ?? []);
    const ends = new Set([percent(Math.min(...shares)), percent(Math.max(...shares))]);
    return {
      id,
      name,
      baseline: baseline?.get(id),
      elsewhere: shares.length > 0 ? [...ends].join(" to ") : "off",
    };
  });
  return {
    used: rows
      .filter(({ id }) => tested.has(id))
      .sort(
        (a, b) =>
          (b.baseline?.share ?? 0) - (a.baseline?.share ?? 0) ||
          (b.baseline?.perGame ?? 0) - (a.baseline?.perGame ?? 0),
      ),
    untested: rows.filter(({ id }) => !tested.has(id)),
  };
}
