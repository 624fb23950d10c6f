/** Search against greedy in each game's smallest scenario, through the lab. Name games to play only those. */
import { availableParallelism } from "node:os";
import { must } from "../src/engine/errors.ts";
import { SHIPPED } from "../src/formats/libraries.ts";
import { planStudy } from "../src/lab/plan.ts";
import { Run } from "../src/lab/run.ts";
import { baselineOf } from "../src/lab/study.ts";
import { withThreads } from "../src/lab/threads.ts";
import { report, verdict } from "./support/report.ts";

const SCENARIOS: Record<string, string> = {
  heroclix: "back-alley",
  horrorclix: "dead-heat",
  dungeons: "smash-and-grab",
  brikwars: "showdown",
  "wizard-kings": "border-feud",
};
const GAMES = 400;
const LEAST_WINS = 0.55;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const named = process.argv.slice(2);
for (const id of named.length > 0 ? named : SHIPPED.ids) {
  const library = await SHIPPED.open(id);
  const setup = library.scenario(must(SCENARIOS[id], `small scenario for ${id}`));
  const study = planStudy(library, {
    setup,
    ruleSet: library.ruleSet(setup.rules),
    changes: [],
    variations: [],
    games: GAMES,
    bots: ["search", "greedy"],
    seed: 1,
  });
  const run = new Run(library.game, study);
  await withThreads(availableParallelism(), (threads) => run.play(threads));
  const found = run.report();
  const { findings, botWins, draws, errors } = baselineOf(found);
  const { value, low, high } = must(
    findings.find((finding) => finding.id === "bot-search"),
    "search's wins",
  );
  report(`${library.game.name}: ${setup.name}, ${GAMES} games at ${study.iterations} iterations`, [
    ["Search", "Greedy", "Draws", "Errors", "Search wins", "95% interval", "Seconds", "Target"],
    [
      botWins.search ?? 0,
      botWins.greedy ?? 0,
      draws,
      errors,
      percent(value),
      `${percent(low)} to ${percent(high)}`,
      found.seconds,
      verdict(value >= LEAST_WINS && errors === 0, `at least ${percent(LEAST_WINS)}`),
    ],
  ]);
}
