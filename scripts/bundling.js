import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/**
 * How esbuild bundles our code for Node.
 * @returns {import("esbuild").BuildOptions}
 */
export function bundlingForNode() {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  return {
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies),
    // Its build for Node cannot be pruned, and reads the environment at every token.
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
    // Bundled CommonJS libraries still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
    },
    logLevel: "warning",
  };
}
