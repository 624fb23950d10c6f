import { rmSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { parseArgs } from "node:util";
import { bundlingForNode } from "./bundling.js";
import { commonChunk } from "./common-chunk.js";
import { writeLicences } from "./licences.js";
import { buildExports } from "./plugin-types.js";
import { giveUp, ROOT } from "./run.js";
import { digestOfSources, STAMP } from "./stamp.js";

const DIST = join(ROOT, "dist");

/** The web app takes single icons from it, through a plugin that hides where they came from. */
const ICONS = "node_modules/@iconify-json/game-icons";

/**
 * Bundled, since loading the libraries file by file would take most of a command's time. Split, so that each
 * command loads only its own code.
 * @returns {Promise<void>}
 */
async function buildCli() {
  const { build } = await import("esbuild");
  rmSync(join(DIST, "chunks"), { recursive: true, force: true });
  const { metafile } = await build({
    ...bundlingForNode(),
    entryPoints: {
      houserules: "src/cli/main.ts",
      "lab-worker": "src/lab/lab-worker.ts",
      "bot-worker": "src/server/threads/bot-worker.ts",
    },
    outdir: DIST,
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    plugins: [commonChunk()],
    // Less to parse at start-up. Names stay, for the stack traces of our own faults.
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
  });
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  writeLicences(join(DIST, "licences.txt"), bundled);
}

/** @returns {Promise<void>} */
async function buildWeb() {
  const configFile = join(ROOT, "vite.config.ts");
  const { build } = await import("vite");
  const { output } = await build({ configFile, logLevel: "warn" });
  const bundled = output.flatMap(({ moduleIds = [] }) => moduleIds.filter(isAbsolute));
  writeLicences(join(DIST, "web", "licences.txt"), [...bundled, ICONS]);
}

const PARTS = { cli: buildCli, web: buildWeb, exports: () => buildExports(DIST) };

const { only } = parseArgs({ options: { only: { type: "string" } } }).values;
if (only !== undefined && !Object.hasOwn(PARTS, only))
  giveUp(`--only must be cli, web or exports, not "${only}".`);

const digest = digestOfSources();
rmSync(STAMP, { force: true });
for (const build of only ? [PARTS[only]] : Object.values(PARTS)) await build();
if (!only) writeFileSync(STAMP, digest);
