import { defineConfig } from "vitest/config";
import { procedureGuard } from "./test/support/procedure-guard.ts";

export default defineConfig({
  plugins: [procedureGuard(import.meta.dirname)],
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    setupFiles: ["test/support/unstarted.ts"],
    // Generous, because they are only there to stop a hang: no test is about speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
