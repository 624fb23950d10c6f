/** How far things really are, counted in squares with a toll for each stop that the terrain forces. */
import type { Grid } from "../../../boards/square/grid.ts";
import { Step } from "../../../boards/square/paths.ts";
import { DIRECTIONS, type Square } from "../../../boards/square/squares.ts";
import { Footing, OVER_THE_TOP, passesOf } from "../base/footing.ts";
import { groundOf } from "../base/values.ts";
import { areaAfter, tokensOf } from "../model/course.ts";
import { powersOf } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";
import { AREAS } from "../terms/corners.ts";

const TOLL = 3;
const WON = -100;
const UNREACHABLE = 5000;

/** The cost of getting to a goal, by square. */
export type Field = Uint16Array;

export function costAt(field: Field | undefined, square: Square): number {
  return field?.[square] ?? UNREACHABLE;
}

function passesAtBest(table: Table, monster: Monster): number {
  const leaps = powersOf(table, monster).some(
    (power) => (power === "leap-climb" || power === "ghost") && table.rules.isOn(power),
  );
  return passesOf(table, monster) | (leaps ? OVER_THE_TOP : 0);
}

/** Works back from the goals, each of which has `onward` still to pay. */
export function fieldTo(table: Table, monster: Monster, goals: readonly Square[], onward?: Field): Field {
  const footing = new Footing(table, passesAtBest(table, monster));
  const field = new Uint16Array(groundOf(table).terrain.length).fill(UNREACHABLE);
  const queue: Square[][] = [];
  const reach = (square: Square, cost: number): void => {
    if (cost >= costAt(field, square)) return;
    field[square] = cost;
    queue[cost] ??= [];
    queue[cost].push(square);
  };
  for (const goal of goals) reach(goal, onward ? costAt(onward, goal) : 0);
  for (let cost = 0; cost < queue.length; cost++) {
    for (const to of queue[cost] ?? []) {
      for (const direction of costAt(field, to) === cost ? DIRECTIONS : []) {
        const from = to + direction;
        const step = footing.step(from, to);
        if (step === Step.barred) continue;
        const isSlowed = step === Step.stops || (footing.isHinderedAt(from) && !footing.isHinderedAt(to));
        reach(from, cost + 1 + (isSlowed ? TOLL : 0));
      }
    }
  }
  return field;
}

const courses = new WeakMap<Grid, Map<string, Field[]>>();
const MOST_COURSES = 32;

/** The cost of the whole rest of the race, by how many tokens the racer has. */
function courseFor(table: Table, racer: Monster): Field[] {
  const grid = groundOf(table);
  const known = courses.get(grid) ?? new Map<string, Field[]>();
  courses.set(grid, known);
  const key = `${passesAtBest(table, racer)} ${table.state.objects.map((object) => (object.kind === "tree" ? object.at : "")).join()}`;
  let fields = known.get(key);
  if (!fields) {
    fields = [];
    for (let tokens = AREAS; tokens > 0; tokens--)
      fields[tokens] = fieldTo(table, racer, areaAfter(table, tokens), fields[tokens + 1]);
    if (known.size >= MOST_COURSES) known.clear();
    known.set(key, fields);
  }
  return fields;
}

/** Gives what would be left of the race at the end of a path; less than 0 once it is won. */
export function distanceLeft(table: Table, racer: Monster): (path: readonly Square[]) => number {
  const course = courseFor(table, racer);
  return (path) => {
    let tokens = tokensOf(table, racer.owner);
    for (const square of path) if (tokens <= AREAS && areaAfter(table, tokens).includes(square)) tokens++;
    const end = path.at(-1) ?? racer.at;
    // Of the winning moves, one that stops in the start looks most like a win.
    if (tokens > AREAS) return areaAfter(table, AREAS).includes(end) ? WON - TOLL : WON;
    return costAt(course[tokens], end);
  };
}
