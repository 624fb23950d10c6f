import { isDeepStrictEqual } from "node:util";
import { slug } from "../engine/names.ts";
import type { Fields } from "../engine/plain-data.ts";
import { counted } from "../engine/sentence.ts";
import type { Caught, Haul } from "../formats/collection/haul.ts";
import { verdictOn } from "../formats/documents.ts";
import type { Libraries } from "../formats/libraries.ts";
import type { Author, Content, Imported } from "./content.ts";

interface Kept {
  game: string;
  kind: string;
  id: string;
  name: string;
  outcome: "added" | "changed" | "unchanged";
}

export interface ImportReport {
  files: Haul["files"];
  figures: Array<Kept & { points: number; clicks: number }>;
  forces: Array<Kept & { cost: number | null }>;
  skipped: Haul["skipped"];
  warnings: string[];
}

/** What no other program's file has, and so outlasts importing a figure again. */
const ADDED_HERE = ["icon", "photo", "own-powers"];

/** Puts a haul in the collection: one transaction for each game. */
export async function keepHaul(
  haul: Haul,
  libraries: Libraries,
  content: Content,
  author: Author,
): Promise<ImportReport> {
  const report: ImportReport = {
    files: haul.files,
    figures: [],
    forces: [],
    skipped: [...haul.skipped],
    warnings: [...haul.warnings],
  };
  let unenforced = 0;
  for (const game of new Set(haul.files.map((file) => file.game))) {
    const caught = haul.caught.filter(({ collection }) => collection.library.game.id === game);
    const before = await libraries.open(game);
    const known = new Set(
      before.kinds.flatMap((kind) => before.shelf.ids(kind).map((id) => `${kind}/${id}`)),
    );
    const drafts = new Map(caught.map((each) => [each, revised(each, known)]));
    const changed = [...drafts].flatMap(([each, data]) =>
      data ? { ...each, data, isChecked: each.figure !== undefined, caught: each } : [],
    );
    const results = await content.import(before, changed, author);
    const resultOf = new Map(changed.map((draft, at) => [draft.caught, results[at]]));
    const library = await libraries.open(game);
    for (const each of caught) {
      const { kind, name, place, figure } = each;
      const result: Imported = resultOf.get(each) ?? { id: each.id, outcome: "unchanged" };
      if (result.outcome === "refused") {
        const hint = /There is no (figure|monster)/.test(result.problem)
          ? " Import its figures first, or with it."
          : "";
        report.skipped.push({ name, reason: result.problem + hint, place });
        continue;
      }
      const warnings = [...each.warnings];
      if (result.outcome === "changed")
        warnings.push(`It replaces a different one with the same id, "${result.id}".`);
      if (figure) {
        const { points, clicks } = figure.outline;
        report.figures.push({ name: figure.outline.name, points, clicks, game, kind, ...result });
        if (figure.outline.unenforced) unenforced++;
      } else {
        const force = library.shelf.read(kind, result.id, library.stock.forces);
        const appraisal = library.game.appraise?.(force, library.rules().choices);
        report.forces.push({ name, cost: appraisal?.cost ?? null, game, kind, ...result });
        warnings.push(...(appraisal?.problems ?? []).map((problem) => `It is kept as a draft. ${problem}`));
      }
      // A set has many figures of one name.
      const whose = result.id.includes(slug(name)) ? name : `${name} (${result.id})`;
      report.warnings.push(...warnings.map((warning) => `${place}: ${whose}: ${warning}`));
    }
  }
  if (unenforced > 0) {
    const whose = `${counted(unenforced, "figure")} ${unenforced === 1 ? "has" : "have"}`;
    report.warnings.push(`${whose} text that is not enforced. It is marked on the card, for referee mode.`);
  }
  return report;
}

/** What to store, or undefined if the collection already has the same figure, however it is written there. */
function revised(
  { collection: { library }, kind, id, data, figure }: Caught,
  known: ReadonlySet<string>,
): Fields | undefined {
  const { shelf } = library;
  if (!figure || !known.has(`${kind}/${id}`)) return data;
  const was = shelf.source(kind, id).data;
  const added = shelf.isShipped(kind, id)
    ? []
    : ADDED_HERE.filter((field) => field in was && !(field in data));
  const merged = { ...data, ...Object.fromEntries(added.map((field) => [field, was[field]])) };
  if (isDeepStrictEqual(merged, was)) return undefined;
  const [old, fresh] = [was, merged].map((each) => JSON.stringify(verdictOn(library, kind, each).value));
  return old === fresh ? undefined : fresh === undefined ? data : merged;
}
