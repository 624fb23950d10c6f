import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";
import { procedureGuard } from "./test/support/procedure-guard.ts";

export default defineConfig({
  plugins: [procedureGuard(import.meta.dirname)],
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    setupFiles: ["test/support/unstarted.ts"],
    // Or commands would read the developer's own content, and its corrections would change results.
    env: { HOUSERULES_DATA: join(tmpdir(), `houserules-tests-${process.pid}`) },
    // Loading the games and their content again for each file would take a third of the time.
    isolate: false,
    // Games make much short-lived garbage, and collecting it less often saves time.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    restoreMocks: true,
    // One more than the cores, since tests of browsers and servers spend part of their time waiting.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
    // Generous, because they are only there to stop a hang: no test is about speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
