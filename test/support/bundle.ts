import { join } from "node:path";
import { buildSync } from "esbuild";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { scratchFolder } from "./scratch.ts";

/** Bundles some code, whose imports start from the project's root, into a file that Node runs by itself. */
export function bundle(contents: string): string {
  const outfile = join(scratchFolder(), "bundle.cjs");
  buildSync({ stdin: { contents, resolveDir: PACKAGE_ROOT }, bundle: true, platform: "node", outfile });
  return outfile;
}
