/** All that passes between the campaign pages and one game's part of them. */
import type { ComponentType } from "react";
import type { CampaignStep, Member } from "../../engine/contract/campaign.ts";
import type { RuleChoices } from "../../engine/rule-choices.ts";

export interface MemberProps<M = Member, Step = CampaignStep> {
  member: M;
  members: readonly M[];
  rules: RuleChoices;
  /** Adds a step to the ledger. If it is refused, the shell says why and this gives false. */
  advance(step: Step, note?: string): Promise<boolean>;
}

export interface ResultProps<M = Member, Step = CampaignStep> {
  /** As they stood before the game. */
  members: readonly M[];
  rules: RuleChoices;
  step: Step;
  onChange(step: Step): void;
}

export interface CampaignPage<M = Member, Step = CampaignStep, Result = Step> {
  /** One member's roster, with whatever it can buy. */
  Member: ComponentType<MemberProps<M, Step>>;
  /** For typing in the result of a game played elsewhere, and correcting any step of the same type. */
  result?: {
    type: string;
    blank(members: readonly M[]): Result;
    /** Drops whatever an old result names that these members do not have. */
    fitted(step: Result, members: readonly M[]): Result;
    Form: ComponentType<ResultProps<M, Result>>;
  };
  /** How many can play at once, if not as many as the scenario seats. */
  seats?: { fewest: number; most: number };
}

/** Forgets a page's own types, which the server's campaigns for that game are known to fit. */
export function campaignPage<M extends Member, Step extends CampaignStep, Result extends Step = Step>(
  page: CampaignPage<M, Step, Result>,
): CampaignPage {
  return page as unknown as CampaignPage;
}
