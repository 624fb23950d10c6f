import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // Generous, because they are only there to stop a hang: no test is about speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
