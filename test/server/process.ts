import { once } from "node:events";
import { start } from "../support/built.ts";
import { callerOf } from "./harness.ts";

/** The built server, as a process. */
export function spawnServer(data: string, ...options: string[]) {
  return serverIn(start("--port", "0", "--data", data, "--json", ...options));
}

export async function serverIn(child) {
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
