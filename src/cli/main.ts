#!/usr/bin/env node
import { run } from "./program.ts";
import { Terminal } from "./terminal.ts";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The command still finishes, so that its exit code holds.
    if (error.code === "EPIPE" || stream === process.stderr) return;
    process.stderr.write(`The output could not be written: ${error.message}\n`);
    process.exit(2);
  });
}

process.exitCode = await run(process.argv.slice(2), new Terminal(process.stdout, process.stderr));
