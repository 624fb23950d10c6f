import { regionsOf } from "../../../boards/regions.ts";
import { DIRECTIONS } from "../../../boards/square/squares.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { dungeonFrom } from "../../../games/dungeons/files/dungeon-file.ts";
import { boardFor, type Dungeon, Ground, isFloor } from "../../../games/dungeons/layout/dungeon.ts";
import type { CutOff } from "../../map-editor/contract.ts";
import { listIn, rowsOf } from "../../map-editor/drawings.ts";
import { cutOffSquares } from "../clix/map-shape.ts";

/** As one tile, so that floor shows even while it is in none. */
export function wholeDungeon(map: Fields): Dungeon {
  return dungeonFrom({
    ...{ name: "", summary: "", chambers: [], hallways: [] },
    terrain: rowsOf(map.terrain),
    "wooden-doors": listIn(map, "wooden-doors"),
    "iron-doors": listIn(map, "iron-doors"),
    entrances: listIn(map, "entrances"),
  });
}

/** For a Hero who opens doors and takes teleports, and jumps no crevasse. */
export function cutOffRooms(map: Fields): CutOff[] {
  const board = boardFor(wholeDungeon(map));
  const floor = board.tiles.flatMap(({ squares }) => squares).filter((square) => isFloor(board, square));
  const teleports = floor.filter((square) => board.ground[square] === Ground.teleport);
  return cutOffSquares(
    regionsOf(floor, (from) => [
      ...DIRECTIONS.flatMap((step, at) => ((board.links[from] ?? 0) & (1 << at) ? from + step : [])),
      ...(board.ground[from] === Ground.teleport ? teleports : []),
    ]),
  );
}
