import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "./run.js";

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LEGAL_FILE = /^(licen[cs]e|notice|copying)\b/i;

/**
 * A bundle is a copy of its libraries, so their licences must go with it.
 * @param {string} file
 * @param {string[]} bundled The paths of the files in the bundle, absolute or from the project's root.
 * @returns {void}
 */
export function writeLicences(file, bundled) {
  const folders = new Set(bundled.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeFor(resolve(ROOT, folder))));
  const parts = ["This part of Houserules contains the following works.", ...[...notices].sort()];
  writeFileSync(file, `${parts.join(`\n\n${"=".repeat(80)}\n\n`)}\n`);
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeFor(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8").trim();
  const { name, version, license, homepage } = JSON.parse(read("package.json"));
  const heading = [`${name} ${version}`, license, homepage].filter(Boolean).join("\n");
  const texts = readdirSync(folder)
    .filter((each) => LEGAL_FILE.test(each))
    .map(read);
  return [heading, ...texts].join("\n\n");
}
