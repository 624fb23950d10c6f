import { ensureBrowser } from "./browser.js";
import { toolSucceeds } from "./run.js";
import { setUp } from "./set-up.js";

setUp();
ensureBrowser();
process.exitCode = toolSucceeds("vitest", ["run", ...process.argv.slice(2)], { stdio: "inherit" }) ? 0 : 1;
