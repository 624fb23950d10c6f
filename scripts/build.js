import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { giveUp, ROOT } from "./run.js";
import { digestOfSources, STAMP } from "./stamp.js";

const DIST = join(ROOT, "dist");

/**
 * Bundled, since loading the libraries file by file would take most of a command's time. Split, so that each
 * command loads only its own code.
 * @returns {Promise<void>}
 */
async function buildCli() {
  const { build } = await import("esbuild");
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  rmSync(join(DIST, "chunks"), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: { houserules: "src/cli/main.ts", "bot-worker": "src/server/bot-worker.ts" },
    outdir: DIST,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    // Less to parse at start-up. Names stay, for the stack traces of our own faults.
    minifyWhitespace: true,
    minifySyntax: true,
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
  });
}

/** @returns {Promise<void>} */
async function buildWeb() {
  const configFile = join(ROOT, "vite.config.ts");
  const { build } = await import("vite");
  await build({ configFile, logLevel: "warn", build: { outDir: join(DIST, "web"), emptyOutDir: true } });
}

const HALVES = { cli: buildCli, web: buildWeb };

const { only } = parseArgs({ options: { only: { type: "string" } } }).values;
if (only !== undefined && !Object.hasOwn(HALVES, only)) giveUp(`--only must be cli or web, not "${only}".`);

const digest = digestOfSources();
rmSync(STAMP, { force: true });
for (const build of only ? [HALVES[only]] : Object.values(HALVES)) await build();
if (!only) writeFileSync(STAMP, digest);
