/** Stands the units that players name on a blank table, as they say that they stand on theirs. */
import { along, type Point, turned } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { barehandedArm, isLobbed, missileArm, shootingArm, strikingArm } from "../base/arms.ts";
import { rammingArm } from "../base/charge-runs.ts";
import { carriedBy, distinct, giveUp, hold } from "../base/hands.ts";
import { engage } from "../base/placing.ts";
import { refresh } from "../base/turn.ts";
import { type Arm, type Cover, isBlast } from "../model/combat.ts";
import type { Table, Unit } from "../model/state.ts";
import { itemAt, nameOf, profileOf } from "../model/units.ts";
import type { Item } from "../terms/profile.ts";
import {
  askDistance,
  type Choice,
  chooseCover,
  chooseOpponent,
  chooseWeapon,
  SCRIBE,
  type Staging,
} from "./questions.ts";

export const TARGET_AT: Point = { x: 200, y: 200 };
/** Out of reach of anything that happens to the target. */
export const WINGS: Point = { x: 0, y: TARGET_AT.y };

/** Those who are in the battle, and have not been named yet. */
export function waiting({ state }: Table): Unit[] {
  return state.units.filter(({ status }) => status === "reserve");
}

export function stage(table: Table, unit: Unit, at: Point): void {
  Object.assign(unit, at, { status: "on-table" });
  refresh(table, unit);
  unit.actions = 0;
}

export function clearStage(table: Table): void {
  for (const unit of table.state.units) {
    if (unit.status === "on-table") unit.status = "reserve";
    const radius = profileOf(table, unit).size / 2;
    Object.assign(unit, { on: null, radius, foes: [], grabs: null, disrupted: false, fightingSince: null });
  }
  table.state.loot = [];
}

/** A creation with no Mind is worked by one of its side, who is stood on it. */
function* stageCrew(table: Table, attacker: Unit): Procedure {
  const crew = waiting(table).filter(
    (unit) => unit.seat === attacker.seat && profileOf(table, unit).mind === "full",
  );
  if (profileOf(table, attacker).mind === "full" || crew.length === 0) return;
  const operator = yield* chooseOpponent.ask(SCRIBE, crew, {
    unit: attacker,
    text: `Who is in charge of ${nameOf(table, attacker)}?`,
  });
  stage(table, operator, WINGS);
  Object.assign(operator, { on: attacker.index, actions: 1 });
}

function armWith(table: Table, from: Unit, item: Item, thrown: boolean): Arm | undefined {
  if (thrown || isBlast(item)) return missileArm(table, from, item);
  return item.kind === "gun" ? shootingArm(table, from, item) : strikingArm(table, from);
}

export function canCombine({ effect, items }: Arm): boolean {
  return effect === "damage" && !items.some(isBlast);
}

/** Undefined if it has none that `suits`. */
function* askForArm(table: Table, attacker: Unit, suits: (arm: Arm) => boolean): Procedure<Arm | undefined> {
  let arm: Arm | undefined;
  const choices: Choice[] = [];
  const { held, stowed } = attacker;
  const offer = (key: string, label: string, make: () => Arm | undefined): void => {
    const apply = (): void => {
      arm = make();
    };
    const tried = make();
    if (tried && suits(tried)) choices.push({ key, label, apply });
    Object.assign(attacker, { held: [...held], stowed: [...stowed] });
  };
  Object.assign(attacker, { held: [...held], stowed: [...stowed] });
  for (const item of distinct(carriedBy(table, attacker))) {
    const drawn = (thrown: boolean) => (): Arm | undefined => {
      const isHeld = attacker.held.some((index) => itemAt(table, index) === item);
      const index = isHeld ? undefined : giveUp(table, attacker, item);
      if (index !== undefined) hold(table, attacker, index);
      return armWith(table, attacker, item, thrown);
    };
    if (item.kind !== "shield" && item.kind !== "tool") offer(`use-${item.id}`, item.name, drawn(false));
    if (item.thrown && !isBlast(item)) offer(`throw-${item.id}`, `${item.name}, thrown`, drawn(true));
  }
  if (carriedBy(table, attacker).every(({ reach }) => reach === 0))
    offer("strike", "Bare limbs", () => strikingArm(table, attacker));
  offer("shove", "Shove", () => barehandedArm(table, attacker, "shove"));
  offer("grab", "Grab", () => barehandedArm(table, attacker, "grab"));
  offer("ram", "Ram", () => rammingArm(attacker, attacker, 1));
  if (choices.length > 0) (yield* chooseWeapon.ask(SCRIBE, choices, { attacker })).apply();
  return arm;
}

function* askForCover({ attacker, style }: Staging, arm: Arm): Procedure {
  const choice = (key: string, label: string, cover: Cover): Choice => ({
    key,
    label,
    apply() {
      style.cover = cover;
    },
  });
  const choices = [
    choice("none", "No cover", { lines: 0, bases: 0, tall: 0 }),
    choice("third", "A third", { lines: 1, bases: 0, tall: 0 }),
    choice("two-thirds", "Two thirds", { lines: 2, bases: 0, tall: 0 }),
    ...(isLobbed(arm) ? [choice("all", "All of it", { lines: 3, bases: 0, tall: 3 })] : []),
  ];
  (yield* chooseCover.ask(SCRIBE, choices, { attacker })).apply();
}

/** Adds a unit to the attack, at its own distance. All who shoot have the same cover to deal with. */
export function* stageAttacker(table: Table, staging: Staging, attacker: Unit): Procedure {
  const { target, arms, style } = staging;
  stage(table, attacker, WINGS);
  attacker.actions = 1;
  yield* stageCrew(table, attacker);
  const arm = yield* askForArm(table, attacker, arms.length > 0 ? canCombine : () => true);
  if (!arm) return;
  const inches = arm.limit < 1 ? 0 : yield* askDistance("How far apart are they?", arm.limit);
  const post = along(target, turned({ x: -1, y: 0 }, arms.length), target.radius + attacker.radius + inches);
  for (const unit of table.state.units)
    if (unit === attacker || unit.on === attacker.index) Object.assign(unit, post);
  if (arms.push(arm) > 1) style.combined = true;
  if (arm.manner !== "close" && !style.cover) yield* askForCover(staging, arm);
}

function stageBeside(table: Table, unit: Unit, near: Unit, { attacker }: Staging, inches: number): void {
  const nth = table.state.units.filter(({ status }) => status === "on-table").length;
  const hours = (nth % 2 === 0 ? 1 : -1) * (2 + ((nth >> 1) % 2));
  const way = turned({ x: near === attacker ? -1 : 1, y: 0 }, hours);
  stage(table, unit, along(near, way, near.radius + unit.radius + inches));
}

/** A friend of the attacker stands behind it, unless there is a blast; anybody else to one side of the target. */
export function* stageBystander(table: Table, staging: Staging): Procedure {
  const { attacker, target, arms } = staging;
  const unit = yield* chooseOpponent.ask(SCRIBE, waiting(table), { unit: target, text: "Who is close by?" });
  const isAimedAtOne = arms.some(({ items }) => !items.some(isBlast));
  const near = unit.seat === attacker.seat && isAimedAtOne ? attacker : target;
  const inches = yield* askDistance(`How far is ${nameOf(table, unit)} from ${nameOf(table, near)}?`);
  stageBeside(table, unit, near, staging, inches);
}

export function waitingEnemiesOf(table: Table, unit: Unit): Unit[] {
  return waiting(table).filter(({ seat }) => seat !== unit.seat);
}

/** One more enemy, engaged with the attacker or with the target. */
export function* stageFoe(table: Table, staging: Staging, of: Unit): Procedure {
  const text = `Who else is fighting ${nameOf(table, of)}?`;
  const unit = yield* chooseOpponent.ask(SCRIBE, waitingEnemiesOf(table, of), { unit: of, text });
  stageBeside(table, unit, of, staging, 0);
  engage(unit, of);
}
