import { canStop } from "../../../boards/open/field.ts";
import type { Circle, Point } from "../../../boards/open/geometry.ts";
import { circleAt, distance, pointAt } from "../../../boards/open/geometry.ts";
import { InputError } from "../../../engine/errors.ts";
import { matchName, slug } from "../../../engine/names.ts";
import { copyData } from "../../../engine/plain-data.ts";
import { zoneOf } from "../files/ground.ts";
import type { Content } from "../model/content.ts";
import type { Scene, State, Unit } from "../model/state.ts";
import { groundOf, groupHeads, groupOf, hasBase, isMinifig, nameOf, withRiders } from "../model/units.ts";
import { ELBOW_ROOM } from "../model/walking.ts";
import type { Box } from "../terms/terrain.ts";
import { SMALLEST_SQUAD } from "../warbands/catalogue.ts";
import { profileOptions } from "../warbands/profile.ts";
import { hasSeat } from "./mounts.ts";
import { squadName } from "./squads.ts";

const MOST_ABREAST = 6;
const BETWEEN_GROUPS = 1;

function unitsIn(content: Content, state: State): Unit[] {
  const { profiles, kits } = content.musterWith(state.options);
  return content.models.map(({ id, seat }, index) => ({
    id,
    index,
    seat,
    status: "on-table",
    x: 0,
    y: 0,
    radius: (profiles[index]?.size ?? 1) / 2,
    wounds: 0,
    held: [],
    stowed: [...(kits[index] ?? [])],
    gold: 0,
    squad: null,
    on: null,
    actions: 1,
    spent: 0,
    flown: 0,
    travelled: 0,
    fired: 0,
    disrupted: false,
    hidden: false,
    done: false,
    foes: [],
    grabs: null,
    marks: [],
    fightingSince: null,
    cost: 0,
    by: null,
  }));
}

function mountAndForm(scene: Scene): void {
  const { state, content } = scene;
  const written = (unit: Unit): Content["models"][number]["written"] | undefined =>
    content.models[unit.index]?.written;
  for (const rider of state.units) {
    const wanted = written(rider)?.rides;
    if (wanted === undefined || !isMinifig(scene, rider)) continue;
    const mount = state.units.find(
      (unit) =>
        unit.seat === rider.seat && matchName(wanted, [written(unit)?.name ?? ""]) && hasSeat(scene, unit),
    );
    if (mount) Object.assign(rider, { on: mount.index, radius: mount.radius });
  }
  for (const unit of state.units) {
    const wanted = written(unit)?.squad;
    if (wanted === undefined || unit.squad !== null) continue;
    const members = state.units.filter(
      (other) =>
        other.seat === unit.seat && hasBase(other) && slug(written(other)?.squad ?? "") === slug(wanted),
    );
    const name = squadName(scene, wanted);
    if (members.length >= SMALLEST_SQUAD) for (const member of members) member.squad = name;
  }
}

/** The nearest room to a point, looking in ever wider squares. */
export function roomNear(
  scene: Scene,
  wanted: Point,
  radius: number,
  occupied: readonly Circle[],
): Point | undefined {
  const field = groundOf(scene);
  const around = { field, radius, blockers: [], occupied };
  const step = radius + ELBOW_ROOM / 2;
  for (let ring = 0; ring * step <= Math.max(field.width, field.height); ring++) {
    let best: Point | undefined;
    for (let across = -ring; across <= ring; across++) {
      for (let down = -ring; down <= ring; down += Math.abs(across) === ring ? 1 : 2 * ring) {
        const at = pointAt(wanted.x + across * step, wanted.y + down * step);
        if ((!best || distance(at, wanted) < distance(best, wanted)) && canStop(around, at)) best = at;
      }
    }
    if (best) return best;
  }
  return undefined;
}

/** Turns inches along a zone's front, and back from it, into a point. The front faces the middle of the table. */
function frameOf(
  { content }: Scene,
  [x, y, width, height]: Box,
): { length: number; at(along: number, back: number): Point } {
  if (height >= width) {
    const isLeft = x + width / 2 < content.table.width / 2;
    return { length: height, at: (along, back) => pointAt(isLeft ? x + width - back : x + back, y + along) };
  }
  const isTop = y + height / 2 < content.table.height / 2;
  return { length: width, at: (along, back) => pointAt(x + along, isTop ? y + height - back : y + back) };
}

/** Draws an army up in ranks, spread along the front of its zone. */
function drawUp(scene: Scene, seat: number, occupied: Circle[]): void {
  const frame = frameOf(scene, zoneOf(scene.content.table, seat));
  const blocks = groupHeads(scene, seat).map((head) => {
    const bases = groupOf(scene, head).filter(hasBase);
    const pitch = 2 * Math.max(...bases.map(({ radius }) => radius)) + ELBOW_ROOM;
    const abreast = Math.ceil(bases.length / Math.ceil(bases.length / MOST_ABREAST));
    return {
      bases,
      pitch,
      abreast,
      width: abreast * pitch + BETWEEN_GROUPS,
      depth: Math.ceil(bases.length / abreast) * pitch,
    };
  });
  for (let back = 0; blocks.length > 0; ) {
    let width = 0;
    let count = 0;
    for (const block of blocks) {
      if (count > 0 && width + block.width > frame.length) break;
      width += block.width;
      count++;
    }
    const rank = blocks.splice(0, count);
    const spare = Math.max(0, frame.length - width) / (count + 1);
    let along = spare + BETWEEN_GROUPS / 2;
    for (const { bases, pitch, abreast, width } of rank) {
      for (const [at, base] of bases.entries()) {
        const wanted = frame.at(
          along + ((at % abreast) + 0.5) * pitch,
          back + (Math.floor(at / abreast) + 0.5) * pitch,
        );
        const place = roomNear(scene, wanted, base.radius, occupied);
        if (!place)
          throw new InputError(`There is no room for ${nameOf(scene, base)} on ${scene.content.table.name}.`);
        for (const unit of withRiders(scene, base)) Object.assign(unit, place);
        occupied.push(circleAt(place, base.radius));
      }
      along += width + spare;
    }
    back += Math.max(...rank.map(({ depth }) => depth)) + ELBOW_ROOM;
  }
}

function stateOf(content: Content): State {
  const { scenario } = content;
  const state: State = {
    round: 1,
    outcome: null,
    memory: {},
    phase: "muster",
    turn: 0,
    order: [...scenario.seats.keys()],
    active: 0,
    armies: scenario.seats.map(() => ({ cost: 0, routed: false })),
    units: [],
    loot: scenario.gold.map(([x, y]) => ({ x, y, item: null })),
    removed: [],
    options: profileOptions({}),
  };
  state.units = unitsIn(content, state);
  if (scenario.table === "none") return state;
  mountAndForm({ state, content });
  const occupied: Circle[] = [];
  for (const seat of state.order) drawUp({ state, content }, seat, occupied);
  return state;
}

const starts = new WeakMap<Content, State>();

/** Every army stands in its zone, for its player to rearrange. */
export function startingState(content: Content): State {
  const state = starts.get(content) ?? stateOf(content);
  starts.set(content, state);
  return copyData(state);
}
