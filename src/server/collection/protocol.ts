/** Under /api/games/:game. GET /collection gives every Entry, and /collection/download a spreadsheet. */
import type { Appraisal } from "../../engine/contract/appraisal.ts";
import type { Entry } from "../../formats/collection/entries.ts";
import type { ImportReport } from "../../store/importing.ts";
import type { FileSent } from "../protocol.ts";

export type { Entry, ImportReport };

/** POST /collection/import, which gives an ImportReport. */
export interface ImportRequest {
  files: FileSent[];
}

/** POST /appraisal. `force` is as its file would be. */
export interface AppraisalRequest {
  force: object;
  /** The force must also be fit to take a seat in this one. */
  scenario?: string;
  ruleSet?: string;
  /** In place of the scenario's. */
  budget?: number;
}

/** `force` has all that it names in place. A force that cannot be read has only `problems`. */
export type AppraisalReply = { force: object; appraisal: Appraisal } | { force?: never; problems: string[] };
