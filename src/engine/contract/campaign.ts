/** What a game must supply to have campaigns. The ledger, its dice and its corrections are not its business. */
import type * as z from "zod";
import type { Shelf } from "../content/shelf.ts";
import type { Dice } from "../dice.ts";
import type { RuleChoices } from "../rule-choices.ts";
import type { Sentence } from "../sentence.ts";
import type { Table } from "../table.ts";

/** A force as it stands in a campaign. Plain JSON, changed in place. It has its force's name. */
export interface Member {
  name: string;
}

/** Something that happened in a campaign. Plain JSON. The types "join" and "rules" are the ledger's own. */
export interface CampaignStep {
  type: string;
}

export interface CampaignTypes {
  force: { name: string };
  member: Member;
  step: CampaignStep;
  table: Table;
}

/** All that a game's campaign rules are handed. */
export interface Book<M extends Member = Member> {
  readonly members: readonly M[];
  readonly rules: RuleChoices;
  /** By its name, however typed. Throws an InputError if there is none. */
  member(name: string): M;
  /**
   * Rolled, typed in, or kept from before a correction. The purpose is shown to people and is what dice are
   * kept under, so it names whose roll this is and nothing that a correction could change.
   */
  roll(dice: Dice, purpose: string): number[];
  /** Adds a line to the entry, and to this member's history. */
  tell(member: M, sentence: Sentence): void;
  /**
   * Part of the step cannot be done. A new step is refused with this message. An old one that a correction
   * has upset is marked with it instead, and the caller carries on without that part.
   */
  misfit(problem: string): void;
}

export interface Grid {
  columns: string[];
  rows: Array<Array<string | number>>;
}

export interface CampaignRules<T extends CampaignTypes = CampaignTypes> {
  /** What it calls a member and a game: "team" and "delve". */
  words: { member: string; game: string };
  /** The nth upgrades, in place, what was stored at data version n + 1. */
  migrations: ReadonlyArray<{ member?(member: Member): void; step?(step: CampaignStep): void }>;
  /** It must accept its own output, in which all content is written in place. */
  steps(shelf: Shelf): z.ZodType<T["step"]>;
  join(book: Book<T["member"]>, force: T["force"]): T["member"];
  /** Throws an InputError if the step cannot be taken at all; whatever it had changed is then dropped. */
  apply(book: Book<T["member"]>, step: T["step"]): void;
  /** The step's heading in the ledger. */
  title(step: T["step"]): string;
  /** The names of the members whose players may take the step. With none, it is the organiser's alone. */
  takenBy(step: T["step"]): string[];

  /** The leader first, with names in the first column. Like `roster`, it consults no rules. */
  standings(members: readonly T["member"][]): Grid;
  roster(member: T["member"]): Grid;
  /** What a case can `expect` of a member: plain JSON with readable names. */
  facts(member: T["member"]): Record<string, unknown>;

  /** What the member brings to its next game. Throws an InputError if it cannot play. */
  force(member: T["member"], rules: RuleChoices): T["force"];
  /** The step that a finished game comes to. `seats` has each seat's member's name, or null for a guest. */
  result(table: T["table"], seats: ReadonlyArray<string | null>): T["step"];
}
