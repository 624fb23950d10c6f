/** The built command, as a process. Run `npm run build` first; `npm test` does. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../src/formats/files.ts";
import { callerOf } from "./harness.ts";

const COMMAND = join(PACKAGE_ROOT, "dist", "houserules.js");

export function houserules(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8" });
}

export async function spawnServer(data: string, ...options: string[]) {
  const child = spawn(process.execPath, [COMMAND, "--port", "0", "--data", data, "--json", ...options]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "close");
  const output = { out: "", err: "" };
  child.stdout.on("data", (text) => (output.out += text));
  child.stderr.on("data", (text) => (output.err += text));
  await Promise.race([once(child.stdout, "data"), exited]);
  if (!output.out) throw new Error(`The server did not start. ${output.err}`);
  const { url, hostLink = null } = JSON.parse(output.out);
  /** Gives the exit code. */
  const stop = async (signal: NodeJS.Signals) => child.kill(signal) && (await exited)[0];
  return { url, hostLink, output, stop, ...callerOf(url, hostLink) };
}
