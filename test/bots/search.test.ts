import { describe, expect, test } from "vitest";
import { BOTS, botOf } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { total } from "../../src/engine/dice.ts";
import { judge } from "../../src/engine/judgement.ts";
import { Position } from "../../src/engine/play/position.ts";
import { question } from "../../src/engine/question.ts";
import { stream } from "../../src/engine/random.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";

describe("a wager, which greedy misjudges", () => {
  const wager = question({ id: "wager", key: String, text: () => "Wager", show: String });

  /** Each option is the least roll that wins. Greedy likes them in the order given. */
  function choice(options, bot, seed, hidden = false) {
    const game = {
      secrets: null,
      judges: [judge(wager, () => (least) => (hidden && least === 2 ? -Infinity : -options.indexOf(least)))],
      *step({ state }) {
        const least = yield* wager.ask(0, options, null);
        const roll = yield* total("1d6", { by: 0, for: "wager" });
        state.outcome = { winners: [roll.total >= least ? 0 : 1], reason: "" };
      },
    };
    const box = { game, content: null, rules: new Rulebook([], {}) };
    const position = new Position(box, { round: 1, outcome: null, memory: {} }, { trail: true });
    position.begin();
    return bot.choose(position, position.prompts[0], stream(seed, "bot"));
  }

  const choices = (options, bot, hidden) =>
    new Set(Array.from({ length: 20 }, (_, seed) => choice(options, bot, seed, hidden)));

  test("is taken at the best odds", () => {
    expect(choices([6, 5, 2], BOTS.greedy)).toEqual(new Set([6]));
    expect(choices([6, 5, 2], botOf("search", { iterations: 200 }))).toEqual(new Set([2]));
  });

  test("is never made worse by luck, since every answer meets the same dice", () => {
    expect(choices([3, 4, 5, 6], botOf("search", { iterations: 8 }))).toEqual(new Set([3]));
  });

  test("is left to greedy when there is no time", () => {
    expect(choices([6, 2], botOf("search", { milliseconds: 0 }))).toEqual(new Set([6]));
  });

  test("is not taken if the game's judgement rules it out", () => {
    expect(choices([6, 2], botOf("search", { iterations: 50 }), true)).toEqual(new Set([6]));
  });
});

async function boxOf(table) {
  const [id, scenario] = table.split("/");
  const library = await SHIPPED.open(id);
  const { game } = library;
  const setup = library.scenario(scenario);
  const rules = new Rulebook(game.rules, library.rules(setup.rules).choices);
  return { game, content: game.prepare(setup), rules };
}

/** Every nth decision of one game between greedy bots, after set-up. */
function positionsIn(box, nth) {
  const met = [];
  let count = 0;
  const watching = {
    choose(position, prompt, random) {
      if (!prompt.question.setUp && count++ % nth === 0)
        met.push({ position: position.copy(), seat: prompt.seat });
      return BOTS.greedy.choose(position, prompt, random);
    },
  };
  playOut(new Position(box, box.game.start(box.content), { trail: true }), [watching, watching], 1);
  return met;
}

function keyChosen(position, seat, iterations = 12) {
  const prompt = position.promptFor(seat);
  return prompt.question.key(botOf("search", { iterations }).choose(position, prompt, stream(1, "bot")));
}

test.for([
  ["horrorclix/dead-heat", 9],
  ["wizard-kings/border-feud", 9],
  ["dungeons/the-millers-cellar", 30],
])("in %s, changing a secret that search cannot see changes nothing that it does", async ([table, nth]) => {
  const box = await boxOf(table);
  const weighed = [];
  const { foresight } = box.game;
  // What it weighs is far more telling than what it chooses, which is mostly greedy's answer.
  const standings = (each) => {
    weighed.push(JSON.stringify(each.state));
    return foresight.standings(each);
  };
  const watched = { ...box, game: { ...box.game, foresight: { ...foresight, standings } } };
  const thoughts = (position, seat) => [keyChosen(position, seat, 4), ...weighed.splice(0)];

  let changed = 0;
  for (const { position, seat } of positionsIn(watched, nth)) {
    const twin = position.redrawn(seat, stream(2, "other secrets"));
    if (JSON.stringify(twin.table.state) === JSON.stringify(position.table.state)) continue;
    changed++;
    expect(thoughts(twin, seat)).toEqual(thoughts(position, seat));
  }
  expect(changed).toBeGreaterThan(2);
});

test.for(["heroclix/back-alley", "brikwars/showdown"])(
  "in %s, search leaves the position alone, and what it remembers changes no answer",
  async (table) => {
    const box = await boxOf(table);
    const met = positionsIn(box, 12);
    expect(met.length).toBeGreaterThan(2);
    for (const { position, seat } of met) {
      const before = JSON.stringify([position.table.state, position.trail]);
      keyChosen(position, seat);
      const forgetful = Position.follow({ ...box }, position.trail);
      expect(keyChosen(position, seat)).toBe(keyChosen(forgetful, seat));
      expect(JSON.stringify([position.table.state, position.trail])).toBe(before);
    }
  },
);
