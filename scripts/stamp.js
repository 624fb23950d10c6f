import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/** Written when a whole build has finished. It holds the digest of what was built. */
export const STAMP = join(ROOT, "dist", ".stamp");

const SOURCES = [
  "src",
  "content",
  "scripts",
  "vite.config.ts",
  "tsconfig.json",
  "package.json",
  "package-lock.json",
];

/**
 * Of contents and not of dates, which git and copying both disturb.
 * @returns {string}
 */
export function digestOfSources() {
  const hash = createHash("sha256");
  for (const path of SOURCES.flatMap(filesAt))
    hash.update(`\0${path}\0`).update(readFileSync(join(ROOT, path)));
  return hash.digest("hex");
}

/** @returns {boolean} */
export function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === digestOfSources();
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesAt(`${path}/${name}`));
}
