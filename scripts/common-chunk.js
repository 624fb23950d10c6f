import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/** What nearly every command needs, besides the files at the top of the engine. */
const COMMON = ["formats/libraries.ts", "store/content-reader.ts", "engine/record/match.ts"];
/** Where a chunk begins. Nothing common uses these as it loads, so no code comes to run in another order. */
const ENTRIES =
  /[\\/]src.(cli.commands.\w+|games.[\w-]+.(game|collection(.index)?)|.+-worker|formats.libraries|store.content-reader)\.ts$/;

/**
 * esbuild makes a chunk for each set of entries that share some code, and Node pays for each chunk that it loads.
 * With every entry importing all that is common, that comes in a few chunks and not in dozens.
 * @returns {import("esbuild").Plugin}
 */
export function commonChunk() {
  const engine = readdirSync(join(ROOT, "src", "engine")).filter((name) => name.endsWith(".ts"));
  const imports = [...COMMON, ...engine.map((name) => `engine/${name}`)]
    .map((path) => `import ${JSON.stringify(join(ROOT, "src", path))};`)
    .join("");
  return {
    name: "common-chunk",
    setup(build) {
      build.onLoad({ filter: ENTRIES }, ({ path }) => ({
        contents: `${readFileSync(path, "utf8")}\n${imports}`,
        loader: "ts",
      }));
    },
  };
}
