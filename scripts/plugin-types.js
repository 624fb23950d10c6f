import { appendFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundlingForNode } from "./bundling.js";
import { giveUp, ROOT, toolSucceeds } from "./run.js";

const API = "src/engine/own/plugin-api.ts";

const WRITER = `
  import { declarationsFor } from "./src/engine/own/plugin-types.ts";
  import { GAMES } from "./src/games/index.ts";
  const forms = await Promise.all(GAMES.map(async ({ id, load }) => [id, (await load()).form]));
  export default declarationsFor(Object.fromEntries(forms.filter(([, form]) => form)));
`;

/**
 * What the package exports: the API, and its declarations followed by each game's.
 * @param {string} dist
 * @returns {Promise<void>}
 */
export async function buildExports(dist) {
  const { build } = await import("esbuild");
  await build({ entryPoints: [join(ROOT, API)], outfile: join(dist, "index.js"), format: "esm" });
  const flags = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck", "--lib", "es2015"];
  if (!toolSucceeds("typescript", [API, ...flags, "--outDir", dist]))
    giveUp("The declarations could not be built.");
  renameSync(join(dist, "plugin-api.d.ts"), join(dist, "index.d.ts"));

  const outfile = join(dist, "writer.js");
  await build({ ...bundlingForNode(), stdin: { contents: WRITER, resolveDir: ROOT }, outfile });
  appendFileSync(join(dist, "index.d.ts"), (await import(pathToFileURL(outfile).href)).default);
  rmSync(outfile);
}
