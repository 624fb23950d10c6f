/** The built command, as a process. Run `npm run build` first; `npm test` does. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { scratch } from "../formats/support.ts";

export function start(...args: string[]) {
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, "dist", "houserules.js"), ...args], {
    cwd: scratch(),
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

export async function finish(child: ChildProcess) {
  const [out, err, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, out, err };
}

/** Waits for a line on standard error, and leaves what follows it to `finish`. */
export async function untilItSays(child: ChildProcess, line: RegExp) {
  let said = "";
  for await (const chunk of child.stderr.iterator({ destroyOnReturn: false })) {
    said += chunk;
    if (said.split("\n").some((each) => line.test(each))) return;
  }
  throw new Error(`It ended, having said only: ${said}`);
}
