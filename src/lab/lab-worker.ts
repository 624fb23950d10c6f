/** What each of the lab's threads runs. It is bundled on its own, as dist/lab-worker.js. */
import type { GameRecord } from "../engine/record/record.ts";
import { loadWithPlugins } from "../formats/plugins.ts";
import { type Batch, type BatchResult, playBatch, recordGame } from "./batch.ts";

export interface Task {
  wanted: "results" | "record";
  batch: Batch;
}

export default async function perform({ wanted, batch }: Task): Promise<BatchResult | GameRecord> {
  const game = await loadWithPlugins(batch.game);
  return wanted === "results" ? playBatch(game, batch) : recordGame(game, batch);
}
