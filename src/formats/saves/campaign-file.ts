import { createHash } from "node:crypto";
import jsonPatch from "fast-json-patch";
import * as z from "zod";
import { campaignRulesOf, Ledger } from "../../engine/campaign/ledger.ts";
import {
  CAMPAIGN_FORMAT,
  CAMPAIGN_VERSION,
  type CampaignRecord,
  campaignState,
} from "../../engine/campaign/record.ts";
import { longText, oneOf, shortText } from "../../engine/content/schemas.ts";
import type { Game } from "../../engine/contract/game.ts";
import { InputError } from "../../engine/errors.ts";
import { copyData, type Fields, isFields } from "../../engine/plain-data.ts";
import type { Random } from "../../engine/random.ts";
import type { Libraries } from "../libraries.ts";
import { MEGABYTE } from "../reading/files.ts";
import { readData } from "../reading/read.ts";
import { newerThanKnown } from "../reading/versioned.ts";
import { ruleChoices } from "../rule-sets.ts";
import { stepSchema, typedFaces } from "./campaign-steps.ts";

export const MOST_CAMPAIGN_BYTES = 50 * MEGABYTE;

export const keptRolls = z
  .array(z.strictObject({ for: z.string().max(500), sides: z.int().min(1), faces: typedFaces }))
  .max(10_000);

/** Brings a campaign of any earlier version up to date, in place. One from a newer Houserules is refused. */
export function upgradeCampaign(game: Game, record: CampaignRecord): CampaignRecord {
  const { migrations } = campaignRulesOf(game);
  const latest = migrations.length + 1;
  if (record.version > CAMPAIGN_VERSION)
    throw new InputError(newerThanKnown(record.version, CAMPAIGN_VERSION));
  if (record.dataVersion > latest) throw new InputError(newerThanKnown(record.dataVersion, latest));
  for (const migration of migrations.slice(record.dataVersion - 1)) {
    const old = campaignState(record, 0);
    let before = copyData(old);
    for (const entry of record.entries) {
      jsonPatch.applyPatch(old, entry.patch);
      const after = copyData(old);
      for (const member of after.members) migration.member?.(member);
      for (const { step } of [entry, ...entry.earlier]) migration.step?.(step);
      entry.patch = jsonPatch.compare(before, after);
      before = after;
    }
  }
  record.dataVersion = latest;
  return record;
}

function sealOf(record: unknown): string {
  return createHash("sha256").update(JSON.stringify(record)).digest("hex");
}

/** Games under way stay behind with their tables. */
export function campaignText(record: CampaignRecord): string {
  const exported = { ...record, open: [] };
  return `${JSON.stringify({ ...exported, seal: sealOf(exported) })}\n`;
}

/**
 * A file that is as it was exported opens exactly as it stood. In one that has been edited only the steps and
 * dice are believed, and everything is worked out again from them.
 */
export async function readCampaignText(
  text: string,
  libraries: Libraries,
  random: Random,
): Promise<{ ledger: Ledger; wasEdited: boolean }> {
  const { seal, ...data } = parseCampaign(text);
  const version = z.int().min(1);
  const label = readData(
    data,
    z.object({ game: oneOf("game", libraries.ids), version, dataVersion: version }),
  );
  const library = await libraries.open(label.game);
  const { game } = library;
  if (seal === sealOf(data)) {
    return {
      ledger: new Ledger(game, upgradeCampaign(game, data as unknown as CampaignRecord)),
      wasEdited: false,
    };
  }
  // Versions first, since a newer file may have any shape.
  upgradeCampaign(game, { ...label, entries: [] } as unknown as CampaignRecord);
  const { name, rules, entries } = readData(data, editedFile);
  const blank = entries.map((entry) => ({ ...entry, lines: [], problems: [], patch: [] }));
  const record = {
    ...Ledger.start(game, name, rules).record,
    dataVersion: label.dataVersion,
    entries: blank,
  };
  upgradeCampaign(game, record);
  const steps = readData(record, z.object({ entries: z.array(z.object({ step: stepSchema(library) })) }));
  const ledger = new Ledger(game, {
    ...record,
    entries: record.entries.map((entry, at) => ({ ...entry, ...steps.entries[at] })),
  });
  ledger.rederive(random);
  return { ledger, wasEdited: true };
}

const writing = z.object({
  at: z.iso.datetime(),
  step: z.looseObject({ type: z.string() }),
  title: z.string(),
  note: longText,
  struck: z.boolean(),
  dice: keptRolls,
});

const editedFile = z.object({
  name: shortText,
  rules: ruleChoices,
  entries: z.array(
    writing.extend({ table: shortText.nullable(), spare: keptRolls, earlier: z.array(writing) }),
  ),
});

function parseCampaign(text: string): Fields {
  if (text.trim() === "") throw new InputError("The file is empty.");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.includes(CAMPAIGN_FORMAT))
      throw new InputError("This campaign is cut short or damaged: it is not valid JSON.");
  }
  if (!isFields(data) || data.format !== CAMPAIGN_FORMAT)
    throw new InputError("This is not a campaign exported by Houserules.");
  return readData(data, z.looseObject({}));
}
