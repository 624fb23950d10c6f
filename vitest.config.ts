import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";
import { procedureGuard } from "./test/support/procedure-guard.ts";

export default defineConfig({
  plugins: [procedureGuard(import.meta.dirname)],
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    setupFiles: ["test/support/unstarted.ts"],
    // Vitest would leave one core idle, which on a small machine doubles the time.
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    // Generous, because they are only there to stop a hang: no test is about speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
