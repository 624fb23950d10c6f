import { sum } from "../lists.ts";
import type { Roll } from "../procedure.ts";

/** All the results of a roll that its rule reads alike, with one of them to stand for the rest. */
export interface DiceClass {
  faces: number[];
  chance: number;
}

/** A roll that takes more than this to sort into classes is left to sampling. */
const MOST_WORK = 20_000;

const known = new Map<string, DiceClass[] | undefined>();

/** The likeliest first. Undefined if there are too many. */
export function classesOf(roll: Roll): readonly DiceClass[] | undefined {
  const name = `${roll.count}d${roll.sides} ${Object.values(roll.reading)}`;
  if (!known.has(name)) known.set(name, sortIntoClasses(roll));
  return known.get(name);
}

/** One die at a time: results that read alike still do when each gains the same face. */
function sortIntoClasses(roll: Roll): DiceClass[] | undefined {
  let classes: DiceClass[] = [{ faces: [], chance: 1 }];
  for (let die = 0, work = 0; die < roll.count; die++) {
    work += classes.length * roll.sides;
    if (work > MOST_WORK) return undefined;
    const grown = new Map<string | number, DiceClass>();
    for (const { faces: earlier, chance } of classes) {
      for (let face = 1; face <= roll.sides; face++) {
        const faces = [...earlier, face];
        const read = whatIsRead(roll, faces);
        const alike = grown.get(read) ?? { faces, chance: 0 };
        alike.chance += chance / roll.sides;
        grown.set(read, alike);
      }
    }
    classes = [...grown.values()];
  }
  return classes.sort((a, b) => b.chance - a.chance);
}

function whatIsRead({ reading, sides }: Roll, faces: readonly number[]): string | number {
  switch (reading.kind) {
    case "total":
      return sum(faces);
    case "total-and-doubles":
      return `${sum(faces)} ${faces.every((face) => face === faces[0])}`;
    case "total-and-tops":
      return `${sum(faces)} ${faces.filter((face) => face === sides).length}`;
    case "hits":
      return faces.filter((face) => face >= reading.from && face <= reading.to).length;
    case "faces":
      return faces.join();
  }
}
