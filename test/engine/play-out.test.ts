import { expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { judge } from "../../src/engine/judgement.ts";
import { question } from "../../src/engine/question.ts";
import { decisionsIn, stateAfter } from "../../src/engine/record/history.ts";
import { Match } from "../../src/engine/record/match.ts";
import { chooseRules } from "../../src/engine/rule-choices.ts";
import { toy, toySetup } from "./toy.ts";

function played(seats, seed) {
  const match = Match.start(toy, toySetup(seats), chooseRules(toy.rules, []).choices);
  const bots = Array.from({ length: seats }, (_, seat) => (seat % 2 ? BOTS.random : BOTS.greedy));
  return { match, result: playOut(match.position, bots, seed) };
}

test.each([2, 3, 9])("%i bots finish a game whose record leads to the same state", (seats) => {
  const { match, result } = played(seats, 1);
  const { record } = match;
  expect(result.rounds).toBe(6);
  expect(decisionsIn(record)).toBe(result.decisions);
  const fromTheStart = { ...record, checkpoint: { entries: 0, state: record.start, rules: record.rules } };
  expect(stateAfter(fromTheStart)).toEqual(match.position.table.state);
});

test.each(["random", "greedy"])("null is an option like any other to the %s bot", (bot) => {
  const offer = question({ id: "offer", key: String });
  function* step({ state }) {
    while ((yield* offer.ask(0, ["more", null], null)) !== null) state.round++;
    state.outcome = { winners: [], reason: "Declined." };
  }
  const judges = [judge(offer, () => (option) => Number(option === null))];
  const { position } = Match.start({ ...toy, step, judges }, toySetup(), {});
  expect(playOut(position, [BOTS[bot]], 1).reason).toBe("Declined.");
});

test("a seed decides the whole game", () => {
  expect(played(3, 7).match.record).toEqual(played(3, 7).match.record);
  expect(played(3, 7).match.record).not.toEqual(played(3, 8).match.record);
});
