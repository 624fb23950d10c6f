import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

export function temporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), "houserules-"));
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    // Windows deletes no open file, and SQLite's stay open until their statements are collected.
    if (process.platform !== "win32") throw error;
  }
}
