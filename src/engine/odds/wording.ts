/** The words for odds, which the table and the command line share. */
import { listed } from "../sentence.ts";
import type { Seat } from "../table.ts";
import type { Chance, Figures, Odds } from "./odds.ts";

/** Nothing that can happen reads as 0%, and nothing that can fail as 100%. */
export function percent(probability: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const share = 100 * probability;
  if (share > 1e-9 && share < least / 2) return `<${least}%`;
  if (share < 100 - 1e-9 && share >= 100 - least / 2) return `>${(100 - least).toFixed(decimals)}%`;
  return `${share.toFixed(decimals)}%`;
}

export function roughly({ estimate }: Figures, { probability }: Chance): string {
  // ">99%" is rough enough as it is.
  return percent(probability).replace(/^(?=\d)/, estimate ? "≈" : "");
}

/** How far the figures can be trusted. Undefined if they are exact, and nothing was cut off. */
export function accuracyOf({ estimate, remainder }: Odds): string | undefined {
  if (estimate) {
    const points = Math.ceil(1000 * estimate.margin) / 10;
    return `An estimate, to within ${points} points, from ${estimate.samples} samples.`;
  }
  return remainder > 0 ? `The least likely dice, ${percent(remainder, 2)} in all, are left out.` : undefined;
}

export function rerollsOf({ rerolls }: Odds): string | undefined {
  if (!rerolls) return undefined;
  const [unaided] = rerolls.without.goals;
  const without = unaided ? ` Without rerolls: ${roughly(rerolls.without, unaided)}.` : "";
  return `A failure is rerolled by ${listed(rerolls.by.map((way) => way.replace(/: (.*)/, " ($1)")))}.${without}`;
}

/** What is assumed of the asker, and of everybody else. Each thing is said once. */
export function assumptionsOf({ assumptions }: Odds, asker: Seat): { own: string[]; theirs: string[] } {
  const inWords = (isOwn: boolean): string[] => {
    const some = assumptions.filter(({ seat }) => (seat === asker) === isOwn);
    return [...new Set(some.map(({ question, answer }) => `${question.replace(/[^?]$/, "$&:")} ${answer}.`))];
  };
  return { own: inWords(true), theirs: inWords(false) };
}
