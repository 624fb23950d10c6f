import type { FastifyInstance } from "fastify";
import * as z from "zod";
import { slug } from "../../engine/names.ts";
import { iconNames, iconOutline } from "../../formats/icons.ts";
import { readData } from "../../formats/reading/read.ts";
import { FOR_ANYONE } from "../http/access.ts";
import { MOST_ICONS, type Outlines } from "./protocol.ts";

/** Those with a word that starts as typed come first. */
function namesLike(typed: string): string[] {
  const words = slug(typed).split("-");
  const rank = (name: string): number => name.length + (`-${name}`.includes(`-${words[0]}`) ? 0 : 100);
  return iconNames()
    .filter((name) => words.every((word) => name.includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}

const iconQuery = z.object({ names: z.string().default(""), like: z.string().max(80).optional() });

export function addIconRoutes(app: FastifyInstance): void {
  app.get("/api/icons", FOR_ANYONE, ({ query }): Outlines => {
    const { names, like } = readData(query, iconQuery);
    const wanted = (like === undefined ? names.split(",") : namesLike(like)).slice(0, MOST_ICONS);
    return Object.fromEntries(wanted.map((name) => [name, iconOutline(name) ?? null]));
  });
}
