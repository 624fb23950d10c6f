import { afterChanges, type ContentChange } from "../formats/content/own.ts";
import { titleOf } from "../formats/content/shelf.ts";
import { verdictOn } from "../formats/documents.ts";
import type { Library } from "../formats/library.ts";
import { RULE_SETS, SCENARIOS } from "../formats/listing.ts";
import { RULES } from "../formats/own-rules.ts";
import { messageOf } from "../formats/reading/read.ts";

/** The kinds that can name each kind, where those are not forces and scenarios. */
const USERS: Record<string, string[]> = {
  [SCENARIOS]: [],
  forces: [SCENARIOS],
  [RULES]: [RULE_SETS],
  [RULE_SETS]: [RULE_SETS, SCENARIOS],
};

/** The items that read now, and would not after the change. */
export function brokenBy(library: Library, change: ContentChange): Array<{ name: string; problem: string }> {
  const trial = library.over(afterChanges(library.shelf.own, [change]));
  return (USERS[change.kind] ?? ["forces", SCENARIOS]).flatMap((kind) =>
    library.shelf.ids(kind).flatMap((id) => {
      if (kind === change.kind && id === change.id) return [];
      const { data } = library.shelf.source(kind, id);
      const [problem] = verdictOn(trial, kind, data).problems ?? [];
      if (!problem || verdictOn(library, kind, data).problems) return [];
      return { name: titleOf(data, id).name, problem: messageOf(problem) };
    }),
  );
}
