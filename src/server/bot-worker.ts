/** What each thread of the bot pool runs. It is bundled on its own, as dist/bot-worker.js. */
import { loadGame } from "../games/index.ts";
import { type BotTask, doBotTask } from "./bot-task.ts";

export default async function think(task: BotTask): Promise<string> {
  return doBotTask(await loadGame(task.game), task);
}
