import { once } from "node:events";
import { serve as startServer } from "../../server/serve.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { stopSignal } from "../signals.ts";
import { styled } from "../terminal.ts";

interface ServeOptions extends OutputOptions {
  port: number;
  host?: string;
  url?: URL;
  data?: string;
  seed?: number;
}

export async function serve({ terminal }: Context, { json, ...options }: ServeOptions): Promise<number> {
  const server = await startServer(options);
  const stopped = once(stopSignal(), "abort");
  const { url, address, hostLink } = server;
  if (json) terminal.json(hostLink ? { url, address, hostLink } : { url });
  else {
    terminal.line("Houserules is at ", styled("cyan", address));
    if (hostLink) terminal.line("The host's link, for you alone, is ", styled("cyan", hostLink));
  }
  terminal.aside(
    styled(
      "dim",
      `Open that ${hostLink ? "link" : "address"} in a browser. Ctrl+C stops the server; your games are kept.`,
    ),
  );
  if (hostLink && options.seed !== undefined) {
    terminal.aside(styled("yellow", "warning: "), "With --seed, players can foresee the dice.");
  }
  await stopped;
  await server.close();
  return EXIT.success;
}
