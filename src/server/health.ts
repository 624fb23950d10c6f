import type { FastifyInstance } from "fastify";
import type { TableStore } from "../store/table-store.ts";
import { FOR_ANYONE } from "./http/access.ts";
import { Refusal } from "./refusal.ts";

/** Long enough for a monitor to notice, if nobody tries another move. */
const UNWELL_MS = 10 * 60_000;

export function addHealthRoute(app: FastifyInstance, { store }: { store: TableStore }): void {
  app.get("/api/health", FOR_ANYONE, async () => {
    if (store.failedAt !== undefined && Date.now() - store.failedAt < UNWELL_MS) {
      throw new Refusal(503, "The latest move could not be saved.");
    }
    return { status: "ok" };
  });
}
