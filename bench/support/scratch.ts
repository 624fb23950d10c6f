import { mkdtempSync } from "node:fs";
import { join } from "node:path";

/**
 * An empty folder beside the bundled benchmark, which `npm run bench` removes once the process has ended: until then,
 * Windows would keep a database's files. The system's temporary folder may be in memory, and never wait for a disk.
 */
export function scratchFolder(): string {
  return mkdtempSync(join(import.meta.dirname, "data-"));
}
