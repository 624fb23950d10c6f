import { sum } from "../../../engine/lists.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { costOf, printedOf, type Recruit, USUAL_POINTS } from "../files/force-file.ts";
import { TOP_LEVEL } from "../terms/levels.ts";

const USUAL_LEVEL_COST = 500;

export interface Veteran {
  /** Different from its teammates' names. */
  name: string;
  recruit: Recruit;
  /** Those that it has come back from. */
  delves: number;
}

/** A team between delves. */
export interface CampaignTeam {
  name: string;
  gold: number;
  /** All that it has ever carried out. */
  won: number;
  delves: number;
  heroes: Veteran[];
  fallen: Veteran[];
  spawn: Recruit[];
}

export interface Delve {
  team: string;
  gold: number;
  /** The names of the Heroes who did not come back. */
  lost: string[];
}

export type TeamStep =
  | { type: "delve"; teams: Delve[] }
  | { type: "level"; team: string; hero: string }
  /** A figure from a file, or else a newcomer like the fallen Hero of this name. */
  | { type: "recruit"; team: string; hero?: Recruit; like?: string };

export function levelCost(rules: RuleChoices): number {
  return Number(rules.gold?.settings["level-cost"] ?? USUAL_LEVEL_COST);
}

/** Null for a figure that has no levels. */
export function levelOf({ recruit }: Veteran): number | null {
  return "figure" in recruit && recruit.figure.kind === "hero" ? recruit.level : null;
}

export function whyNoLevel(team: CampaignTeam, hero: Veteran, rules: RuleChoices): string | undefined {
  const level = levelOf(hero);
  if (level === null) return `${hero.name} has no levels.`;
  if (level === TOP_LEVEL) return `${hero.name} is already level ${TOP_LEVEL}.`;
  return team.gold < levelCost(rules)
    ? `A level costs ${levelCost(rules)} gold, and ${team.name} has ${team.gold}.`
    : undefined;
}

export function asNewcomer(recruit: Recruit): Recruit {
  return "figure" in recruit ? { ...recruit, level: 1 } : recruit;
}

/** A team may fill its ranks for nothing, as far as the usual total with everybody priced at level 1. */
export function whyNoRecruit(team: CampaignTeam, recruit: Recruit): string | undefined {
  const cost = sum(
    [...team.heroes.map((hero) => hero.recruit), recruit].map((each) => costOf(asNewcomer(each))),
  );
  const { name } = printedOf(recruit);
  return cost > USUAL_POINTS
    ? `With ${name}, ${team.name} would cost ${cost} points at level 1, over the ${USUAL_POINTS} allowed.`
    : undefined;
}
