import { clipped } from "../../../engine/content/loose.ts";
import type { Find, Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import { warbandCost } from "../warbands/price.ts";
import { MOST_MODELS, type UnitEntry } from "../warbands/warband-file.ts";
import { distinct } from "./units.ts";

export interface WrittenArmy {
  name: string;
  summary: string;
  /** Its total in CP, as its player added it up. */
  declared?: number;
  line?: number;
  entries: Array<{ name: string; line?: number; squad?: string; read(warn: Warn): UnitEntry }>;
}

/** Each entry as one figure, and then the warband, which is skipped if any of them is. */
export function* findsIn({ name, summary, declared, line, entries }: WrittenArmy): Iterable<Find> {
  if (entries.length > MOST_MODELS) throw new InputError(`A warband can have at most ${MOST_MODELS} models.`);
  const copies = new Map<string, number>();
  for (const entry of entries) {
    const stem = slug(`${clipped(name, 30)} ${clipped(entry.name, 40)}`);
    const copy = (copies.get(stem) ?? 0) + 1;
    copies.set(stem, copy);
    const read = (warn: Warn): UnitEntry => ({ ...entry.read(warn), count: 1 });
    yield {
      kind: "figures",
      id: copy > 1 ? `${stem}-${copy}` : stem,
      name: entry.name,
      line: entry.line,
      read,
    };
  }
  function read(warn: Warn): unknown {
    const units = distinct(
      entries.map(({ name: unit, squad, read: readUnit }) => {
        try {
          return { ...readUnit(() => {}), ...(squad && { squad: clipped(squad) }) };
        } catch (error) {
          throw error instanceof InputError ? new InputError(`${unit}: ${error.message}`) : error;
        }
      }),
    );
    const cost = warbandCost({ units }, {});
    const differs = declared !== undefined && declared !== cost;
    if (differs) warn(`It is declared at ${declared} CP, and priced here at ${cost}.`);
    const words = [differs ? `Declared at ${declared} CP.` : "", summary].join(" ").trim();
    return { name: clipped(name), summary: clipped(words, 2000), units };
  }
  yield { kind: "forces", id: slug(name), name, line, read };
}
