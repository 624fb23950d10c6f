import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stateAfter } from "../../../src/engine/record/history.ts";
import { plainText } from "../../../src/engine/sentence.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import { Library } from "../../../src/formats/library.ts";
import { readSavedGame } from "../../../src/formats/saves/saved-file.ts";
import { powersOn } from "../../../src/games/clix/monsters/card.ts";
import { MONSTER_POWER_IDS } from "../../../src/games/clix/monsters/powers.ts";
import { library } from "./tables.ts";

const TESTS = join(import.meta.dirname, "..", "..");
const every = (kind: string) =>
  library.shelf.ids(kind).map((id) => library.shelf.read(kind, id, library.stock[kind]));

test("the monsters between them use every power", () => {
  const used = every("monsters").flatMap((monster) => [
    ...monster["cabal-powers"],
    ...monster.dial.flatMap((_, at) => powersOn(monster, false, at + 1)),
  ]);
  expect(new Set(used)).toEqual(new Set(MONSTER_POWER_IDS));
});

test("every card is played in a case", () => {
  const cases = ["plot-twists", "subplots", "ticking-clocks"]
    .map((rule) => readFileSync(join(TESTS, "cases", "horrorclix", `${rule}.yaml`), "utf8"))
    .join();
  expect(library.shelf.ids("twists").filter((id) => !cases.includes(id))).toEqual([]);
});

test("every map has twelve spaces for victims", () => {
  expect(every("maps").map(({ victims }) => victims.length)).toEqual([12, 12, 12]);
});

test("a race takes from two to nine players", () => {
  expect([2, 6, 9].map((players) => library.scenario("grand-prix", [], players).seats.length)).toEqual([
    2, 6, 9,
  ]);
  expect(() => library.scenario("grand-prix", [], 1)).toThrow("needs 2 to 9 players, not 1");
});

test.each(["midnight-derby", "dead-heat", "grand-prix"])("%s sets no limit on a racer's points", (id) => {
  const colossus = { name: "Colossus", points: 450, dial: [[6, 12, 18, 5]] };
  const [{ force }] = library.scenario(id, [{ name: "Colossus", monsters: [colossus] }]).seats;
  expect(force.monsters[0].points).toBe(450);
});

test.each([
  [{ when: "preview", does: { reroll: true } }, "not reroll"],
  [{ does: { heal: 1 } }, "needs a moment"],
  [{ when: "opponent-slaying", does: { flee: true } }, "stop: true"],
  [{ kind: "subplot", when: "preview" }, "in play from the start"],
])("a card that cannot work is refused: %j", (card, message) => {
  expect(() => library.stock.twists.parse({ name: "Odd", text: "", ...card })).toThrow(message);
});

test("content files of version 1", () => {
  expect(new Library(library.game, join(TESTS, "samples", "horrorclix-1")).scenario()).toMatchObject({
    maps: [{ gray: ["F5:H7", "L4:O7", "F9:H10"] }],
    victims: [{ name: "Jogger", speed: 6 }],
    twists: [{ roll: 4 }, { minions: { monster: { range: 2 }, most: 3 } }, { kind: "clock" }],
    seats: [
      { force: { monsters: [{ "other-side": { when: "victim" } }] } },
      { force: { crypt: ["fight-back"] } },
    ],
  });
});

test("a saved game of version 1", async () => {
  const { record, log } = await readSavedGame(
    join(TESTS, "samples", "horrorclix-saved-game-1.json"),
    SHIPPED,
  );
  expect(stateAfter(record).outcome.reason).toContain("first back to the start");
  expect(plainText(log[0].sentence)).toContain("rolls initiative");
});
