import { expect, test } from "vitest";
import { previewPrompt } from "../../../src/engine/play/prompt-view.ts";
import { stream } from "../../../src/engine/random.ts";
import { library, positionOf } from "./tables.ts";

const twists = ["run-for-it", "fight-back", "pepper-spray", "stampede", "second-wind"];

/** Seat 0 is about to slay, and seats 1 and 2 are being asked. */
function slaying(second: string[], third: string[]) {
  const monsters = { Ghoul: { at: "D4" }, Hag: { seat: 1, at: "L5" }, Imp: { seat: 2, at: "G8" } };
  const position = positionOf({ monsters, victims: ["F4"], crypts: [[], second, third], twists });
  for (const key of ["move", "F4"]) position.answer(0, key);
  return position;
}

const seenBy = (position, seat) =>
  JSON.stringify([
    position.viewFor(seat),
    previewPrompt(position, seat),
    position.prompts.map((prompt) => prompt.seat),
  ]);

test("everyone is asked at once, and what they hold changes nothing that others see", () => {
  const [holding, bluffing] = [
    slaying(["run-for-it"], ["fight-back"]),
    slaying(["stampede"], ["fight-back"]),
  ];
  expect(holding.prompts.map(({ seat }) => seat)).toEqual([1, 2]);
  for (const seat of [0, 2]) expect(seenBy(bluffing, seat)).toBe(seenBy(holding, seat));
});

test("a card that was chosen but lost priority stays secret, even from a bot's redraws", () => {
  const position = slaying(["run-for-it"], ["fight-back"]);
  position.answer(2, "fight-back:ghoul");
  position.answer(1, "run-for-it:ghoul");
  const random = stream(1, "redraws");
  const guesses = Array.from(
    { length: 40 },
    () => position.redrawn(1, random).table.state.players[2].crypt[0],
  );
  expect(new Set(guesses)).toEqual(new Set(twists));
});

test("a crypt that a force brings is hidden in the set-up", () => {
  const setup = library.scenario("dead-heat");
  const stocked = {
    ...setup,
    seats: setup.seats.map(({ force }) => ({ force: { ...force, crypt: ["stampede"] } })),
  };
  expect(library.game.secrets.setup(stocked, 0).seats.map(({ force }) => force.crypt)).toEqual([
    ["stampede"],
    [],
  ]);
});
