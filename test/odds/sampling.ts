/** The odds against plain play with seeded dice, which uses no classes of dice and no recaps. */

import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { classesOf } from "../../src/engine/odds/dice-classes.ts";
import { oddsOf } from "../../src/engine/odds/odds.ts";
import { Policy } from "../../src/engine/odds/policy.ts";
import { Position } from "../../src/engine/play/position.ts";
import { rollWith, stream } from "../../src/engine/random.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { gamesWith } from "../support/games.ts";
import { byLabel } from "./support.ts";

const ATTACKS = 2;
const SAMPLES = 150;
const AIMED = ["target", "charge", "fire", "close", "range"];

/** The positions at which greedy bots aim their first attacks, one in each game. */
async function attacksIn(id) {
  const library = await SHIPPED.open(id);
  const { game } = library;
  const scenarios = library.scenarios();
  const attacks = [];
  for (let seed = 0; attacks.length < ATTACKS; seed++) {
    const setup = library.scenario(scenarios[seed % scenarios.length].id);
    const rules = new Rulebook(game.rules, library.rules(setup.rules).choices);
    const box = { game, content: game.prepare(setup), rules };
    let skipped = Math.floor(seed / scenarios.length);
    const found = Symbol("found");
    function choose(position, prompt, random) {
      const option = BOTS.greedy.choose(position, prompt, random);
      const { question, seat, about } = prompt;
      const { kind } = question.show(position.tableFor(seat), option, about);
      if (question.id === "action" || !AIMED.includes(kind) || skipped-- > 0) return option;
      attacks.push({ position, seat, keys: [question.key(option)] });
      throw found;
    }
    try {
      playOut(
        new Position(box, game.start(box.content), { trail: true }),
        setup.seats.map(() => ({ choose })),
        seed,
      );
    } catch (thrown) {
      if (thrown !== found) throw thrown;
    }
  }
  return attacks;
}

function sample({ position, seat, keys }, random) {
  const events = [];
  const copy = position.copy({ onEvent: (event) => events.push(event) });
  events.length = 0;
  const given = position.trail.inputs.flatMap((input) => input.key ?? []);
  const policy = new Policy({ seat, keys, given, rerolls: true });
  const used = [];
  for (let hasRolled = false; copy.request; ) {
    if (copy.request.kind === "roll") {
      copy.roll(rollWith(random, copy.request));
      hasRolled = true;
    } else {
      const { option, planned } = policy.answer(copy, copy.prompts[0], used, hasRolled);
      if (planned !== undefined) used.push(planned);
      copy.pick(copy.prompts[0], option);
    }
  }
  return position.box.game.odds.upshot({ seat, before: position.table, after: copy.table, events })?.label;
}

test.each(await gamesWith("odds"))(
  "%s: the odds of attacks in real games agree with sampling, whatever the secrets",
  async (id) => {
    const random = stream(1, "sampling");
    for (const attack of await attacksIn(id)) {
      const before = JSON.stringify([attack.position.table.state, attack.position.trail]);
      const odds = oddsOf(attack.position, attack.seat, { keys: attack.keys });
      expect(JSON.stringify([attack.position.table.state, attack.position.trail])).toBe(before);
      if (attack.position.box.game.secrets) {
        const otherwise = attack.position.redrawn(attack.seat, random);
        expect(oddsOf(otherwise, attack.seat, { keys: attack.keys })).toEqual(odds);
      }
      const chances = byLabel(odds.outcomes);
      const labels = Array.from({ length: SAMPLES }, () => sample(attack, random) ?? "No attack is made");
      for (const label of new Set([...labels, ...Object.keys(chances)])) {
        const share = labels.filter((each) => each === label).length / SAMPLES;
        const chance = chances[label] ?? 0;
        const noise = 4 * Math.sqrt((chance * (1 - chance)) / SAMPLES) + 3 / SAMPLES;
        expect(Math.abs(share - chance), label).toBeLessThan(
          noise + odds.remainder + (odds.estimate?.margin ?? 0),
        );
      }
    }
  },
);

test.each([
  [{ kind: "total" }, 11],
  [{ kind: "total-and-doubles" }, 15],
  [{ kind: "total-and-tops" }, 15],
  [{ kind: "hits", from: 1, to: 2 }, 3],
  [{ kind: "faces" }, 36],
])("two dice read as %j fall into %i classes", (reading, count) => {
  const classes = classesOf({ count: 2, sides: 6, reading });
  expect(classes).toHaveLength(count);
  expect(classes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

test("a roll with too many classes is left to sampling", () => {
  expect(classesOf({ count: 1000, sides: 6, reading: { kind: "total" } })).toBeUndefined();
  expect(classesOf({ count: 8, sides: 6, reading: { kind: "faces" } })).toBeUndefined();
});
