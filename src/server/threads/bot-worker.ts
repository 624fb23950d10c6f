/** What each thread of the bot pool runs. It is bundled on its own, as dist/bot-worker.js. */
import { loadWithPlugins } from "../../formats/plugins.ts";
import { type Advice, type AdviceTask, doAdviceTask } from "./advice-task.ts";
import { type BotTask, doBotTask } from "./bot-task.ts";

export default async function think(task: BotTask): Promise<string> {
  return doBotTask(await loadWithPlugins(task.game), task);
}

export async function advise(task: AdviceTask): Promise<Advice> {
  return doAdviceTask(await loadWithPlugins(task.game), task);
}
