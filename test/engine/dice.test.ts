import { expect, test } from "vitest";
import { faces, hits, total, totalAndDoubles } from "../../src/engine/dice.ts";
import { InputError } from "../../src/engine/errors.ts";
import { seededDice, shuffled, stream } from "../../src/engine/random.ts";

const ROLLER = { by: 1, for: "luck" };
const roll = (seat, purpose, count = 20) => ({ kind: "roll", seat, purpose, count, sides: 6 }) as const;

function resultOf(procedure, shown) {
  procedure.next();
  return procedure.next(shown).value;
}

test("a roll names its roller, purpose, dice and reading", () => {
  expect(hits("12d10", { from: 1, to: 3 }, ROLLER).next().value).toEqual({
    ...roll(1, "luck", 12),
    sides: 10,
    reading: { kind: "hits", from: 1, to: 3 },
  });
  expect(() => total("1001d6", ROLLER).next()).toThrow(InputError);
});

test("each reading takes what it should from the faces", () => {
  expect(resultOf(total("3d6", ROLLER), [1, 2, 6]).total).toBe(9);
  expect(resultOf(totalAndDoubles("2d6", ROLLER), [4, 4])).toMatchObject({ total: 8, doubles: true });
  expect(resultOf(totalAndDoubles("2d6", ROLLER), [3, 5]).doubles).toBe(false);
  expect(resultOf(hits("5d6", { from: 2, to: 4 }, ROLLER), [1, 2, 3, 4, 5]).hits).toBe(3);
  expect(resultOf(faces("2d6", ROLLER), [6, 1])).toEqual([6, 1]);
});

test("rolls for another seat or purpose leave a stream of seeded dice as it was", () => {
  const [alone, shared] = [seededDice(5), seededDice(5)];
  const others = [shared(roll(1, "attack")), shared(roll(0, "morale")), seededDice(6)(roll(0, "attack"))];
  const attack = alone(roll(0, "attack"));
  expect(shared(roll(0, "attack"))).toEqual(attack);
  expect(others).not.toContainEqual(attack);
});

test("the first die of neighbouring seeds is fair", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) counts[seededDice(seed)(roll(0, "attack", 1))[0] - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile, with five degrees of freedom.
  expect(chiSquared).toBeLessThan(20.5);
});

test("shuffling can give every order", () => {
  const random = stream(1, "shuffle");
  const orders = new Set(Array.from({ length: 100 }, () => shuffled(random, ["a", "b", "c"]).join("")));
  expect([...orders].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
});
