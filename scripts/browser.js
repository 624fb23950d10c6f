import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { giveUp, succeeds, toolSucceeds } from "./run.js";

/** The headless shell comes first, as it does the tests with less work. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

/**
 * The path of a Chrome or Chromium for the browser tests. Throws if there is none, so that they never skip.
 * @returns {string}
 */
export function findBrowser() {
  const browser = lookForBrowser();
  if (browser) return browser;
  throw new Error("There is no Chrome or Chromium here. Run `npm test` to install one, or set CHROME_PATH.");
}

/**
 * Installs a browser if there is none: Debian's where apt is usable, otherwise Playwright's.
 * @returns {void}
 */
export function ensureBrowser() {
  try {
    if (lookForBrowser()) return;
  } catch (error) {
    giveUp(error.message);
  }
  console.error("The browser tests need Chrome or Chromium. Installing Chromium…");
  if (installWithApt() && lookForBrowser()) return;
  if (toolSucceeds("playwright-core", ["install", "chromium", "--no-shell"]) && lookForBrowser()) return;
  giveUp("No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.");
}

/**
 * Apt is usable by root, and by whoever may use sudo without a password.
 * @returns {boolean}
 */
function installWithApt() {
  if (!succeeds("apt-get", ["--version"], { stdio: "ignore" })) return false;
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  const [program, ...apt] = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  // One unreachable source fails the update, and need not stop the install.
  succeeds(program, [...apt, "update"]);
  const install = [...apt, "install", "--yes", "--no-install-recommends", "fonts-liberation"];
  return ["chromium-headless-shell", "chromium"].some((name) => succeeds(program, [...install, name]));
}

/** @returns {string | undefined} */
function lookForBrowser() {
  const { CHROME_PATH, PATH = "" } = process.env;
  if (CHROME_PATH && !isProgram(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, which is not a program.`);
  if (CHROME_PATH) return CHROME_PATH;
  const onPath = COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command)));
  return [...onPath, ...usualPlaces()].find(isProgram) ?? [playwrightsOwn()].find(isProgram);
}

/** @returns {string[]} */
function usualPlaces() {
  const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  return [
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, "Google", "Chrome", "Application", "chrome.exe") : [],
    ),
  ];
}

/** @returns {string} */
function playwrightsOwn() {
  return createRequire(import.meta.url)("playwright-core").chromium.executablePath();
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
