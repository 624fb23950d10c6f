import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { giveUp, npmCommand, ROOT, succeeds } from "./run.js";
import { isBuilt } from "./stamp.js";

const CLEAN_INSTALL = [
  ...["ci", "--include=dev", "--no-audit", "--no-fund"],
  // No library needs its install script, and our own `prepare` would start this again.
  "--ignore-scripts",
  // The npm that runs us hands down its options, such as those of `npm install -g` and `npm pack --dry-run`.
  ...["--global=false", "--location=project", "--dry-run=false"],
];

/**
 * Installs and builds, where that has not been done. It uses nothing but Node until the install is over.
 * @param {string[]} [buildArgs]
 * @returns {void}
 */
export function setUp(buildArgs = []) {
  checkNode();
  ensureInstalled(".");
  if (isBuilt()) return;
  console.error("Building Houserules…");
  if (!succeeds(process.execPath, [join(ROOT, "scripts", "build.js"), ...buildArgs]))
    giveUp("The build failed.");
}

/**
 * @param {string} folder Has a package file and its lock file. It is counted from the project's root.
 * @returns {void}
 */
export function ensureInstalled(folder) {
  if (!isInstalled(folder)) install(folder);
}

/** @returns {void} */
function checkNode() {
  const oldest = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) >= 0) return;
  giveUp(`Houserules needs Node.js ${oldest} or later, and this is ${process.versions.node}.`);
}

/**
 * npm writes its own lock file into node_modules as the last step of an install.
 * @param {string} folder
 * @returns {boolean}
 */
function isInstalled(folder) {
  const receipt = join(folder, "node_modules", ".package-lock.json");
  if (!existsSync(join(ROOT, receipt))) return false;
  const installed = readJson(receipt).packages;
  return Object.entries(readJson(join(folder, "package-lock.json")).packages).every(
    ([path, { version, optional }]) =>
      path === "" || (installed[path] ? installed[path].version === version : optional),
  );
}

/**
 * @param {string} folder
 * @returns {void}
 */
function install(folder) {
  if (lstatSync(join(ROOT, folder, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    giveUp("node_modules does not match package-lock.json. It is a link, so update it where it points.");
  }
  console.error("Installing what Houserules needs…");
  const isDone = succeeds(...npmCommand(CLEAN_INSTALL), { cwd: join(ROOT, folder) });
  if (!isDone) giveUp("The install failed. Check the network connection, and try again.");
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), "utf8"));
}
