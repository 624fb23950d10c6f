import type {
  AppraisalReply,
  AppraisalRequest,
  Entry,
  ImportReport,
  ImportRequest,
} from "../../server/collection/protocol.ts";
import { call } from "../api.ts";
import { contentApi } from "../content-api.ts";
import { sent } from "../ui/sent-file.ts";

/** An entry that knows its game, since a force may draw on another game's figures. */
export type Listed = Entry & { game: string };

export const collectionApi = {
  async list(game: string): Promise<Listed[]> {
    const entries = await call<Entry[]>("GET", `games/${game}/collection`);
    return entries.map((entry) => ({ ...entry, game }));
  },
  /** With all its defaults. */
  async figure({ game, kind, id, figure }: Listed): Promise<object> {
    const { value, problems } = figure
      ? { value: figure, problems: undefined }
      : await contentApi(game, kind).read(id);
    if (problems) throw new Error(problems[0]?.message);
    return value as object;
  },
  import: async (game: string, files: readonly File[]): Promise<ImportReport> =>
    call("POST", `games/${game}/collection/import`, {
      files: await Promise.all(files.map(sent)),
    } satisfies ImportRequest),
  appraise: (game: string, request: AppraisalRequest): Promise<AppraisalReply> =>
    call("POST", `games/${game}/appraisal`, request),
  downloadAddress: (game: string, isAll: boolean): string =>
    `/api/games/${game}/collection/download${isAll ? "?all" : ""}`,
};
