import jsonPatch, { type Operation } from "fast-json-patch";
import type { CampaignStep, Member } from "../contract/campaign.ts";
import { copyData } from "../plain-data.ts";
import type { RuleChoices } from "../rule-choices.ts";
import type { Sentence } from "../sentence.ts";

export const CAMPAIGN_FORMAT = "houserules-campaign";
export const CAMPAIGN_VERSION = 1;

export type JoinStep = { type: "join"; force: { name: string } };
/** Each change is written as `--set` takes it. */
export type RulesStep = { type: "rules"; set: string[] };

export interface CampaignState {
  rules: RuleChoices;
  members: Member[];
}

export interface KeptRoll {
  for: string;
  sides: number;
  faces: number[];
}

/** What people put into an entry. */
export interface Writing {
  /** ISO 8601. */
  at: string;
  step: CampaignStep;
  title: string;
  note: string;
  /** It stays in the ledger, but counts for nothing. */
  struck: boolean;
  /** The dice that it uses, in the order rolled. */
  dice: KeptRoll[];
}

export interface LedgerLine {
  member: string;
  sentence: Sentence;
}

export interface LedgerEntry extends Writing {
  /** The table whose result it is. */
  table: string | null;
  /** Dice that a correction left without a use. They count again if their purpose comes back. */
  spare: KeptRoll[];
  /** What it said before each correction, oldest first. */
  earlier: Writing[];
  lines: LedgerLine[];
  /** What no longer fits, since something before it was corrected. */
  problems: string[];
  /** What it did to the state, as a JSON Patch. */
  patch: Operation[];
}

/** A game that was started from the campaign, and whose result has not been taken. */
export interface OpenGame {
  table: string;
  seats: Array<string | null>;
}

/** A campaign holds what each entry came to, so it is shown and carried on without running a rule again. */
export interface CampaignRecord {
  format: typeof CAMPAIGN_FORMAT;
  version: typeof CAMPAIGN_VERSION;
  game: string;
  /** The version of this game's own members and steps: one more than its campaign's migrations. */
  dataVersion: number;
  name: string;
  /** The rules that it began with. */
  rules: RuleChoices;
  entries: LedgerEntry[];
  open: OpenGame[];
}

/** The state after the first `count` entries. */
export function campaignState({ rules, entries }: CampaignRecord, count = entries.length): CampaignState {
  const state: CampaignState = { rules: copyData(rules), members: [] };
  for (const { patch } of entries.slice(0, count)) jsonPatch.applyPatch(state, copyData(patch));
  return state;
}
