import * as z from "zod";
import type { Game } from "../../engine/contract/game.ts";
import { InputError } from "../../engine/errors.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { type GameRecord, RECORD_FORMAT, RECORD_VERSION } from "../../engine/record/record.ts";
import { readData } from "../reading/read.ts";
import { newerThanKnown } from "../reading/versioned.ts";

const versions = z.object({ version: z.int().min(1), dataVersion: z.int().min(1) });

/** Brings a record of any earlier version up to date, in place. One from a newer Houserules is refused. */
export function upgradeRecord(game: Game, record: object): GameRecord {
  const { version, dataVersion } = readData(record, versions);
  const latest = game.migrations.length + 1;
  if (version > RECORD_VERSION) throw new InputError(newerThanKnown(version, RECORD_VERSION));
  if (dataVersion > latest) throw new InputError(newerThanKnown(dataVersion, latest));
  for (const migrate of game.migrations.slice(dataVersion - 1)) migrate(record as Fields);
  return Object.assign(record as GameRecord, { format: RECORD_FORMAT, dataVersion: latest });
}

export function savedGameText(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
