import { expect, test } from "vitest";
import { BOTS } from "../../../src/bots/bots.ts";
import { Position } from "../../../src/engine/play/position.ts";
import { stream } from "../../../src/engine/random.ts";
import { Rulebook } from "../../../src/engine/rulebook.ts";
import { readData } from "../../../src/formats/reading/read.ts";
import { game, library } from "./tables.ts";

/** Greedy plays seat 0 through one phase of a case's position. Gives the facts after it, and its events. */
function afterPhase(written) {
  const { setup, arrange } = readData(written, library.casePosition);
  const box = {
    game,
    content: game.prepare(setup),
    rules: new Rulebook(game.rules, library.rules().choices),
  };
  const events = [];
  const position = new Position(box, game.start(box.content), {
    trail: true,
    onEvent: ({ type }) => events.push(type),
  });
  arrange(position.table);
  const { state } = position.table;
  const { phase } = state;
  const random = stream(1, "bot");
  while (state.phase === phase) {
    const [prompt] = position.prompts;
    if (!prompt) position.begin();
    else if (prompt.seat === 0) position.pick(prompt, BOTS.greedy.choose(position, prompt, random));
    else expect(position.answer(prompt.seat, "done")).toBe(true);
  }
  return { ...game.cases.facts(position.table), events };
}

const FULL = "Castle(4), Goblin(4), Goblin(4), Goblin(4), Goblin(4)";

function realm(phase: string, blocks: Record<string, string>, markers = {}) {
  return afterPhase({
    hexes: "f . . . . . . .",
    cities: [
      { at: "A1", value: 1 },
      { at: "C1", value: 1 },
    ],
    phase,
    markers,
    seats: [
      { force: "orcs", blocks },
      { force: "elves", blocks: { H1: "Glader(1)" } },
    ],
  });
}

test("greedy packs gold that a full city cannot spend, but only if another city could", () => {
  const packed = realm("build", { A1: FULL, C1: "Orc(1)" }, { A1: 4 });
  expect([packed.blocks.A1, packed.markers.A1]).toEqual([`${FULL}, Silver(4)`, 0]);
  expect(realm("build", { A1: FULL }, { A1: 4 }).markers.A1).toBe(4);
});

test("greedy takes treasure to a city with room, and cashes it there", () => {
  const { blocks } = afterPhase({
    hexes: "f . . . . . . .",
    cities: [{ at: "C1", value: 1 }],
    seats: [
      { force: "elves", blocks: { A1: "Silver(4)", C1: "Treek(1)" } },
      { force: "orcs", blocks: { H1: "Goblin(1)" } },
    ],
  });
  expect(blocks.C1).toBe("Silver(4), Treek(1)");
  expect(realm("build", { C1: "Orc(2), Silver(4)" }).blocks.C1).toBe("Orc(4)");
});

test.each([
  { river: "A1-B1", bridges: true, left: "Wizard(1)" },
  { river: "B1-C1", bridges: false, left: "Wizard(2)" },
])(
  "greedy casts Stone Bridge only when a river holds an attacker back: $river",
  ({ river, bridges, left }) => {
    const { blocks, events } = afterPhase({
      hexes: ". . .",
      cities: [{ at: "B1", value: 3 }],
      sides: { river },
      seats: [
        { force: "dwarves", blocks: { A1: "Axelord(3), Axelord(3), Wizard(2)" } },
        { force: "orcs", blocks: { B1: "Orc(4)" } },
      ],
    });
    expect(events.includes("bridges")).toBe(bridges);
    expect(blocks.B1).toContain("Axelord(3), Axelord(3)");
    expect(`${blocks.A1}, ${blocks.B1}`).toContain(left);
  },
);
