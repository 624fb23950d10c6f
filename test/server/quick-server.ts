/** The real server in one file, with its compiled code kept between starts, which about halves the cost of each. */
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { onTestFinished } from "vitest";
import { bundlingForNode } from "../../scripts/bundling.js";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { serverIn } from "./process.ts";

const SERVER = `
  import { SHIPPED } from "./src/formats/libraries.ts";
  import { serve } from "./src/server/serve.ts";
  Promise.all([serve({ port: 0, data: process.argv[2] }), SHIPPED.open("heroclix")]).then(([{ url }]) => {
    keepCompiled();
    console.log(JSON.stringify({ url }));
  });`;

const LOADER = `
  const fs = require("node:fs");
  const kept = __dirname + "/compiled";
  const cachedData = fs.existsSync(kept) ? fs.readFileSync(kept) : undefined;
  const script = new (require("node:vm").Script)(fs.readFileSync(__dirname + "/server.js", "utf8"), { cachedData });
  const keepCompiled = () => cachedData ?? fs.writeFileSync(kept, script.createCachedData());
  script.runInThisContext()(require("node:module").createRequire(process.cwd() + "/"), keepCompiled);`;

/** Gives a way to start it. */
export function quickServer(data: string) {
  const folder = scratchFolder();
  buildSync({
    ...bundlingForNode(),
    stdin: { contents: SERVER, resolveDir: PACKAGE_ROOT },
    outfile: join(folder, "server.js"),
    format: "cjs",
    minifyWhitespace: true,
    external: ["libsql", "piscina", "pg", "bullmq"],
    define: { "import.meta.url": JSON.stringify(pathToFileURL(join(PACKAGE_ROOT, "dist", "houserules.js"))) },
    banner: { js: "(function (require, keepCompiled) {" },
    footer: { js: "})" },
  });
  writeFileSync(join(folder, "loader.cjs"), LOADER);
  return () => {
    const flags = ["--no-opt", "--min-semi-space-size=32"];
    const child = spawn(process.execPath, [...flags, join(folder, "loader.cjs"), data], {
      cwd: PACKAGE_ROOT,
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    return serverIn(child);
  };
}
