import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { guarded } from "./procedure-guard.ts";

/** The exports of these files, bundled for speed, with the guard against a forgotten `yield*` still in place. */
export async function guardedBundle(paths: string[]) {
  const guard = {
    name: "procedure-guard",
    setup({ onLoad }) {
      onLoad({ filter: /src.(engine|games).*\.ts$/ }, ({ path }) => {
        const code = readFileSync(path, "utf8");
        return { contents: String(guarded(PACKAGE_ROOT, path, code) ?? code), loader: "ts" };
      });
    },
  };
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    bundle: true,
    platform: "node",
    write: false,
    plugins: [guard],
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ["module", "require"])(module, createRequire(import.meta.url));
  return module.exports;
}
