import type { Fields } from "../../engine/plain-data.ts";

/** Enough of a user's document to list it. */
export interface OwnListing {
  id: string;
  name: string;
  summary: string;
  /** From 1. It goes up with every change. */
  revision: number;
  /** The id of the member who made it, or null for the host. */
  owner: string | null;
}

export interface OwnDocument extends OwnListing {
  /** As its YAML file would be, `version` included. */
  data: Fields;
  /** For a correction, what was shipped when it was made. The difference is what the user changed. */
  base: Fields | null;
}

/** What users have made or corrected, wherever it is kept. */
export interface OwnContent {
  ids(game: string, kind: string): string[];
  list(game: string, kind: string): OwnListing[];
  read(game: string, kind: string, id: string): OwnDocument | undefined;
}

export const NO_CONTENT: OwnContent = { ids: () => [], list: () => [], read: () => undefined };

/** One document written, or with null deleted. */
export interface ContentChange {
  game: string;
  kind: string;
  id: string;
  document: OwnDocument | null;
}

/** The content as it would be after some changes, so that they can be tried before they are kept. */
export function afterChanges(own: OwnContent, changes: readonly ContentChange[]): OwnContent {
  const changed = new Map<string, Map<string, OwnDocument | null>>();
  const changedIn = (game: string, kind: string): Map<string, OwnDocument | null> =>
    changed.get(`${game}/${kind}`) ?? new Map();
  for (const { game, kind, id, document } of changes) {
    changed.set(`${game}/${kind}`, changedIn(game, kind).set(id, document));
  }
  function list(game: string, kind: string): OwnListing[] {
    const documents = changedIn(game, kind);
    const kept = own.list(game, kind).filter(({ id }) => !documents.has(id));
    return [...kept, ...[...documents.values()].filter((document) => document !== null)];
  }
  return {
    list,
    ids: (game, kind) => list(game, kind).map(({ id }) => id),
    read(game, kind, id) {
      const document = changedIn(game, kind).get(id);
      return document === undefined ? own.read(game, kind, id) : (document ?? undefined);
    },
  };
}
