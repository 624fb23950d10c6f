import { isOpenGround } from "../../../src/boards/square/grid.ts";
import { cardOf, figuresOnMap } from "../../../src/games/heroclix/model/figures.ts";
import { fitsGround, gridOf, objectsOnMap, squaresOf } from "../../../src/games/heroclix/model/map.ts";

const repeats = (items) => new Set(items).size < items.length;

export function problemsIn(table): string[] {
  const { figures, objects } = table.state;
  const standing = figuresOnMap(table);
  const holders = objects.flatMap(({ holder }) => holder ?? []);
  return [
    repeats(standing.flatMap((figure) => squaresOf(table, figure))) && "two figures share a square",
    repeats(objectsOnMap(table).map(({ at }) => at)) && "two objects share a square",
    repeats(holders) && "a figure holds two objects",
    holders.some((id) => !standing.some((figure) => figure.id === id)) && "an object's holder is off the map",
    objectsOnMap(table).some(({ at }) => !isOpenGround(gridOf(table), at)) &&
      "an object is in blocking terrain",
    ...standing.map(
      (figure) => !fitsGround(table, figure, figure.at) && `${figure.id} stands where it cannot`,
    ),
    ...figures.flatMap((figure) => [
      standing.includes(figure) !== (figure.status === "on-map") && `${figure.id} is half on the map`,
      !cardOf(table, figure).printed.dial[figure.click - 1] && `${figure.id} is off its dial`,
      ![0, 1, 2].includes(figure.tokens) && `${figure.id} has ${figure.tokens} tokens`,
      (figure.suppressed || figure.side !== figure.owner) && `${figure.id} has not recovered from an action`,
    ]),
  ].filter(Boolean);
}
