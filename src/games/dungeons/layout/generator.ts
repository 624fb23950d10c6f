import { highest } from "../../../engine/lists.ts";
import { pickOne, type Random } from "../../../engine/random.ts";
import { CHAMBERS } from "./chambers.ts";
import { type Cell, centralChamber, entrancePlaces, joinsOf, type Lattice, tilePlaces } from "./plan.ts";

const ATTEMPTS = 200;
const NOBODY = -1;

/** A connected plan with more joins than a tree has must hold a loop. */
function hasLoop(plan: readonly Cell[]): boolean {
  return plan.flatMap((cell) => joinsOf(plan, cell)).length / 2 >= plan.length;
}

function layTiles(random: Random, lattice: Lattice, count: number): Cell[] {
  const plan = [centralChamber(lattice)];
  while (plan.length < count) {
    const places = tilePlaces(plan, lattice, NOBODY);
    if (places.length === 0) break;
    // A hallway is worth laying where it leads somewhere, or early enough that it may come to.
    const wantsHallway = random(5) < 2;
    const isUseful = (cell: Cell): boolean => plan.length < count - 2 || joinsOf(plan, cell).length === 2;
    const fitting = places.filter((cell) =>
      cell.shape === "chamber" ? !wantsHallway : wantsHallway && isUseful(cell),
    );
    plan.push({ ...pickOne(random, fitting.length > 0 ? fitting : places), design: random(CHAMBERS.length) });
  }
  return plan;
}

function isGood(plan: readonly Cell[], count: number): boolean {
  const hallways = plan.filter(({ shape }) => shape !== "chamber");
  const leadsSomewhere = hallways.every((cell) => joinsOf(plan, cell).length === 2);
  return plan.length === count && (hallways.length > 0 || count < 6) && leadsSomewhere && hasLoop(plan);
}

/** Entrances go as far from each other as they can, and by preference at the sides, where a screen has room. */
function addEntrance(random: Random, plan: Cell[]): void {
  const entrances = plan.filter(({ out }) => out !== null);
  const others = entrances.length > 0 ? entrances : plan.slice(0, 1);
  const merit = ({ x, y, shape }: Cell): number =>
    Math.min(...others.map((other) => Math.abs(other.x - x) + Math.abs(other.y - y))) +
    (shape === "across" ? 2 : 0);
  const places = entrancePlaces(plan, NOBODY);

  if (places.length > 0) plan.push(pickOne(random, highest(places, merit)));
}

/** A connected dungeon of chambers and hallways, with a loop in it. `tiles` counts the entrance hallways. */
export function generatePlan(random: Random, lattice: Lattice, tiles: number, entrances: number): Cell[] {
  const count = Math.max(4, tiles - entrances);
  let plan = layTiles(random, lattice, count);
  for (let attempt = 0; attempt < ATTEMPTS && !isGood(plan, count); attempt++)
    plan = layTiles(random, lattice, count);
  for (let made = 0; made < entrances; made++) addEntrance(random, plan);
  return plan;
}
