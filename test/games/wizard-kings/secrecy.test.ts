import { describe, expect, test } from "vitest";
import { BOTS } from "../../../src/bots/bots.ts";
import { copyData } from "../../../src/engine/plain-data.ts";
import { Position } from "../../../src/engine/play/position.ts";
import { previewPrompt } from "../../../src/engine/play/prompt-view.ts";
import { pickOne, seededDice, stream } from "../../../src/engine/random.ts";
import { Chronicle } from "../../../src/engine/record/chronicle.ts";
import { Match } from "../../../src/engine/record/match.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import { armyOf } from "../../../src/games/wizard-kings/model/blocks.ts";
import { startServer } from "../../server/harness.ts";
import { brawl, game, library, scenario } from "./tables.ts";

const rules = library.rules().choices;

describe("through the server, changing a hidden block changes no byte sent to anyone else", () => {
  /** Seat 1 deploys, moves and builds as told. Gives all that seat 0 and a spectator were sent meanwhile. */
  async function overheard(secrets: { buys: string[]; mover: string; builds: string[] }) {
    const server = await startServer({ libraries: SHIPPED });
    const table = await server.newTable({ game: "wizard-kings" });
    const heard: string[] = [];
    async function play(seat: number, moves: string[]) {
      for (const move of moves) {
        await table.answer(seat, ...move.split(" "));
        for (const viewer of [0, null]) {
          const text = JSON.stringify(await table.look(viewer));
          if (!heard.includes(text)) heard.push(text);
        }
      }
    }
    await play(1, [...secrets.buys, "done"]);
    await play(0, ["B2 new-levy-1", "E3 new-levy-1", "B7 new-levy-1", "E6 new-levy-1", "done"]);
    for (const _ of [0, 1]) {
      const [seat] = (await table.look(null)).waitingFor;
      await play(seat, seat === 0 ? ["levy B3", "done"] : [`${secrets.mover} H4`, "done"]);
    }
    await play(1, ["done", ...secrets.builds, "done"]);
    await play(0, ["done", "done"]);
    return heard.map((text) => text.replaceAll(table.id, "ID"));
  }

  test("in deploying, moving and building", async () => {
    const one = await overheard({
      buys: ["J4 new-ogre-4", "K2 new-goblin-1", "H2 new-goblin-1", "K7 new-goblin-1", "H6 new-goblin-1"],
      mover: "ogre",
      builds: ["H2 new-orc-1"],
    });
    // Other kinds, steps, prices and ids, in another order, by more answers; and a flyer does the moving.
    const other = await overheard({
      buys: [
        "H6 new-haven-2",
        "K7 new-kraken-1",
        "H2 new-troll-2",
        "K2 new-orc-1",
        "K2 add-2-orc",
        "J4 new-shakla-2",
        "J4 boots-for-shakla",
      ],
      mover: "shakla",
      builds: ["H2 new-silver-1", "H2 add-1-silver"],
    });
    expect(one.at(-1)).toContain('"round":2');
    expect(other).toEqual(one);
  });
});

/** Plays at random, stopping at every prompt. */
function* promptsOf(match: Match, seed: number) {
  const [dice, whim] = [seededDice(seed), stream(seed, "whims")];
  for (match.advance(dice); !match.position.isOver; match.advance(dice)) {
    yield match.position;
    const [prompt] = match.position.prompts;
    match.answer(prompt.seat, [prompt.question.key(pickOne(whim, prompt.options))]);
  }
}

test("at any prompt, other hidden blocks make no difference to a seat's view, prompt, redraw or bot", () => {
  let changed = 0;
  for (const seed of [1, 2]) {
    const random = stream(seed, "changes");
    for (const position of promptsOf(Match.start(game, brawl(3, seed), rules), seed)) {
      const { checkpoint, inputs } = position.trail;
      const { seat } = position.prompts[0];
      if (inputs.some((input) => input.seat !== seat) || random(3) > 0) continue;
      const altered = copyData(checkpoint);
      const hidden = altered.blocks.filter(
        (block) => block.owner !== seat && !block.fight?.tag && !block.remembered,
      );
      for (const [at, block] of hidden.entries()) {
        const kind = pickOne(random, armyOf(position.table, block.owner).kinds);
        Object.assign(block, { id: `changed-${at}`, kind: kind.id, steps: 1 + random(kind.steps) });
        // A block in a battle is known to be no treasure, from the battle's going on.
        if (kind.isTreasure && block.hex === altered.battle?.hex) block.kind = "hero";
      }
      altered.blocks = [...hidden.reverse(), ...altered.blocks.filter((block) => !hidden.includes(block))];
      const twin = Position.follow(position.box, { checkpoint: altered, inputs });
      const known = (each: Position) => {
        const prompt = each.promptFor(seat);
        return JSON.stringify([
          each.viewFor(seat),
          previewPrompt(each, seat),
          each.redrawn(seat, stream(seed, "redraw")).table.state,
          prompt.question.key(BOTS.greedy.choose(each, prompt, stream(seed, "bot"))),
        ]);
      };
      expect(known(twin)).toBe(known(position));
      changed += hidden.length;
    }
  }
  expect(changed).toBeGreaterThan(500);
});

describe("a block cannot be followed once it is hidden again", () => {
  /** Two Orcs fight, retreat to one hex, and then one of them fights again. Gives what the Elves are sent. */
  function overheard(orcs: string, second: string) {
    const setup = scenario({
      maps: [[{ map: { hexes: ". . ." } }]],
      seats: [
        { force: "orcs", blocks: { A1: orcs } },
        { force: "elves", blocks: { B1: "Haven(3)" } },
      ],
    });
    const match = Match.start(game, setup, rules);
    const heard: string[] = [];
    const dice = ({ seat, count }) => Array(count).fill(seat === 0 ? 6 : 5);
    const moves = [
      ...["0 done", "1 done", "0 orc B1", "0 orc-2 B1", "1 done", "0 orc retreat-A1", "0 retreat-A1"],
      ...["0 done", "1 done", `0 ${second} B1`, "0 done", "0 pass"],
    ];
    for (const move of moves) {
      match.advance(dice);
      const [seat, ...keys] = move.split(" ");
      // A player with only a fort that everyone has seen is not asked to move.
      if (match.position.promptFor(Number(seat))) match.answer(Number(seat), keys);
      match.advance(dice);
      heard.push(JSON.stringify([match.position.viewFor(1), previewPrompt(match.position, 1)]));
    }
    const log = new Chronicle(game, match.content, 1).catchUp(match.record).slice();
    return { heard, log, view: match.position.viewFor(1) };
  }

  test("its tag in a later battle does not say which of an earlier battle's blocks it is", () => {
    const first = overheard("Orc(4), Orc(4)", "orc");
    expect(first.log.filter(({ event }) => event.type === "battle-begins")).toHaveLength(2);
    expect(first.view.faces).toContainEqual(
      expect.objectContaining({ owner: 0, id: null, fight: expect.objectContaining({ tag: "orc" }) }),
    );
    expect(first.view.backs).toEqual([{ owner: 0, hex: 0, count: 1 }]);
    expect(overheard("Orc(4), Orc(4)", "orc-2")).toEqual(first);
  });
});

test("a scenario's own blocks are left out of the set-up that others are sent", () => {
  const { seats } = game.secrets.setup(library.scenario(), 0);
  expect(seats.map(({ blocks }) => blocks)).toEqual([{ C4: "Great castle(2)" }, {}]);
});

test("one seat's undo in a secret step leaves the other's plan alone", () => {
  const match = Match.start(game, library.scenario(), rules);
  match.advance(null);
  match.answer(0, ["B2", "new-knight-3"]);
  match.answer(1, ["K2", "new-ogre-4"]);
  match.undo([0]);
  const kinds = (seat) => match.position.viewFor(seat).faces.map(({ kind }) => kind);
  expect([kinds(0), kinds(1)]).toEqual([["great-castle"], ["great-castle", "ogre"]]);
});

describe("undo stops at a revealed secret", () => {
  /** The Orcs move first. Says whether they can take back the last of these moves. */
  function canUndo(elves: Record<string, string>, moves: string[]) {
    const setup = scenario({
      maps: [[{ map: { hexes: ". . . . .", cities: [{ at: "C1", value: 1 }] } }]],
      seats: [
        { force: "orcs", gold: 0, blocks: { A1: "Goblin(1)", B1: "Orc(4), Orc(3)" } },
        { force: "elves", gold: 0, blocks: elves, marks: { capital: "C1" } },
      ],
    });
    const match = Match.start(game, setup, rules);
    const dice = ({ seat, count }) => Array(count).fill(seat === 0 ? 6 : 5);
    for (const move of ["0 done", "1 done", ...moves]) {
      const [seat, ...keys] = move.split(" ");
      match.advance(dice);
      match.answer(Number(seat), keys);
    }
    match.advance(dice);
    return match.undoneBy([0]).length > 0;
  }

  test.each([
    ["a move that meets nobody", true, { C1: "Glader(1)" }, ["0 orc A1"]],
    ["an attack on a block that might have been treasure", false, { C1: "Glader(1)" }, ["0 orc C1"]],
    ["an attack on one that was", false, { C1: "Silver(1)", E1: "Glader(1)" }, ["0 orc C1"]],
    ["a second block in the same attack", true, { C1: "Glader(1)" }, ["0 orc C1", "0 orc-2 C1"]],
    ["an attack on a castle that everyone knows of", true, { C1: "Great castle(1)" }, ["0 orc C1"]],
    ["ending moves, once income shows who holds a city", false, { C1: "Glader(1)" }, ["0 done", "1 done"]],
    ["a move that ends the game, and so shows every block", false, { E1: "Glader(1)" }, ["0 orc C1"]],
  ])("%s can be undone: %s", (_, expected, elves, moves) => {
    expect(canUndo(elves, moves)).toBe(expected);
  });
});
