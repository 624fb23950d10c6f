import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/**
 * Runs a program from the project's root, and tells whether it succeeded. What it prints goes to standard
 * error, to leave standard output to the command that is being set up.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function succeeds(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ["inherit", 2, 2], ...options }).status === 0;
}

/**
 * Runs the command of an installed package through Node itself, which needs no shell on any system.
 * @param {string} name
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function toolSucceeds(name, args, options) {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return succeeds(
    process.execPath,
    [join(folder, typeof bin === "string" ? bin : (bin[name] ?? Object.values(bin)[0])), ...args],
    options,
  );
}

/**
 * The program and arguments that run npm. On Windows `npm` is a batch file, which only a shell can start.
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function npmCommand(args) {
  const besideNode = join(dirname(process.execPath), "node_modules", "npm", "bin", "npm-cli.js");
  const script = [process.env.npm_execpath, besideNode].find(
    (path) => path?.endsWith("npm-cli.js") && existsSync(path),
  );
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}

/**
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}
