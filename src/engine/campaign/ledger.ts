import jsonPatch from "fast-json-patch";
import type { Book, CampaignRules, CampaignStep } from "../contract/campaign.ts";
import type { Game } from "../contract/game.ts";
import { InputError, must } from "../errors.ts";
import { matchName, unknownName } from "../names.ts";
import { copyData } from "../plain-data.ts";
import type { Random } from "../random.ts";
import { amendRules, parseChange, type RuleChoices, todaysChoices } from "../rule-choices.ts";
import { counted } from "../sentence.ts";
import { DiceTray, type NewDice } from "./dice.ts";
import {
  CAMPAIGN_FORMAT,
  CAMPAIGN_VERSION,
  type CampaignRecord,
  type CampaignState,
  campaignState,
  type JoinStep,
  type KeptRoll,
  type LedgerEntry,
  type LedgerLine,
  type OpenGame,
  type RulesStep,
} from "./record.ts";

export interface NewEntry {
  step: CampaignStep;
  note?: string;
  table?: string;
}

/** What is left out stays as it was. */
export interface Correction {
  step?: CampaignStep;
  /** In place of the entry's own. */
  dice?: KeptRoll[];
  /** Or faces, in the order in which they are asked for. */
  typed?: number[];
  struck?: boolean;
  note?: string;
}

export function campaignRulesOf({ campaign, name }: Game): CampaignRules {
  if (!campaign) throw new InputError(`${name} has no campaigns.`);
  return campaign;
}

/** A campaign's entries, folded by its game's rules. A change that throws leaves the record as it was. */
export class Ledger {
  readonly game: Game;
  readonly campaign: CampaignRules;
  readonly record: CampaignRecord;

  constructor(game: Game, record: CampaignRecord) {
    this.game = game;
    this.campaign = campaignRulesOf(game);
    this.record = record;
  }

  static start(game: Game, name: string, rules: RuleChoices): Ledger {
    return new Ledger(game, {
      format: CAMPAIGN_FORMAT,
      version: CAMPAIGN_VERSION,
      game: game.id,
      dataVersion: campaignRulesOf(game).migrations.length + 1,
      name,
      rules,
      entries: [],
      open: [],
    });
  }

  /** After the first `count` entries, or after all. */
  state(count?: number): CampaignState {
    const { rules, members } = campaignState(this.record, count);
    return { rules: todaysChoices(this.game.rules, rules), members };
  }

  /** Entries are numbered from 1. */
  entry(number: number): LedgerEntry {
    const { entries } = this.record;
    const entry = entries[number - 1];
    if (entry) return entry;
    throw new InputError(`There is no entry ${number}: the ledger has ${entries.length}.`);
  }

  /** Throws unless the table's result is still to be taken. */
  openGame(table: string): OpenGame {
    const game = this.record.open.find((each) => each.table === table);
    if (game) return game;
    const taken = this.record.entries.findIndex((entry) => entry.table === table);
    throw new InputError(
      taken < 0
        ? "That game is not one of this campaign's."
        : `That game's result is already entry ${taken + 1}.`,
    );
  }

  add({ step, note = "", table }: NewEntry, dice: NewDice, at: string): void {
    const { entries } = this.record;
    if (table !== undefined) this.openGame(table);
    const written = { at, step, note, struck: false, dice: [], table: table ?? null, spare: [], earlier: [] };
    entries.push(
      this.#derive(written, campaignState(this.record), dice, table === undefined ? "all" : "some").entry,
    );
    this.record.open = this.record.open.filter((game) => game.table !== table);
  }

  /** Rewrites an entry and works out again all that follows. Gives the later entries that come out differently. */
  correct(number: number, correction: Correction, random: Random, at: string): number[] {
    const old = this.entry(number);
    const { typed = [] } = correction;
    const { step = old.step, dice = old.dice, struck = old.struck, note = old.note } = correction;
    const was = {
      at: old.at,
      step: old.step,
      title: old.title,
      note: old.note,
      struck: old.struck,
      dice: old.dice,
    };
    const rewritten = {
      ...old,
      at,
      step,
      dice,
      struck,
      note,
      ...(typed.length > 0 && { dice: [], spare: [] }),
      earlier: [...old.earlier, was],
    };
    const mustFit = correction.step ? "all" : correction.dice || typed.length > 0 ? "some" : "none";
    const first = this.#derive(rewritten, campaignState(this.record, number - 1), { typed, random }, mustFit);
    const later = this.record.entries.slice(number);
    const redone = this.#deriveAll(later, first.state, random);
    this.record.entries.splice(number - 1, Infinity, first.entry, ...redone);
    const telling = ({ lines, problems }: LedgerEntry): string => JSON.stringify([lines, problems]);
    return redone.flatMap((entry, nth) =>
      telling(entry) === telling(must(later[nth], "entry")) ? [] : number + nth + 1,
    );
  }

  /** Works out every entry again from its step and its dice, by today's rules. */
  rederive(random: Random): void {
    this.record.entries = this.#deriveAll(this.record.entries, campaignState(this.record, 0), random);
  }

  #deriveAll(entries: readonly Written[], start: CampaignState, random: Random): LedgerEntry[] {
    let state = start;
    return entries.map((written) => {
      const derived = this.#derive(written, state, { random }, "none");
      state = derived.state;
      return derived.entry;
    });
  }

  /** Throws if less of it fits than must. Otherwise what does not fit is noted, and left out. */
  #derive(
    written: Written,
    before: CampaignState,
    newDice: NewDice,
    mustFit: "all" | "some" | "none",
  ): { entry: LedgerEntry; state: CampaignState } {
    const tray = new DiceTray([...written.dice, ...written.spare], newDice);
    let state = copyData(before);
    let lines: LedgerLine[] = [];
    const problems: string[] = [];
    const book: Book = {
      members: state.members,
      rules: todaysChoices(this.game.rules, state.rules),
      member: (typed) => memberNamed(this.campaign, state, typed),
      roll(dice, purpose) {
        const [count = 0, sides = 0] = dice.split("d").map(Number);
        return tray.roll({ for: purpose, count, sides });
      },
      tell: ({ name }, sentence) => lines.push({ member: name, sentence }),
      misfit(problem) {
        if (mustFit === "all") throw new InputError(problem);
        if (!problems.includes(problem)) problems.push(problem);
      },
    };
    try {
      if (!written.struck) this.#take(copyData(written.step), book, state);
    } catch (error) {
      if (mustFit !== "none" || !(error instanceof InputError)) throw error;
      problems.push(`${error.message} The whole entry is set aside.`);
      state = before;
      lines = [];
    }
    if (tray.typedLeft > 0) {
      throw new InputError(`${counted(tray.typedLeft, "die was", "dice were")} typed but not needed.`);
    }
    const derived = {
      title: this.#titleOf(written.step),
      lines,
      problems,
      dice: tray.used,
      spare: tray.spare,
    };
    return { entry: { ...written, ...derived, patch: jsonPatch.compare(before, state) }, state };
  }

  #take(step: CampaignStep, book: Book, state: CampaignState): void {
    if (step.type === "join") {
      const { force } = step as JoinStep;
      const names = state.members.map(({ name }) => name);
      if (matchName(force.name, names) !== undefined) {
        throw new InputError(
          `The campaign already has a ${this.campaign.words.member} called ${force.name}.`,
        );
      }
      state.members.push(this.campaign.join(book, force));
    } else if (step.type === "rules") {
      state.rules = amendRules(this.game.rules, book.rules, (step as RulesStep).set.map(parseChange)).choices;
    } else {
      this.campaign.apply(book, step);
    }
  }

  #changeInWords(text: string): string {
    const { rule: id, setting, value } = parseChange(text);
    const rule = this.game.rules.find((each) => each.id === id);
    const label = setting && (rule?.settings[setting]?.label ?? setting);
    return `${rule?.name ?? id}${label ? ` (${label})` : ""} is ${value}`;
  }

  #titleOf(step: CampaignStep): string {
    if (step.type === "join") return `${(step as JoinStep).force.name} joins`;
    if (step.type === "rules")
      return `The rules change: ${(step as RulesStep).set.map((text) => this.#changeInWords(text)).join("; ")}`;
    return this.campaign.title(step);
  }
}

type Written = Omit<LedgerEntry, "title" | "lines" | "problems" | "patch">;

export function memberNamed(
  { words }: CampaignRules,
  { members }: CampaignState,
  typed: string,
): CampaignState["members"][number] {
  const names = members.map(({ name }) => name);
  const name = matchName(typed, names);
  if (name === undefined) throw new InputError(unknownName(words.member, typed, names));
  return must(members[names.indexOf(name)], "member");
}
