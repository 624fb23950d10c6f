import { type Grid, squaresOn } from "../../boards/square/grid.ts";
import { distance, type Square } from "../../boards/square/squares.ts";
import { highest } from "../../engine/lists.ts";
import { slug } from "../../engine/names.ts";
import { type Question, question } from "../../engine/question.ts";
import type { Table } from "../../engine/table.ts";

export interface Numbered {
  index: number;
  key: string;
}

/** Keys from names, made distinct where two are alike. */
export function numbered(names: readonly string[]): Numbered[] {
  return names.map((key, index) => ({
    index,
    key: names.indexOf(key) < index ? `${key}#${index + 1}` : key,
  }));
}

type Maps = ReadonlyArray<{ file: { name: string } }>;

export function mapOptions(maps: Maps): Numbered[] {
  return numbered(maps.map(({ file }) => slug(file.name)));
}

export const chooseMap: Question<Table & { content: { maps: Maps } }, Numbered, null> = question({
  id: "map",
  key: ({ key }) => key,
  text: () => "Pick the map",
  show: ({ content }, { index }) => ({
    label: content.maps[index]?.file.name ?? "",
    kind: "map",
    data: { map: index },
  }),
  setUp: true,
  inSight: true,
});

/** Where a figure goes that has no room in its starting area: the nearest squares that it fits. */
export function overflowFrom(grid: Grid, area: readonly Square[], fits: (at: Square) => boolean): Square[] {
  const outside = squaresOn(grid).filter(fits);
  const gap = (at: Square): number =>
    area.reduce((least, square) => Math.min(least, distance(at, square)), Infinity);
  return highest(outside, (at) => -gap(at));
}
