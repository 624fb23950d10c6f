import * as z from "zod";
import { Ledger, memberNamed } from "../../engine/campaign/ledger.ts";
import { shortText } from "../../engine/content/schemas.ts";
import { InputError } from "../../engine/errors.ts";
import { matchName, unknownName } from "../../engine/names.ts";
import { counted, listed } from "../../engine/sentence.ts";
import type { Library } from "../../formats/library.ts";
import { FileError, writeWhole } from "../../formats/reading/files.ts";
import { blamingSource, readData, readSource, type Source } from "../../formats/reading/read.ts";
import { readText } from "../../formats/reading/text.ts";
import { readVersioned } from "../../formats/reading/versioned.ts";
import { campaignText, MOST_CAMPAIGN_BYTES } from "../../formats/saves/campaign-file.ts";
import { type WrittenStep, writtenStepSchema } from "../../formats/saves/campaign-steps.ts";
import { Campaigns, type OpenCampaign, viewOf } from "../../server/campaigns/campaigns.ts";
import { chanceFrom } from "../../server/chance.ts";
import { Refusal } from "../../server/refusal.ts";
import { type Database, openDatabase } from "../../store/database.ts";
import { DocumentStore } from "../../store/document-store.ts";
import { forceNamed, inOption, type RuleOptions, readRules, showNotices } from "../arguments.ts";
import { printCampaign, printEntries, printMember } from "../campaign-log.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";

interface CampaignOptions extends OutputOptions {
  data?: string;
  seed?: number;
}

interface Office extends Context {
  campaigns: Campaigns;
}

type Work<Options> = (office: Office, args: string[], options: Options) => Promise<void>;
export type CampaignCommand = (context: Context, args: string[], options: never) => Promise<number>;

/** A command that works on the stored campaigns. */
function command<Options extends CampaignOptions>(work: Work<Options>): CampaignCommand {
  return async (context, args, options: Options) => {
    const db: Database = await openDatabase(options.data);
    const campaigns = new Campaigns(
      new DocumentStore(db, "campaigns"),
      context.libraries,
      chanceFrom(options.seed),
    );
    try {
      await work({ ...context, campaigns }, args, options);
      return EXIT.success;
    } catch (error) {
      throw error instanceof Refusal ? new InputError(error.message) : error;
    } finally {
      await db.destroy();
    }
  };
}

async function find({ campaigns }: Office, typed = ""): Promise<OpenCampaign> {
  const all = await campaigns.list();
  const [found, other] = all.filter(({ id, name }) => id === typed || matchName(typed, [name]) !== undefined);
  const names = all.map(({ name }) => name);
  if (!found) throw new InputError(unknownName("campaign", typed, names));
  if (other)
    throw new InputError(`More than one campaign is called ${found.name}: use the id that "list" shows.`);
  return campaigns.open(found.id);
}

function readSteps(library: Library, file: string): { source: Source; steps: WrittenStep[] } {
  const source = readVersioned(file);
  const schema = z.strictObject({ steps: z.array(writtenStepSchema(library)).min(1).max(1000) });
  return { source, ...readSource(source, schema) };
}

const now = (): string => new Date().toISOString();

async function show(office: Office, id: string, { json }: OutputOptions): Promise<void> {
  const view = viewOf(await office.campaigns.open(id));
  if (json) office.terminal.json(view);
  else printCampaign(office.terminal, view);
}

export const CAMPAIGN_COMMANDS = {
  list: command(async ({ campaigns, terminal }, _args, { json }) => {
    const all = await campaigns.list();
    if (json) terminal.json(all);
    else if (all.length === 0) terminal.line('There are no campaigns yet: "campaign create" starts one.');
    else terminal.table(all.map(({ id, game, name, summary }) => [name, game, summary, id]));
  }),

  create: command<CampaignOptions & RuleOptions>(async (office, [game = "", typed, ...forces], options) => {
    const library = await office.libraries.open(game);
    const name = inOption("The name", () => readData(typed, shortText));
    const names = (await office.campaigns.list()).map((campaign) => campaign.name);
    if (matchName(name, names) !== undefined)
      throw new InputError(`There is already a campaign called ${name}.`);
    const ledger = Ledger.start(library.game, name, await readRules(office, library, options));
    const random = chanceFrom(options.seed).random("campaign/0");
    for (const each of forces) {
      const step = { type: "join", force: forceNamed(library, each) };
      ledger.add({ step }, { random }, now());
    }
    await show(office, await office.campaigns.create(ledger), options);
  }),

  show: command(async (office, [name, typed], options) => {
    const open = await find(office, name);
    if (typed === undefined) return show(office, open.id, options);
    const { campaign } = open.ledger;
    const member = memberNamed(campaign, open.ledger.state(), typed);
    const history = viewOf(open).entries.flatMap((entry) => {
      const lines = entry.lines.filter((line) => line.member === member.name);
      return lines.length > 0 ? { ...entry, lines } : [];
    });
    if (options.json) office.terminal.json({ member, history });
    else printMember(office.terminal, member, campaign.roster(member), history);
  }),

  join: command(async (office, [name, force = ""], options) => {
    const open = await find(office, name);
    const step = { type: "join", force: forceNamed(open.library, force) };
    open.ledger.add({ step }, { random: open.random }, now());
    await report(office, open, 1, options);
  }),

  advance: command(async (office, [name, file = ""], options) => {
    const open = await find(office, name);
    const { source, steps } = readSteps(open.library, file);
    for (const [at, { step, note, dice }] of steps.entries()) {
      blamingSource(source, ["steps", at], () =>
        open.ledger.add({ step, note }, { typed: dice, random: open.random }, now()),
      );
    }
    await report(office, open, steps.length, options);
  }),

  correct: command<CampaignOptions & { strike?: true; restore?: true; note?: string }>(
    async (office, [name, typed = "", file], { strike, restore, note, json }) => {
      if (!/^\d{1,9}$/.test(typed)) throw new InputError(`The entry must be its number, not "${typed}".`);
      if (strike && restore) throw new InputError("Give --strike or --restore, not both.");
      if (file === undefined && !strike && !restore && note === undefined) {
        throw new InputError("Give a file with the corrected step, or --strike, --restore or --note.");
      }
      const open = await find(office, name);
      const number = Number(typed);
      const [written, extra] = file === undefined ? [] : readSteps(open.library, file).steps;
      if (file !== undefined && extra) throw new FileError(file, undefined, "A correction has one step.");
      const { campaign, changed } = await office.campaigns.correct(open, number, {
        step: written?.step,
        typed: written?.dice,
        note: note ?? written?.note,
        struck: strike ?? (restore && false),
      });
      if (json) return office.terminal.json({ ...campaign, changed });
      const shown = campaign.entries.filter(
        (entry) => entry.number === number || changed.includes(entry.number),
      );
      printEntries(office.terminal, shown);
      const which = changed.length > 0 ? `: ${listed(changed.map(String))}` : "";
      office.terminal.line(`${counted(changed.length, "later entry", "later entries")} changed${which}.`);
    },
  ),

  export: command(async (office, [name, file = ""], { json }) => {
    const { record } = (await find(office, name)).ledger;
    writeWhole(file, campaignText(record));
    if (json) office.terminal.json({ file });
    else office.terminal.line(`${record.name} is in ${file}.`);
  }),

  import: command(async (office, [file = ""], options) => {
    const { id, wasEdited } = await office.campaigns
      .import(readText(file, MOST_CAMPAIGN_BYTES))
      .catch((error: unknown) => {
        throw error instanceof InputError ? new FileError(file, undefined, error.message) : error;
      });
    if (wasEdited) showNotices(office, ["The file has been edited, so every entry was worked out again."]);
    await show(office, id, options);
  }),
};

/** Stores the campaign, and prints its latest entries. */
async function report(
  office: Office,
  open: OpenCampaign,
  count: number,
  { json }: OutputOptions,
): Promise<void> {
  const view = await office.campaigns.save(open);
  if (json) office.terminal.json(view);
  else printEntries(office.terminal, view.entries.slice(-count));
}
