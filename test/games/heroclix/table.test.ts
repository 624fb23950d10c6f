import { expect, test } from "vitest";
import { tableOn } from "../../../src/engine/play/position.ts";
import { previewPrompt } from "../../../src/engine/play/prompt-view.ts";
import { Rulebook } from "../../../src/engine/rulebook.ts";
import { Rehearsal } from "../../../src/formats/cases/rehearsal.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";

// What a case file cannot say: a choice of maps, what a prompt shows, and edits that are refused.

const library = await SHIPPED.open("heroclix");
const { game } = library;

function rehearse({ setup, arrange }) {
  const box = {
    game,
    content: game.prepare(setup),
    rules: new Rulebook(game.rules, library.rules().choices),
  };
  const table = tableOn(box, game.start(box.content));
  arrange?.(table);
  return new Rehearsal(box, table.state);
}

test("the first player picks the map, and the other an area of that map", () => {
  const figure = { name: "Sentry", points: 50, dial: [[8, 10, 16, 2]] };
  const seat = { force: { name: "Watch", figures: [figure] } };
  const setup = library.stock.scenarios.parse({
    name: "Two maps",
    first: 1,
    seats: [seat, seat],
    maps: [
      { name: "Lane", terrain: ["..."], starts: ["A1", "C1"] },
      { name: "Canal", terrain: [".~~."], starts: ["A1", "D1"] },
    ],
  });
  const rehearsal = rehearse({ setup });
  rehearsal.answer("canal", 1);
  rehearsal.answer("D1", 0);
  rehearsal.answer("A1", 1);
  rehearsal.answer("D1", 0);
  expect(() => rehearsal.expect({ terrain: { B1: "water" }, prompt: "figure", seat: 1 })).not.toThrow();
});

/** Whom the prompt says that the hero could attack from each square, after the move of this power. */
function targetsAfter(power, others, map) {
  const figures = { hero: { at: "A2", speed: 4, range: 3, powers: [power] }, ...others };
  const rehearsal = rehearse(library.casePosition.parse({ figures, map }));
  rehearsal.answer("hero", 0);
  const { options } = previewPrompt(rehearsal.position, 0, [power]);
  return Object.fromEntries(options.map(({ key, data }) => [key, data.targets]));
}

test("a Charge names its targets, and none across a wall", () => {
  const map = { terrain: ["....", "....", "...."], walls: ["C1:C2 east"] };
  expect(targetsAfter("charge", { foe: { seat: 1, at: "D2" } }, map)).toMatchObject({
    B2: [],
    C2: [],
    C3: ["foe"],
  });
});

test("a Running Shot names those in range and line of fire, and none from beside an enemy", () => {
  const others = { near: { seat: 1, at: "D2" }, far: { seat: 1, at: "E2" } };
  expect(
    targetsAfter("running-shot", others, { terrain: [".....", ".....", ".....", "....."] }),
  ).toMatchObject({
    A2: ["near"],
    B2: ["near"],
    C4: ["near", "far"],
    C2: [],
  });
});

const position = {
  objects: [{ weight: "light", at: "E5" }],
  figures: { hero: { at: "C4" }, reserve: { sideline: true }, foe: { seat: 1, at: "H4" } },
};

test.each([
  [{ type: "place", figure: "hero", at: "H4" }, "hero does not fit on H4"],
  [{ type: "place", figure: "hero", at: "M1" }, "M1 is off the map"],
  [{ type: "click", figure: "hero", click: 7 }, "hero has 6 clicks"],
  [{ type: "click", figure: "herro", click: 2 }, 'Did you mean "hero"'],
  [{ type: "tokens", figure: "reserve", tokens: 1 }, "reserve is not on the map"],
  [{ type: "terrain", at: "C4", terrain: "blocking" }, "hero is standing there"],
  [{ type: "terrain", at: "E5", terrain: "blocking" }, "An object cannot lie in blocking terrain"],
  [{ type: "wall", edge: "L1 east", standing: true }, "must lie between squares of the map"],
  [{ type: "object", at: "A1", weight: null }, "There is no object on A1"],
])("the referee cannot %j", (edit, message) => {
  expect(() => rehearse(library.casePosition.parse(position)).edit(edit)).toThrow(message);
});

test("the referee waits until set-up is over", () => {
  const rehearsal = rehearse(library.casePosition.parse({ ...position, start: "set-up" }));
  expect(() => rehearsal.edit({ type: "click", figure: "hero", click: 2 })).toThrow("once set-up is over");
});
