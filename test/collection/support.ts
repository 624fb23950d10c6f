import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { haulFrom } from "../../src/formats/collection/haul.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { decodeText } from "../../src/formats/reading/text.ts";

const FOLDER = join(import.meta.dirname, "..", "samples", "import");

export const SAMPLES = readdirSync(FOLDER);
export const pathOf = (name: string) => join(FOLDER, name);
export const sample = (name: string) => readFileSync(pathOf(name), "utf8");

/** What a file holds, as written for the collection. */
export async function read(contents: string | Buffer, game?: string) {
  const text = decodeText(Buffer.from(contents));
  const { caught, skipped, warnings } = await haulFrom([{ name: "file", text }], SHIPPED, game);
  return {
    items: caught.map(({ data }) => data),
    values: caught.map(({ data, figure }) => figure?.value ?? data),
    points: caught.map(({ figure }) => figure?.outline.points),
    skipped: skipped.map(({ name, reason }) => `${name}: ${reason}`),
    warnings: [...warnings, ...caught.flatMap((each) => each.warnings)],
  };
}
