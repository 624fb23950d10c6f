import type { Force } from "../formats/saves/force-file.ts";
import type { ContentItem, ContentListing, Field, SavedItem, Verdict } from "../server/content/protocol.ts";
import { call } from "./api.ts";
import { sent } from "./ui/sent-file.ts";

export interface ContentApi {
  path: string;
  form(): Promise<Field>;
  list(): Promise<ContentListing[]>;
  read(id: string): Promise<ContentItem>;
  check(data: object): Promise<Verdict>;
  create(data: object): Promise<SavedItem>;
  import(file: File): Promise<SavedItem>;
  update(id: string, revision: number, data: object): Promise<SavedItem>;
  remove(id: string): Promise<{ warnings: string[] }>;
  /** `isWhole` writes whatever it names in place, so that the file works on another server. */
  downloadAddress(id: string, isWhole?: boolean): string;
}

/** One kind of one game's content. */
export function contentApi(game: string, kind: string): ContentApi {
  const path = `games/${game}/content/${kind}`;
  const pathOf = (id: string): string => `${path}/${encodeURIComponent(id)}`;
  return {
    path,
    form: () => call("GET", `games/${game}/forms/${kind}`),
    list: () => call("GET", path),
    read: (id) => call("GET", pathOf(id)),
    check: (data) => call("POST", `${path}/check`, { data }),
    create: (data) => call("POST", path, { data }),
    import: async (file) => call("POST", `${path}/import`, await sent(file)),
    update: (id, revision, data) => call("PUT", pathOf(id), { data, revision }),
    remove: (id) => call("DELETE", pathOf(id)),
    downloadAddress: (id, isWhole) => `/api/${pathOf(id)}/download${isWhole ? "?whole" : ""}`,
  };
}

/** A force with all its defaults. One that is shipped has revision 0. */
export interface SavedForce {
  id: string;
  revision: number;
  force: Force;
}

function forceOf({ id, revision, value, problems }: ContentItem): SavedForce {
  if (problems) throw new Error(problems[0]?.message);
  return { id, revision, force: value as Force };
}

const forces = (game: string): ContentApi => contentApi(game, "forces");

export const forceApi = {
  read: (game: string, id: string): Promise<SavedForce> => forces(game).read(id).then(forceOf),
  create: (game: string, force: Force): Promise<SavedForce> => forces(game).create(force).then(forceOf),
  import: (game: string, file: File): Promise<SavedForce> => forces(game).import(file).then(forceOf),
  update: (game: string, { id, revision, force }: SavedForce): Promise<SavedForce> =>
    forces(game).update(id, revision, force).then(forceOf),
  remove: (game: string, id: string): Promise<unknown> => forces(game).remove(id),
  downloadAddress: (game: string, id: string): string => forces(game).downloadAddress(id, true),
};
