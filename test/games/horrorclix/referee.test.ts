import { expect, test } from "vitest";
import { library, positionOf } from "./tables.ts";

const { referee } = library.game;
const monsters = { Ghoul: { at: "D4" }, Hag: { seat: 1, at: "L5" } };

test("there are no scoring tokens to give in a battle", () => {
  const { table } = positionOf({ monsters }, [{ rule: "race", value: false }]);
  expect(() => referee.apply(table, { type: "corners", figure: "ghoul", corners: 2 })).toThrow(
    "Ghoul is not a racer",
  );
});

test("a minion is given neither scoring tokens nor victims", () => {
  const position = positionOf({ monsters, victims: ["F4"], crypts: [["one-of-us"]] });
  for (const key of ["move", "F4", "one-of-us:ghoul", "G4"]) expect(position.answer(0, key)).toBe(true);
  const figure = "slasher-minion-1";
  expect(() => referee.apply(position.table, { type: "corners", figure, corners: 2 })).toThrow("not a racer");
  expect(() => referee.apply(position.table, { type: "held", figure, victims: 1 })).toThrow("no victims");
});
