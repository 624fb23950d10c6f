import { fileURLToPath } from "node:url";
import { playBatch } from "../../src/lab/batch.ts";
import { type Plan, planStudy } from "../../src/lab/plan.ts";
import { type Crew, Run } from "../../src/lab/run.ts";
import { toy } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";

/** One figure a side: the quickest of real games. */
export const SCUFFLE = fileURLToPath(new URL("../samples/scenario-1.yaml", import.meta.url));

export const off = (rule: string) => ({ kind: "change", change: { rule, value: false } }) as const;

/** A short duel of the toy game, and a crew that plays it on this thread. */
export async function toyStudy(plan: Partial<Plan> = {}, game = toy) {
  const library = await toyLibraries([game]).open(game.id);
  const study = planStudy(library, {
    setup: { ...library.scenario("duel"), rounds: 4 },
    ruleSet: library.ruleSet(),
    changes: [],
    variations: [],
    games: 100,
    bots: ["random"],
    seed: 1,
    ...plan,
  });
  const crew: Crew = { room: 1, batchMs: 1000, play: async (batch) => playBatch(game, batch) };
  async function play(ownCrew: Partial<Crew> = {}, cancel?: AbortSignal) {
    const run = new Run(game, study);
    await run.play({ ...crew, ...ownCrew }, cancel);
    return run.report();
  }
  return { study, crew, play };
}

export function finding(arm, id: string) {
  return arm.findings.find((each) => each.id === id);
}
