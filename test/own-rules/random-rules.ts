/** Seeded rules that use every word of a game's form, at its extremes. It is bundled, so it imports nothing of the test runner's. */

import { BOTS, needsTrail } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import type { Game, Setup } from "../../src/engine/contract/game.ts";
import { SIDES, writeDefinition } from "../../src/engine/own/definition.ts";
import { listedRule } from "../../src/engine/own/own-rules.ts";
import { comparisonsFor, readDefinition } from "../../src/engine/own/reading.ts";
import { effectsOn, factsOf, pieceRoles } from "../../src/engine/own/words.ts";
import { Position } from "../../src/engine/play/position.ts";
import { pickOne, type Random, stream } from "../../src/engine/random.ts";
import { chooseRules, type RuleChange, rulesKnownTo } from "../../src/engine/rule-choices.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { inspect } from "../contract/inspection.ts";

export function randomDefinition(form, occasion, random: Random, name: string) {
  const pick = (items) => pickOne(random, items);
  const some = (most, make) => Array.from({ length: random(most + 1) }, make).flat();
  const isMoment = occasion.kind === "moment";
  const subject = pick(pieceRoles(form, occasion));
  const roll =
    isMoment && random(2) ? { count: 1 + random(2), sides: pick([4, 6]), least: 3, most: null } : null;
  const testOf = (facts) => {
    if (Object.keys(facts).length === 0) return [];
    const [fact, words] = pick(Object.entries(facts));
    const value = { number: random(4), flag: random(4) === 0 }[words.type] ?? [
      pick(Object.keys(words.choices ?? { x: 0 })),
    ];
    return { fact, comparison: pick(comparisonsFor(words)), value };
  };
  const group = () => ({
    side: pick(SIDES),
    within: form.distance && pick([1, 5, null]),
    tests: some(1, () => testOf(form.kinds[form.piece].facts)),
  });
  const condition = () => {
    if (random(4) === 0)
      return { role: subject, fact: "near", comparison: "at-most", value: random(3), group: group() };
    const role = pick([null, ...Object.keys(occasion.roles)]);
    return [testOf(factsOf(form, occasion, role))].flat().map((test) => ({ role, ...test }));
  };
  const effects = Object.entries(effectsOn(form, occasion));
  const deed = () => {
    const [effect, { amount, roles }] = pick(effects);
    const amounts = amount && [
      ...amount,
      Math.max(amount[0], 1),
      Math.max(amount[0], 2),
      ...(roll ? ["roll"] : []),
    ];
    const to = roles.includes(subject) && random(3) === 0 ? group() : roles.length > 0 ? pick(roles) : null;
    return { effect, amount: amounts ? pick(amounts) : null, to };
  };
  return {
    name,
    summary: "",
    when: occasion.id,
    for: subject,
    reaches: null,
    conditions: some(1, condition),
    may: isMoment && !occasion.isChosen && random(2) === 0,
    roll,
    deeds: effects.length === 0 ? [] : [deed(), ...some(Number(occasion.kind !== "knack"), deed)],
    otherwise: roll ? some(1, deed) : [],
  };
}

/** A few random rules for one game. Over successive seeds, every occasion has its turn. */
function randomRules(game: Game, base: readonly RuleChange[], seed: number) {
  const { form } = game;
  const random = stream(seed, "own rules");
  const occasions = [
    form.occasions[seed % form.occasions.length],
    ...[1, 2, 3].map(() => pickOne(random, form.occasions)),
  ];
  const rules = occasions.map((occasion, at) => {
    const written = writeDefinition(randomDefinition(form, occasion, random, `Rule ${at}`));
    return listedRule(form, readDefinition(form, written, "rule"));
  });
  return chooseRules(
    [...game.rules, ...rules],
    [...base, ...rules.map(({ id }) => ({ rule: id, value: true }))],
  ).choices;
}

/** Gives how many events the rules caused. Every `greedyEvery`th game has greedy players. */
export function playWithRandomRules(
  game: Game,
  tables: Array<{ setup: Setup; base: RuleChange[] }>,
  seeds: number[],
  greedyEvery: number,
  problemsIn?,
) {
  const contents = tables.map(({ setup }) => game.prepare(setup));
  const checked = {
    ...game,
    *step(table) {
      yield* game.step(table);
      const problems = problemsIn?.(table) ?? [];
      if (problems.length > 0) throw new Error(problems.join("; "));
    },
  };
  let caused = 0;
  for (const seed of seeds) {
    const [{ setup, base }, content] = [tables[seed % tables.length], contents[seed % tables.length]];
    const choices = randomRules(game, base, seed);
    const bots = setup.seats.map(() => ((seed + 1) % greedyEvery === 0 ? BOTS.greedy : BOTS.random));
    const onEvent = (event) => {
      if (!choices[event.rule]?.own) return;
      caused++;
      if (
        /undefined|NaN|\{/.test(
          game
            .describe(content, event)
            ?.filter((part) => typeof part === "string")
            .join() ?? "",
        )
      )
        throw new Error(`A bad line in the log for ${JSON.stringify(event)}`);
    };
    try {
      const box = { game: checked, content, rules: new Rulebook(game.rules, choices) };
      playOut(new Position(box, game.start(content), { trail: needsTrail(game, bots), onEvent }), bots, seed);
    } catch (error) {
      const summaries = Object.values(choices).flatMap(({ own }) => own?.summary ?? []);
      error.message += `\nIn ${setup.name}, with seed ${seed} and:\n${summaries.join("\n")}`;
      throw error;
    }
  }
  return caused;
}

export function inspectWithRandomRules(game: Game, { setup, base }, seed: number): number {
  const choices = randomRules(game, base, seed);
  const rules = [...game.rules, ...rulesKnownTo([], choices).map((info) => ({ ...info, hooks: () => [] }))];
  return inspect({ game: { ...game, rules }, setup, rules: choices, seed, bot: BOTS.greedy, stride: 20 });
}
