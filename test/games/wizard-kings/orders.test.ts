import { expect, test } from "vitest";
import { Match } from "../../../src/engine/record/match.ts";
import { planCommand } from "../../../src/server/sitting/commands.ts";
import { seating } from "../../../src/server/sitting/seating.ts";
import { Sitting } from "../../../src/server/sitting/sitting.ts";
import { game, library, scenario } from "./tables.ts";

/** Two Orcs attack two Elves of 3 steps each. In each volley the Orcs score one hit, and the Elves none. */
function battle() {
  const setup = scenario({
    maps: [[{ map: { hexes: ". . . ." } }]],
    seats: [
      { force: "orcs", gold: 0, blocks: { A1: "Orc(4), Orc(4)" } },
      { force: "elves", gold: 0, blocks: { B1: "Glader(3), Ranger(3)", D1: "Pixie(1)" } },
    ],
  });
  const dice = (_record, { seat, count, purpose }) =>
    purpose === "initiative"
      ? Array(count).fill(6 - seat)
      : Array.from({ length: count }, (_, at) => (seat + at === 0 ? 1 : 6));
  const chairs = [{ player: "invited" }, { player: "invited" }];
  const match = Match.start(
    game,
    setup,
    library.rules(undefined, [{ rule: "morale", value: false }]).choices,
  );
  const sitting = new Sitting(match, seating.parse({ ownDice: false, chairs }), { dice });
  function play(move: string) {
    const [seat, ...keys] = move.split(" ");
    match.answer(Number(seat), keys);
    sitting.advance();
  }
  function order(seat: number, orders) {
    const eyes = { viewer: seat, party: { isHost: false, seats: [seat], mayClaim: [] } };
    planCommand(sitting, eyes, { type: "set-orders", orders }, [])();
    sitting.advance();
  }
  sitting.advance();
  return {
    sitting,
    play,
    order,
    engage: () => ["0 done", "1 done", "0 orc B1", "0 orc-2 B1", "1 done"].forEach(play),
    asked: () => match.position.prompts.map(({ seat, question }) => `${seat} ${question.id}`).join(),
    elves: () =>
      match.position
        .viewFor(1)
        .faces.filter(({ owner, hex }) => owner === 1 && hex === 1)
        .map(({ kind, steps }) => `${kind} ${steps}`)
        .sort(),
  };
}

const FIGHT_ON = { settings: {}, once: true };

test("with both sides under orders, a battle is fought out unasked, and the orders end with it", () => {
  const { sitting, play, order, engage, asked, elves } = battle();
  engage();
  order(0, FIGHT_ON);
  order(1, FIGHT_ON);
  // Two hits in each of three rounds.
  expect([elves(), asked()]).toEqual([[], "0 regroup-block"]);
  play("0 done");
  expect(sitting.seating.chairs.map(({ orders }) => orders)).toEqual([null, null]);
});

test("a player is asked again once below so many steps, and the cheapest block has taken a tied hit", () => {
  const { order, engage, asked, elves } = battle();
  engage();
  order(1, { settings: { "ask-below": 6 }, once: true });
  order(0, FIGHT_ON);
  expect([elves(), asked()]).toEqual([
    ["glader 2", "ranger 2"],
    expect.stringMatching(/^1 (combat-turn|next-block)$/),
  ]);
});

test("ties are put to a player who kept them", () => {
  const { order, engage, asked, elves } = battle();
  engage();
  order(1, { settings: { ties: false }, once: true });
  order(0, FIGHT_ON);
  expect([elves(), asked()]).toEqual([["glader 3", "ranger 3"], "1 take-hit"]);
});

test("orders for every battle can be given beforehand, and taken back in the middle of one", () => {
  const { order, engage, play, asked, elves } = battle();
  expect(() => order(1, FIGHT_ON)).toThrow("No battle is under way.");
  expect(() => order(1, { settings: { fier: true }, once: false })).toThrow('Did you mean "fire"?');
  order(1, { settings: {}, once: false });
  engage();
  play("0 orc fire");
  expect([elves(), asked()]).toEqual([["glader 2", "ranger 3"], "0 combat-turn"]);
  order(1, null);
  play("0 fire");
  expect(asked()).toMatch(/^1 /);
});
