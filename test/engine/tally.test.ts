import { expect, test } from "vitest";
import { playOut } from "../../src/bots/play-out.ts";
import type { Game } from "../../src/engine/contract/game.ts";
import { Position } from "../../src/engine/play/position.ts";
import { RuleTally } from "../../src/engine/play/tally.ts";
import { hookPoints, offered, role } from "../../src/engine/points.ts";
import { question } from "../../src/engine/question.ts";
import { pickOne } from "../../src/engine/random.ts";
import { rulesIn } from "../../src/engine/rule.ts";
import { chooseRules } from "../../src/engine/rule-choices.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { toy, toySetup } from "./toy.ts";

const { value, query, moment } = hookPoints({ pieces: () => [], abilitiesOf: () => [] });
const speed = value("speed", "", {});
const whim = value("whim", "", {});
const barred = query("barred", "", {}, role<true>("yes"));
const deeds = query("deeds", "", {}, offered<string>("deed"));
const dusk = moment("dusk", "", {});
const deed = question({
  id: "deed",
  key: String,
  text: () => "",
  show: (_table, rule: string) => ({ label: rule, rule }),
});

const HOOKS = {
  adds: speed.add("always", () => 1),
  "adds-nothing": speed.add("always", () => 0),
  "clamps-loosely": speed.clamp("always", (_table, _context, _self, current) => Math.min(current, 99)),
  answers: barred.give("always", () => true),
  "keeps-silent": barred.give("always", () => undefined),
  taken: deeds.give("always", () => "taken"),
  ignored: deeds.give("always", () => "ignored"),
  tells: dusk.on("always", (table) => table.emit({ type: "told", rule: "named", seat: 0 })),
  sleeps: dusk.on("always", () => {}),
  imagined: whim.add("always", () => 1),
};
const rules = Object.entries(HOOKS).map(([id, hook]) =>
  rulesIn("", "switch")({ id, name: id, summary: "", hooks: () => [hook] }),
);

/** Three steps, each of which consults every point but `whim`, and `speed` twice. */
const threeSteps: Game = {
  ...toy,
  secrets: null,
  rules,
  *step(table) {
    speed.of(table, speed.of(table, 1, {}), {});
    barred.all(table, {});
    yield* deed.ask(0, deeds.all(table, {}), null);
    yield* dusk.run(table, {});
    if (++table.state.round === 3) table.state.outcome = { winners: [0], reason: "" };
  },
};

test("a rule counts once a step if it changes, answers, tells or is taken, and never for a bot's musing", () => {
  const ponders = {
    redraws: true,
    choose(position: Position, prompt) {
      whim.of(position.table, 0, {});
      position.copy().pick(prompt, "ignored");
      return "taken";
    },
  };
  const tally = new RuleTally(threeSteps, toySetup(), chooseRules(rules, []).choices);
  for (const seed of [1, 2]) {
    playOut(tally.start({ trail: true }), [ponders, ponders], seed);
    expect(Object.fromEntries(tally.uses)).toEqual({ adds: 3, answers: 3, taken: 3, tells: 3, named: 3 });
  }
});

test("counting changes nothing about a game", () => {
  const random = { redraws: false, choose: (_position, { options }, dice) => pickOne(dice, options) };
  const [setup, { choices }] = [toySetup(2, 30), chooseRules(toy.rules, [])];
  const counted = new RuleTally(toy, setup, choices).start();
  const plain = new Position(
    { game: toy, content: setup, rules: new Rulebook(toy.rules, choices) },
    toy.start(setup),
  );
  for (const position of [counted, plain]) playOut(position, [random, random], 5);
  expect(counted.table.state).toEqual(plain.table.state);
});
