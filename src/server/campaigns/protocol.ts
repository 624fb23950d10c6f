/** The JSON of campaigns and saved forces. A change that names a `revision` other than the latest gets 409. */

import type { WantedRoll } from "../../engine/campaign/dice.ts";
import type { Correction } from "../../engine/campaign/ledger.ts";
import type { LedgerEntry, OpenGame } from "../../engine/campaign/record.ts";
import type { Grid, Member } from "../../engine/contract/campaign.ts";
import type { RuleChange, RuleChoices } from "../../engine/rule-choices.ts";
import type { Player } from "../protocol.ts";

/** GET /api/campaigns gives one for each, latest first. DELETE /api/campaigns/:id removes one. */
export type { DocumentListing as CampaignSummary } from "../../store/document-store.ts";

/** POST /api/campaigns gives `{ id }`, as does POST /api/campaigns/import with a `FileSent`. */
export interface NewCampaign {
  game: string;
  name: string;
  ruleSet?: string;
  changes?: RuleChange[];
}

export interface EntryView extends Omit<LedgerEntry, "patch" | "spare"> {
  number: number;
}

/** GET /api/campaigns/:id. GET /api/campaigns/:id/download gives it as a file. */
export interface CampaignView {
  id: string;
  revision: number;
  game: string;
  name: string;
  words: { member: string; game: string };
  rules: RuleChoices;
  members: Member[];
  /** For each of `members`, the id of the club's member who plays it, or null if it is the host's. */
  owners: Array<string | null>;
  standings: Grid;
  entries: EntryView[];
  open: OpenGame[];
}

/** POST /api/campaigns/:id/entries, with either a step or the table whose result is to be taken. */
export interface EntryRequest {
  revision: number;
  step?: unknown;
  table?: string;
  note?: string;
  /** Faces rolled at a real table, in the order in which they were asked for. */
  dice?: number[];
  /** Any more dice are asked for, not rolled. */
  ownDice?: boolean;
}

/** With `wanted`, nothing has been stored: send the request again with those dice added. */
export type EntryReply = { wanted: WantedRoll } | { campaign: CampaignView };

/** PUT /api/campaigns/:id/entries/:number. A GET there gives the CampaignState before that entry. */
export interface CorrectionRequest extends Omit<Correction, "typed"> {
  revision: number;
}

export interface CorrectionReply {
  campaign: CampaignView;
  /** The later entries that came out differently. */
  changed: number[];
}

/** PUT /api/campaigns/:id/owners gives the CampaignView. */
export interface OwnerRequest {
  revision: number;
  member: string;
  owner: string | null;
}

/** POST /api/campaigns/:id/tables gives `{ id }` of a table. A GET there lists those in `open`. */
export interface CampaignTable {
  scenario: string;
  /** For each seat, a member's name, or null to keep the scenario's force. */
  seats: Array<string | null>;
  players?: Player[];
  ownDice?: boolean;
}
