/** Seeded games with random rules. It is bundled for the long runs, so it imports nothing of the test runner's. */
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import type { Game, Setup } from "../../src/engine/contract/game.ts";
import { sum } from "../../src/engine/lists.ts";
import { Position, tableOn } from "../../src/engine/play/position.ts";
import { pickOne, type Random, stream } from "../../src/engine/random.ts";
import { chooseRules, type RuleChange, type RuleChoices } from "../../src/engine/rule-choices.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import type { Setting, SettingValue } from "../../src/engine/settings.ts";
import type { Table } from "../../src/engine/table.ts";

export interface Scenario {
  id: string;
  setup: Setup;
}

/** From everything on to nearly everything off, with some settings anywhere in their range. */
export function randomChanges({ rules }: Game, seed: number): RuleChange[] {
  const random = stream(seed, "rules");
  const percentOff = pickOne(random, [0, 10, 10, 30, 50, 90]);
  const optional = (id: string) => rules.some((rule) => rule.id === id && rule.kind !== "fixed");
  const off = new Set(rules.map(({ id }) => id).filter((id) => optional(id) && random(100) < percentOff));
  for (const { id, conflicts } of rules) {
    for (const rival of conflicts) {
      if (!off.has(id) && !off.has(rival)) off.add(pickOne(random, [id, rival].filter(optional)));
    }
  }
  const settings = rules.flatMap(({ id: rule, settings }) =>
    Object.entries(settings)
      .filter(() => random(3) === 0)
      .map(([setting, spec]) => ({ rule, setting, value: randomValue(spec, random) })),
  );
  return [...[...off].map((rule) => ({ rule, value: "off" })), ...settings];
}

function randomValue(spec: Setting, random: Random): SettingValue {
  if (spec.type === "flag") return random(2) === 0;
  if (spec.type === "choice") return pickOne(random, spec.choices);
  if (spec.type === "text") return spec.default;
  return pickOne(random, [spec.min, spec.max, spec.min + random(spec.max - spec.min + 1)]);
}

const prepared = new WeakMap<Setup, unknown>();

/** Switches over the rules that would refuse the set-up. */
function admitting(game: Game, setup: Setup, changes: RuleChange[]): RuleChange[] {
  if (!game.objections) return changes;
  const content = prepared.get(setup) ?? game.prepare(setup);
  prepared.set(setup, content);
  const rules = new Rulebook(game.rules, chooseRules(game.rules, changes).choices);
  const objections = game.objections(tableOn({ game, content, rules }, game.start(content)));
  return [...changes, ...objections.map(({ rule }) => ({ rule, value: !rules.isOn(rule) }))];
}

/** Runs a game under the seed's rules. A failure says how to play that game again. */
export function trial<T>(game: Game, scenario: Scenario, seed: number, play: (rules: RuleChoices) => T): T {
  const changes = admitting(game, scenario.setup, randomChanges(game, seed));
  try {
    return play(chooseRules(game.rules, changes).choices);
  } catch (error) {
    const flags = changes.map(
      ({ rule, setting, value }) => `--set ${rule}${setting ? `.${setting}` : ""}=${value}`,
    );
    error.message += `\nIn ${game.id}/${scenario.id}, with seed ${seed} and ${flags.join(" ") || "every rule on"}`;
    throw error;
  }
}

/** What test/games/<id>/variety.ts exports: a way to make new set-ups, and what must hold after each step of them. */
export interface Variety {
  varied?(setup: Setup, random: Random, rules: RuleChoices): Setup;
  problemsIn?(table: Table): string[];
}

function checking(game: Game, problemsIn: Variety["problemsIn"]): Game {
  return {
    ...game,
    *step(table) {
      yield* game.step(table);
      const problems = problemsIn?.(table) ?? [];
      if (problems.length > 0) throw new Error(problems.join("; "));
    },
  };
}

/** With `varied`, one game of a scenario in this many is played as shipped. */
const GAMES_PER_SHIPPED = 10;

/** The scenarios share the decisions equally, or the largest would take all the time. Gives how many were made. */
export function playRandomGames(
  game: Game,
  scenarios: Scenario[],
  firstSeed: number,
  count: number,
  { varied, problemsIn }: Variety = {},
): number {
  const tallies = scenarios.map((scenario) => ({
    scenario,
    shipped: game.prepare(scenario.setup),
    games: 0,
    decisions: 0,
  }));
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const tally = tallies.reduce((least, each) => (each.decisions < least.decisions ? each : least));
    const { scenario, shipped } = tally;
    const isShipped = tally.games++ % GAMES_PER_SHIPPED === 0 || !varied;
    tally.decisions += trial(game, scenario, seed, (choices) => {
      const setup = isShipped ? scenario.setup : varied(scenario.setup, stream(seed, "variety"), choices);
      const content = isShipped ? shipped : game.prepare(setup);
      const position = new Position(
        {
          game: isShipped ? game : checking(game, problemsIn),
          content,
          rules: new Rulebook(game.rules, choices),
        },
        game.start(content),
      );
      const bots = setup.seats.map(() => BOTS.random);
      return playOut(position, bots, seed).decisions;
    });
  }
  return sum(tallies.map(({ decisions }) => decisions));
}

/** The bots swap seats every other game. Gives the seeds of those that greedy did not win outright. */
export function greedysFailures(game: Game, setup: Setup, choices: RuleChoices, games: number): number[] {
  const box = { game, content: game.prepare(setup), rules: new Rulebook(game.rules, choices) };
  return Array.from({ length: games }, (_, seed) => seed).filter((seed) => {
    const bots = seed % 2 === 0 ? [BOTS.greedy, BOTS.random] : [BOTS.random, BOTS.greedy];
    const position = new Position(box, game.start(box.content), { trail: game.secrets !== null });
    try {
      return playOut(position, bots, seed).winners.join() !== String(seed % 2);
    } catch (error) {
      error.message += `\nIn ${setup.name}, with seed ${seed} and greedy in seat ${seed % 2}`;
      throw error;
    }
  });
}
