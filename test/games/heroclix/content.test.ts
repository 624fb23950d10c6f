import { expect, test } from "vitest";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import { POWER_IDS } from "../../../src/games/heroclix/terms/powers.ts";

const { shelf, stock } = await SHIPPED.open("heroclix");
const figures = shelf.ids("figures").map((id) => shelf.read("figures", id, stock.figures));

test("the shipped dials between them show all 48 standard powers", () => {
  const shown = figures.flatMap(({ dial }) => dial.flat().map(({ power }) => power));
  expect(POWER_IDS).toHaveLength(48);
  expect(POWER_IDS.filter((id) => !shown.includes(id))).toEqual([]);
});

test("the shipped cards between them have each kind of text", () => {
  const texts = figures.flatMap((figure) => [...figure.traits, ...figure["special-powers"]]);
  const kinds = texts.flatMap((text) => [
    ...["powers", "modifiers", "removes-keywords"].filter((kind) => text[kind].length > 0),
    ...text["grants-keywords"].map(({ when }) => when),
  ]);
  expect(new Set(kinds)).toEqual(
    new Set(["powers", "modifiers", "removes-keywords", "force-construction", "game-start"]),
  );
});
