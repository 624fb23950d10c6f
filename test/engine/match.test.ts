import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { total } from "../../src/engine/dice.ts";
import { InputError } from "../../src/engine/errors.ts";
import { keysOf } from "../../src/engine/question.ts";
import { seededDice } from "../../src/engine/random.ts";
import { luckOf, stateAfter } from "../../src/engine/record/history.ts";
import { Match } from "../../src/engine/record/match.ts";
import { upgradeRecord } from "../../src/formats/saves/saved-game.ts";
import { aim, toy } from "./toy.ts";
import {
  asked,
  chronicleOf,
  duel,
  duellists,
  logOf,
  planning,
  play,
  reloaded,
  toyRules,
} from "./toy-match.ts";

describe("answering", () => {
  test("a prompt with one answer never waits, and dice and interruptions do", () => {
    const match = play(duel(), "0 strike");
    expect(match.position.request).toMatchObject({ kind: "roll", seat: 0, purpose: "striking" });
    expect(asked(play(match, 4))).toEqual(["1 parry"]);
    expect(duellists(play(match, "1 take", 6))[0]).toMatchObject({ hits: 2, shields: 2 });
    expect(luckOf(match.record, 0)).toEqual({ dice: 2, total: 10, expected: 7, faces: [0, 0, 0, 1, 0, 1] });
  });

  test("a waived interruption gets its unasked answer", () => {
    const match = play(duel(), "0 strike", 1);
    match.advance(null, () => true);
    expect([asked(match), duellists(match)[1].shields]).toEqual([["1 action"], 1]);
  });

  test("an open prompt takes any answer that passes its test", () => {
    expect(duellists(play(duel(), "0 walk 7.5"))[0].at).toBe(7.5);
  });

  test.each([["1 pass"], ["0 dance"], ["0 walk 10"], ["0 pass pass"], [3]])("%j is refused whole", (move) => {
    const match = duel();
    const before = structuredClone(match.record);
    expect(() => play(match, move)).toThrow(InputError);
    expect([match.record, asked(match)]).toEqual([before, ["0 action"]]);
  });

  test.each([[[]], [[0]], [[7]], [[1.5]], [[1, 2]]])("the faces %j do not fit 1d6", (faces) => {
    expect(() => play(duel(), "0 strike").roll(faces)).toThrow("needs 1d6");
  });

  test("a move cannot run on past a secret that it reveals", () => {
    const match = play(planning(), "1 2 wary");
    expect(() => play(match, "0 1 bold pass")).toThrow("reveals a secret");
    expect(asked(match)).toEqual(["0 charm"]);
  });
});

describe("undo", () => {
  test("takes back a whole move, and other seats' moves since", () => {
    const match = duel();
    const before = structuredClone(match.record);
    play(match, "0 walk 3", "1 walk 4").undo([0]);
    expect([match.record, asked(match)]).toEqual([before, ["0 action"]]);
  });

  test("of several seats, takes back the latest move", () => {
    const match = play(duel(), "0 walk 3", "1 walk 4");
    match.undo([0, 1]);
    expect(duellists(match).map(({ at }) => at)).toEqual([3, 0]);
  });

  test("stops at a die, but not before it is rolled", () => {
    const match = play(duel(), "0 strike");
    expect(match.undoneBy([0]).length > 0).toBe(true);
    play(match, 1, "1 parry").undo([1]);
    expect([asked(match), match.undoneBy([0, 1]).length > 0]).toEqual([["1 parry"], false]);
    expect(() => match.undo([0])).toThrow(InputError);
  });

  test("stops at a revealed secret, and at plans that have been committed", () => {
    expect(duel().undoneBy([0, 1]).length > 0).toBe(false);
    expect(play(duel(), "0 peek").undoneBy([0]).length > 0).toBe(false);
  });

  test("in a secret plan leaves the other seats' plans, and their own undo", () => {
    const match = play(planning(3), "0 1", "1 2", "2 3", "2 bold");
    match.undo([0]);
    expect(asked(match)).toEqual(["0 charm", "1 motto"]);
    match.undo([2]);
    expect(asked(match)).toEqual(["0 charm", "1 motto", "2 motto"]);
    play(match, "0 3 bold", "1 bold", "2 bold");
    expect(duellists(match).map(({ charm }) => charm)).toEqual([3, 2, 3]);
  });
});

describe("by agreement", () => {
  test("a rewind goes back past dice, secrets and rule changes, and is logged", () => {
    const match = play(duel(), "0 walk 3");
    const point = match.record.checkpoint.entries;
    match.intervene({ kind: "rules", rules: toyRules("tailwind=off") });
    play(match, "1 peek", "0 strike", 6, "1 take").rewind(point);
    expect(duellists(match)).toMatchObject([{ at: 3, hits: 0, knownTo: [0] }, {}]);
    expect(match.position.box.rules.isOn("tailwind")).toBe(true);
    expect(logOf(play(match)).at(-1)).toBe("By agreement, the game is rewound to this point.");
    expect(asked(reloaded(match))).toEqual(["1 action"]);
  });

  test("a rewind can land in mid-action, or reopen a finished game", () => {
    const match = play(duel(1), "0 strike", 6);
    const point = match.record.entries.length;
    expect(play(match, "1 parry", "1 pass").position.isOver).toBe(true);
    match.rewind(point);
    expect(asked(reloaded(match))).toEqual(["1 parry"]);
  });

  test("an edit is made between actions, logged, and not undone", () => {
    const match = play(duel(), "0 pass");
    match.intervene({ kind: "edit", edit: { seat: 1, hits: 5 } });
    expect(duellists(reloaded(match))[1].hits).toBe(5);
    expect([logOf(match).at(-1), match.undoneBy([0]).length > 0]).toEqual(["Duellist 1 is given 5.", false]);
    play(match, "1 walk");
    expect(() => match.intervene({ kind: "edit", edit: { seat: 1, hits: 0 } })).toThrow("under way");
  });

  test("an edit that cannot be made changes nothing", () => {
    const match = duel();
    const before = structuredClone(match.record);
    expect(() => match.intervene({ kind: "edit", edit: { seat: 9, hits: 5 } })).toThrow(InputError);
    expect(match.record).toEqual(before);
  });

  test("a rule change applies from then on, and survives loading", () => {
    const match = duel();
    match.intervene({ kind: "rules", rules: toyRules("tailwind.bonus=3", "flourish=off") });
    expect(logOf(play(reloaded(match), "0 strike", 2)).slice(2)).toEqual([
      "By agreement, Tailwind now has bonus set to 3.",
      "By agreement, Flourish is turned off.",
      "Duellist 0 strikes [2] 5.",
    ]);
  });

  test("ending cuts an action short and goes by the standings", () => {
    const match = play(duel(), "0 strike", 6);
    match.intervene({ kind: "end" });
    expect(play(match).position.table.state.outcome.winners).toEqual([1]);
    expect(() => match.intervene({ kind: "end" })).toThrow("The game is over.");
  });
});

describe("a saved game", () => {
  const RESTART = expect.stringContaining("this action starts again");
  const tailwindOf = (bonus) => ({
    ...toy,
    rules: toy.rules.map((rule) =>
      rule.id === "tailwind" ? { ...rule, hooks: () => [aim.add("always", () => bonus)] } : rule,
    ),
  });

  test("keeps finished actions as they were played, whatever the rules now say", () => {
    const match = play(duel(), "0 strike", 4, "1 take", 1);
    const resumed = reloaded(match, tailwindOf(0));
    expect([resumed.record, duellists(resumed)[0].hits]).toEqual([match.record, 2]);
  });

  test("restarts the one action that a corrected rule no longer fits, and reuses its dice once", () => {
    const match = play(duel(), "0 walk 3", "1 strike", 4, "0 take");
    const resumed = reloaded(match, tailwindOf(0));
    expect([asked(resumed), logOf(resumed).at(-1)]).toEqual([["1 action"], RESTART]);
    expect(duellists(resumed)).toMatchObject([{ at: 3 }, { hits: 0 }]);
    const again = play(reloaded(resumed, tailwindOf(0)), "1 strike");
    expect(logOf(again).slice(-2)).toEqual([RESTART, "Duellist 1 strikes [4] 4."]);
    expect(play(again, "0 take", "0 pass", "1 strike").position.request.kind).toBe("roll");
  });

  test("restarts an action whose recorded die was for another purpose, and keeps that die for its own", () => {
    const withOmen = {
      ...toy,
      *step(table) {
        yield* total("1d6", { by: 0, for: "omen" });
        yield* toy.step(table);
      },
    };
    const resumed = reloaded(play(duel(), "0 strike", 2), withOmen);
    expect(resumed.position.request).toMatchObject({ purpose: "omen" });
    expect(logOf(play(resumed, 6, "0 strike")).slice(-2)).toEqual([RESTART, "Duellist 0 strikes [2] 3."]);
  });

  test("restarts an action that a corrected rule tells differently, though its answers still fit", () => {
    const resumed = reloaded(play(duel(), "0 strike", 4), tailwindOf(0));
    expect(logOf(play(resumed, "0 strike")).slice(-2)).toEqual([RESTART, "Duellist 0 strikes [4] 4."]);
  });

  test("is upgraded by the migrations that it has not had, and carries on", () => {
    const addMood = (record) => {
      for (const state of [record.start, record.checkpoint.state]) state.mood = "calm";
    };
    const newer = { ...toy, migrations: [addMood] };
    const saved = JSON.stringify(play(duel(), "0 strike", 4).record);
    const resumed = play(new Match(newer, upgradeRecord(newer, JSON.parse(saved))));
    expect([asked(resumed), resumed.position.table.state.mood]).toEqual([["1 parry"], "calm"]);
    expect(resumed.record.dataVersion).toBe(2);
    expect(() => upgradeRecord(toy, resumed.record)).toThrow("newer Houserules");
  });

  test("is shown without running a rule", () => {
    const match = play(duel(), "0 strike", 4, "1 take", 1);
    const ruleless = { ...toy, rules: [], step: () => expect.unreachable() };
    const lines = chronicleOf({ game: ruleless, content: match.content, record: match.record }).slice();
    expect(lines.map(({ view }) => view.duellists[0].hits)).toEqual([0, 0, 0, 2]);
  });
});

test("after any mix of moves and take-backs, a copy kept by takeUnstored resumes to the same game", () => {
  const deeds = fc.array(fc.tuple(fc.nat(11), fc.nat(1000)), { minLength: 20, maxLength: 80 });
  const holds = (script) => {
    const match = planning(3);
    const dice = seededDice(1);
    const stored = [];
    for (const [deed, pick] of script) {
      const { prompts, isOver } = match.position;
      const prompt = prompts[pick % prompts.length];
      if (deed === 0 || isOver) match.rewind(pick % (match.record.entries.length + 1));
      else if (deed <= 2 && match.undoneBy([pick % 3]).length > 0) match.undo([pick % 3]);
      else if (deed === 3 && match.isBetweenActions)
        match.intervene({ kind: "edit", edit: { seat: 0, hits: pick } });
      else if (deed === 4 && match.isBetweenActions) {
        match.intervene({ kind: "rules", rules: toyRules(`tailwind.bonus=${pick % 4}`) });
      } else match.answer(prompt.seat, [keysOf(prompt)[(pick >> 2) % prompt.options.length]]);
      match.advance(dice);

      const from = match.takeUnstored();
      stored.splice(from, stored.length, ...structuredClone(match.record.entries.slice(from)));
      expect(stored).toEqual(match.record.entries);
      const resumed = reloaded(match);
      expect([resumed.record, asked(resumed)]).toEqual([match.record, asked(match)]);
      const fromTheStart = { ...match.record, checkpoint: { entries: 0, state: match.record.start } };
      expect(stateAfter(fromTheStart)).toEqual(match.position.table.state);
    }
  };
  fc.assert(fc.property(deeds, holds), { seed: 1, numRuns: 60 });
});
