import { expect, test } from "vitest";
import { BOTS } from "../../../src/bots/bots.ts";
import { playOut } from "../../../src/bots/play-out.ts";
import { prepared } from "../../../src/engine/play/boxes.ts";
import { Position } from "../../../src/engine/play/position.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";

/** Who gets on or off in a game between greedy bots, when a closed van carries two with swords. */
async function climbingWith(gear: string[]) {
  const library = await SHIPPED.open("brikwars");
  const { game } = library;
  const showdown = library.scenario("showdown");
  const force = library.stock.forces.parse({
    name: "Raiders",
    units: [
      { name: "Van", creation: { size: 2, level: 2, move: 8, seats: 2, enclosed: true }, gear },
      { name: "Raider", count: 2, rides: "Van", gear: ["hand-weapon"] },
    ],
  });
  const box = prepared(game, { ...showdown, seats: [{ force }, showdown.seats[1]] }).boxWith(
    library.rules().choices,
  );
  const deeds = [];
  const onEvent = ({ unit, link }) => /mounts$/.test(link) && deeds.push(`${unit} ${link}`);
  playOut(new Position(box, game.start(box.content), { onEvent }), [BOTS.greedy, BOTS.greedy], 1);
  return deeds.sort();
}

test("greedy's passengers get out of an unarmed van to fight, and stay out", async () => {
  expect(await climbingWith([])).toEqual(["raider-1 dismounts", "raider-2 dismounts"]);
});

test("the driver and the gunner of an armed one stay at their posts", async () => {
  expect(await climbingWith(["gun"])).toEqual([]);
});
