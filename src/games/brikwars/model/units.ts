import { type Circle, centreOf, circleAt, isWithin, nearest } from "../../../boards/open/geometry.ts";
import { contains } from "../../../boards/open/shapes.ts";
import { must } from "../../../engine/errors.ts";
import { copyData } from "../../../engine/plain-data.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Ground } from "../files/ground.ts";
import type { Item, Profile } from "../terms/profile.ts";
import type { Muster } from "./content.ts";
import type { Scene, Table, Unit } from "./state.ts";

export function profileOf({ state, content }: Scene, unit: Unit): Profile {
  return content.musterWith(state.options).profiles[unit.index] as Profile;
}

export function itemAt({ state, content }: Scene, index: number): Item {
  return content.musterWith(state.options).armory[index] as Item;
}

export function groundOf({ state, content }: Scene): Ground {
  return content.groundWithout(state.removed);
}

export function nameOf({ content }: Scene, unit: Unit): string {
  return must(content.models[unit.index], "model").name;
}

export function unitAt({ state }: Scene, index: number): Unit {
  return state.units[index] as Unit;
}

export function heldBy(scene: Scene, unit: Unit): Item[] {
  return unit.held.map((index) => itemAt(scene, index));
}

/** Its own, and those of the weapons in its hands. Banned ones are listed too, but have no hooks. */
export function abilitiesOf({ state, content }: Scene, unit: Unit, withLearned: boolean): readonly string[] {
  return abilitiesIn(content.musterWith(state.options), unit, withLearned);
}

function abilitiesIn(
  { profiles, armory, lendsAbilities }: Muster,
  unit: Unit,
  withLearned: boolean,
): readonly string[] {
  const profile = profiles[unit.index] as Profile;
  let abilities = withLearned ? profile.abilities : profile.firstAbilities;
  if (!lendsAbilities) return abilities;
  for (const index of unit.held) {
    const { enchantment } = armory[index] as Item;
    if (enchantment) abilities = [...new Set([...abilities, ...enchantment.abilities])];
  }
  return abilities;
}

export function abilitiesInPlay({ state, content, rules }: Table, unit: Unit): readonly string[] {
  const muster = content.musterWith(state.options);
  const { abilities, firstAbilities } = muster.profiles[unit.index] as Profile;
  return abilitiesIn(muster, unit, abilities.length === firstAbilities.length || rules.isOn("ability-costs"));
}

/** A copy to reason with, as the unit would be after some change. */
export function supposing(unit: Unit, change: Partial<Unit>): Unit {
  return Object.assign(copyData(unit), change);
}

/** The chests of gold that lie on the table. */
export function chestsOf({ state }: Scene): Circle[] {
  const chests: Circle[] = [];
  for (const loot of state.loot) if (loot.item === null) chests.push(circleAt(loot));
  return chests;
}

export function isOnTable(unit: Unit): boolean {
  return unit.status === "on-table";
}

export function isStanding(unit: Unit): boolean {
  return unit.status === "on-table" && !unit.disrupted;
}

export function isMinifig(scene: Scene, unit: Unit): boolean {
  return profileOf(scene, unit).body === "minifig";
}

export function hpLeft(scene: Scene, unit: Unit): number {
  return profileOf(scene, unit).hp - unit.wounds;
}

/** A creation's Size, less what it has lost. */
export function sizeLeft(scene: Scene, unit: Unit): number {
  const { body, size, hp } = profileOf(scene, unit);
  return body === "minifig" ? size : Math.min(size, hp - unit.wounds);
}

export function unitsOf({ state }: Scene, seat: Seat): Unit[] {
  return state.units.filter((unit) => unit.seat === seat && isOnTable(unit));
}

export function enemiesOf({ state }: Scene, seat: Seat): Unit[] {
  return state.units.filter((unit) => unit.seat !== seat && isOnTable(unit));
}

export function unitsWithin({ state }: Scene, of: Circle, inches: number): Unit[] {
  return state.units.filter((unit) => isWithin(unit, of, inches) && isOnTable(unit));
}

export function hasBase(unit: Unit): boolean {
  return unit.on === null && isOnTable(unit);
}

/** The unit itself, or what it rides. */
export function baseOf(scene: Scene, unit: Unit): Unit {
  return unit.on === null ? unit : unitAt(scene, unit.on);
}

const NOBODY: readonly Unit[] = [];

export function ridersOf(scene: Scene, mount: Unit): readonly Unit[] {
  return profileOf(scene, mount).seats === 0
    ? NOBODY
    : scene.state.units.filter(({ on }) => on === mount.index);
}

export function withRiders(scene: Scene, base: Unit): Unit[] {
  const riders = ridersOf(scene, base);
  return riders.length === 0 ? [base] : [base, ...riders];
}

export function isEnclosed(scene: Scene, unit: Unit): boolean {
  return unit.on !== null && profileOf(scene, baseOf(scene, unit)).enclosed;
}

/** Those who take orders together: a squad or a lone unit, with any riders. */
export function groupOf(scene: Scene, unit: Unit): Unit[] {
  const base = baseOf(scene, unit);
  const group = base.squad === null ? [base] : scene.state.units.filter(({ squad }) => squad === base.squad);
  for (let at = group.length - 1; at >= 0; at--)
    for (const rider of ridersOf(scene, group[at] as Unit)) group.push(rider);
  return group;
}

/** One unit from each of a seat's groups. */
export function groupHeads({ state }: Scene, seat: Seat): Unit[] {
  const squads: string[] = [];
  return state.units.filter((unit) => {
    if (unit.seat !== seat || !hasBase(unit)) return false;
    return unit.squad === null || (!squads.includes(unit.squad) && squads.push(unit.squad) > 0);
  });
}

export function groupName(scene: Scene, unit: Unit): string {
  const base = baseOf(scene, unit);
  if (base.squad === null) return nameOf(scene, base);
  return /\b(squad|team)\b/i.test(base.squad) ? base.squad : `${base.squad} squad`;
}

/** The member that a squad's move is measured for. */
export function anchorOf(movers: readonly Unit[]): Unit {
  return must(movers.length > 2 ? nearest(centreOf(movers), movers) : movers[0], "mover");
}

export function isGrappling(scene: Scene, unit: Unit): boolean {
  return unit.grabs !== null || unit.foes.some((foe) => unitAt(scene, foe).grabs === unit.index);
}

/** Swimming, crawling or climbing. */
export function isWading(scene: Scene, unit: Unit): boolean {
  return groundOf(scene).deep.some((shape) => contains(shape, unit));
}

export function hasMark(unit: Unit, mark: string): boolean {
  return unit.marks.includes(mark);
}

export function addMark(unit: Unit, mark: string): void {
  if (!hasMark(unit, mark)) unit.marks.push(mark);
}

export function removeMark(unit: Unit, mark: string): void {
  if (hasMark(unit, mark)) unit.marks = unit.marks.filter((each) => each !== mark);
}

/** Taken out of action, in CP. */
export function costLost({ state }: Scene, seat: Seat): number {
  let lost = 0;
  for (const unit of state.units) if (unit.seat === seat && unit.status === "out") lost += unit.cost;
  return lost;
}

export function goldHeld({ state }: Scene, seat: Seat): number {
  let gold = 0;
  for (const unit of state.units) if (unit.seat === seat) gold += unit.gold;
  return gold;
}
