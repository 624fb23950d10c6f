import { describe, expect, test } from "vitest";
import { greedy } from "../../src/bots/greedy.ts";
import { total } from "../../src/engine/dice.ts";
import { previewPrompt } from "../../src/engine/play/prompt-view.ts";
import { together } from "../../src/engine/question.ts";
import { stream } from "../../src/engine/random.ts";
import { Match } from "../../src/engine/record/match.ts";
import { toy, toySetup } from "./toy.ts";
import { asked, chronicleOf, duel, duellists, logOf, planning, play, toyRules } from "./toy-match.ts";

const charmsSeenBy = (match, viewer) => match.position.viewFor(viewer).duellists.map(({ charm }) => charm);

describe("a secret step", () => {
  test("lets seats answer in any order, each on a table of its own", () => {
    const match = play(planning(3), "2 3", "0 1 bold");
    expect(asked(match)).toEqual(["1 charm", "2 motto"]);
    expect([0, 1, 2].map((viewer) => charmsSeenBy(match, viewer)[viewer])).toEqual([1, 0, 3]);
    expect(duellists(match).map(({ charm }) => charm)).toEqual([0, 0, 0]);
  });

  test("commits in seat order, and each seat reads only its own plan in the log", () => {
    const match = play(planning(), "1 2 wary", "0 1 bold");
    expect(logOf(match, 0)).toEqual(["Duellist 0 hides 1.", "Duellist 1 hides."]);
    expect(logOf(match, null)).toEqual(["Duellist 0 hides.", "Duellist 1 hides."]);
  });

  test("may not roll dice", () => {
    const step = () => together([0, 1], (_table, seat) => total("1d6", { by: seat, for: "luck" }));
    expect(() => play(Match.start({ ...toy, step }, toySetup(), toyRules()))).toThrow(
      "only ask its own seat",
    );
  });
});

describe("redrawing", () => {
  const draws = (match, seat) => {
    const random = stream(1, "draws");
    return Array.from({ length: 30 }, () => ({ position: match.position.redrawn(seat, random) }));
  };
  const charmsIn = (copies, seat) => new Set(copies.map((copy) => duellists(copy)[seat].charm));

  test("makes up what the seat does not know, keeps what it does, and leaves the real game alone", () => {
    const match = play(duel(), "0 strike", 4);
    const copies = draws(match, 1);
    expect([charmsIn(copies, 0), charmsIn(copies, 1)]).toEqual([new Set([1, 2, 3]), new Set([2])]);
    expect([asked(copies[0]), duellists(match)[0].charm]).toEqual([["1 parry"], 1]);
    expect(charmsIn(draws(play(duel(), "0 peek"), 0), 1)).toEqual(new Set([2]));
  });

  test("forgets other seats' secret answers", () => {
    expect(asked(draws(play(planning(), "0 1", "1 2 wary"), 0)[0])).toEqual(["0 motto", "1 charm"]);
  });

  test("forgets another seat's narrowing, and keeps the seat's own", () => {
    const match = play(duel(), "0 walk");
    expect([asked(draws(match, 1)[0]), asked(draws(match, 0)[0])]).toEqual([["0 action"], ["0 spot"]]);
  });

  test("keeps a secret from the greedy bot's judges", () => {
    const seen = new Set();
    const nosy = {
      question: "action",
      rate({ state }, { options }) {
        seen.add(state.duellists[1].charm);
        return options.map(() => 0);
      },
    };
    const { position } = play(new Match({ ...toy, judges: [nosy] }, duel().record));
    for (let seed = 0; seed < 30; seed++) greedy(position, position.prompts[0], stream(seed, "bot"));
    expect(seen).toEqual(new Set([1, 2, 3]));
  });
});

test("a preview looks past narrowing answers only, and records nothing", () => {
  const match = duel();
  const before = structuredClone(match.record);
  const { options } = previewPrompt(match.position, 0);
  expect(options.map(({ key, next }) => [key, next?.options.map(({ key }) => key)])).toEqual([
    ["strike", ["seat-1"]],
    ["walk", ["0", "5"]],
    ["peek", undefined],
    ["pass", undefined],
  ]);
  expect(() => previewPrompt(match.position, 0, ["peek"])).toThrow("cannot be looked ahead");
  expect([previewPrompt(match.position, 1), match.record]).toEqual([undefined, before]);
});

describe("a chronicle", () => {
  test("knows the line that each of its cursors stands at", () => {
    const match = duel();
    const chronicle = chronicleOf(match);
    const { cursor } = chronicle;
    chronicle.catchUp(play(match, "0 walk 3").record);
    expect([chronicle.linesAt(cursor), chronicle.linesAt(chronicle.cursor)]).toEqual([2, 3]);
    expect(chronicle.slice(2)).toMatchObject([{ seat: 0, event: { type: "walks" } }]);
    for (const bad of ["", "x", "-1.0", "2.wrong", "99.0"]) expect(chronicle.linesAt(bad)).toBeUndefined();
  });

  test("disowns a cursor that was undone, even if the new move reads the same", () => {
    const match = play(new Match({ ...toy, describe: () => ["Something happens."] }, duel().record));
    const chronicle = chronicleOf(match);
    const early = chronicle.cursor;
    const late = chronicle.catchUp(play(match, "0 walk 3").record).cursor;
    match.undo([0]);
    chronicle.catchUp(play(match, "0 walk 4").record);
    expect([chronicle.linesAt(early), chronicle.linesAt(late)]).toEqual([2, undefined]);
    expect(chronicle.slice(2)[0].view.duellists[0].at).toBe(4);
  });

  test("has a cursor that does not count another seat's secret answers", () => {
    const dithered = play(planning(), "0 1 bold", "1 dither dither 3 bold");
    expect(chronicleOf(dithered, 0).cursor).toBe(chronicleOf(duel(), 0).cursor);
  });

  test("keeps views for its last 150 lines, whether read bit by bit or at once", () => {
    const match = duel(200);
    const bitByBit = chronicleOf(match);
    for (let turn = 0; turn < 200; turn++)
      bitByBit.catchUp(play(match, `${turn % 2} walk ${turn % 7}`).record);
    const lines = bitByBit.slice();
    expect(lines.map(({ view }) => view !== undefined)).toEqual([
      ...Array(52).fill(false),
      ...Array(150).fill(true),
    ]);
    expect(chronicleOf(match).slice()).toEqual(lines);
  });
});
