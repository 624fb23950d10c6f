import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundlingForNode } from "./bundling.js";
import { giveUp, ROOT, succeeds } from "./run.js";
import { ensureInstalled, setUp } from "./set-up.js";

/** What runs when no benchmark is named. */
const SPEED = ["speed", "odds", "lab"];

const names = readdirSync(join(ROOT, "bench")).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
const [named, ...args] = process.argv.slice(2);
if (named !== undefined && !names.includes(named)) {
  giveUp(`There is no benchmark called "${named}". There are: ${names.join(", ")}.`);
}

setUp(["--only", "cli"]);
const { build } = await import("esbuild");
for (const name of named ? [named] : SPEED) {
  if (name === "speed") ensureInstalled("bench");
  // Split as the product is, so that only the games that it opens are loaded.
  const outdir = join(ROOT, "dist", `bench-${process.pid}`);
  await build({ ...bundlingForNode(), entryPoints: [`bench/${name}.ts`], outdir, splitting: true });
  const flags = ["--expose-gc", ...process.execArgv];
  const isDone = succeeds(process.execPath, [...flags, join(outdir, `${name}.js`), ...args], {
    stdio: "inherit",
  });
  rmSync(outdir, { recursive: true });
  if (!isDone) process.exitCode = 1;
}
