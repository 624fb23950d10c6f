import { expect, test } from "vitest";
import { greedyKeys, positionOf } from "./tables.ts";

const terrain = Array(8).fill(".".repeat(12));
/** A wall down the map, with one gap at the bottom. */
const map = { terrain, walls: ["F1:F7 east"] };

test("it races by the shortest real route, and not the straightest", () => {
  const position = positionOf({
    map,
    monsters: { Ghoul: { at: "F2", speed: 5 }, Hag: { seat: 1, at: "A1" } },
  });
  const [action, square] = greedyKeys(position, 2);
  expect([action, square.slice(1)]).toEqual(["move", "7"]);
});

test("it puts a victim in the gap that the leader needs", () => {
  const monsters = { Ghoul: { at: "H1" }, Hag: { seat: 1, at: "D8" } };
  const lane = { terrain, walls: ["F1:F7 east", "E8:G8 north"] };
  const [victim, square] = greedyKeys(
    positionOf({ map: lane, monsters, victims: ["H7"], start: "suspense" }),
    2,
  );
  expect([victim, square]).toEqual(["victim-1", "E8"]);
});

test("it gives up three squares for a victim only if that lets it sprint", () => {
  const squareFor = (speed) =>
    greedyKeys(
      positionOf({ monsters: { Ghoul: { at: "A2", speed }, Hag: { seat: 1, at: "A8" } }, victims: ["E1"] }),
      2,
    )[1];
  expect([squareFor("7 sprint"), squareFor(7)[0]]).toEqual(["E1", "H"]);
});

test("it stops to kill a rival only if the rival would stay dead", () => {
  const monsters = { Ghoul: { at: "E4" }, Hag: { seat: 1, at: "E5", click: 6, defense: 14 } };
  expect(greedyKeys(positionOf({ monsters }), 1)).toEqual(["move"]);
  expect(greedyKeys(positionOf({ monsters }, [{ rule: "no-rest-for-the-wicked", value: false }]), 1)).toEqual(
    ["close"],
  );
});
