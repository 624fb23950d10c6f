import { fitsGround } from "../../../boards/open/field.ts";
import { circleAt, isWithin, parsePoint, pointName } from "../../../boards/open/geometry.ts";
import type { Procedure, QuestionSpec } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Seat } from "../../../engine/table.ts";
import { type Arm, isBlast, isUnit, type Mark, type Order, type Style } from "../model/combat.ts";
import type { Table, Unit } from "../model/state.ts";
import { enemiesOf, groundOf, groupName, groupOf, heldBy, nameOf, unitsOf } from "../model/units.ts";
import type { Item } from "../terms/profile.ts";
import { ANGRY_INCH, armsOf, barehandedArm, missileArm, shootingArm, strikingArm, whyNotAt } from "./arms.ts";
import { BLAST_RING, blastRadiusOf, mayBlast } from "./explosions.ts";
import { forecast } from "./forecast.ts";
import { distinct, kindsAmong, reachOf } from "./hands.ts";
import { blowOf, NO_COVER } from "./modifiers.ts";
import { showUnit, unitQuestion } from "./picking.ts";
import { attack, offerFire } from "./responses.ts";
import { markFor, sharingSquad } from "./volleys.ts";

export interface Aim {
  label: string;
  arms: readonly Arm[];
  style: Style;
}

/** Who would take part against a target, and whom each would really go for. */
export function sharesOf(table: Table, { arms, style }: Aim, target: Mark): Array<{ arm: Arm; mark: Mark }> {
  const shares: Array<{ arm: Arm; mark: Mark }> = [];
  for (const arm of arms) {
    const mark = markFor(table, arm, target, sharingSquad(arm, target, style), true);
    if (mark) shares.push({ arm, mark });
  }
  return shares;
}

function canAttack(table: Table, arms: readonly Arm[], target: Mark): boolean {
  return arms.some((arm) => !whyNotAt(table, arm, target, true));
}

export function targetsOf(table: Table, arms: readonly Arm[]): Unit[] {
  return enemiesOf(table, arms[0]?.from.seat ?? 0).filter((enemy) => canAttack(table, arms, enemy));
}

export function blastRadius(table: Table, arm: Arm | undefined): number | undefined {
  const item = arm?.items[0];
  if (!arm || !item || !isBlast(item)) return undefined;
  return blastRadiusOf(table, blowOf(table, arm, item, arm.from, { cover: NO_COVER }));
}

const targeting: Omit<QuestionSpec<Table, Mark, Aim>, "id"> = {
  key: (mark) => (isUnit(mark) ? mark.id : pointName(mark)),
  text: (table, { label, arms: [arm] }) =>
    `Choose a target${arm ? ` for ${groupName(table, arm.from)}` : ""} (${label})`,
  subject: ({ arms }) => arms[0]?.from.id,
  show: (table, mark, aim) => ({
    ...(isUnit(mark) ? showUnit(table, mark) : { label: pointName(mark), place: pointName(mark) }),
    kind: "target",
    data: forecast(table, sharesOf(table, aim, mark), aim.style),
  }),
  whyNot(table, { arms }, seat) {
    const reasons = enemiesOf(table, seat).flatMap((enemy) => {
      const reason = arms[0] && !canAttack(table, arms, enemy) && whyNotAt(table, arms[0], enemy, true);
      return reason ? [[enemy.id, reason]] : [];
    });
    return Object.fromEntries(reasons);
  },
};

export const chooseTarget = question<Table, Mark, Aim>({ ...targeting, id: "target" });

export const chooseBlastTarget = question<Table, Mark, Aim>({
  ...targeting,
  id: "blast-target",
  detail: () => "Pick an enemy, or any point on the table",
  accept(table, key, { arms }) {
    const point = parsePoint(key);
    const mark = point && fitsGround(groundOf(table), point, 0.01) ? circleAt(point) : undefined;
    const isAllowed = (arm: Arm): boolean =>
      !!mark && mayBlast(table, arm.unit, mark, blastRadius(table, arm) ?? BLAST_RING);
    return mark && canAttack(table, arms, mark) && arms.every(isAllowed) ? mark : undefined;
  },
});

/** Makes an attack with whichever arms can, and lets onlookers answer it. */
function* launch(table: Table, aim: Aim, target: Mark): Procedure {
  const arms = sharesOf(table, aim, target).map(({ arm }) => arm);
  yield* attack(table, arms, target, aim.style);
  yield* offerFire(
    table,
    arms.map(({ from }) => from),
    "acts",
    isUnit(target) ? target : undefined,
  );
}

export function attackOrder(
  table: Table,
  key: string,
  label: string,
  rule: string,
  arms: Arm[],
  enemies: readonly Unit[],
): Order | undefined {
  const first = arms[0];
  if (!first) return undefined;
  const isExplosive = first.items.some(isBlast);
  if (!enemies.some((enemy) => canAttack(table, arms, enemy))) return undefined;
  const aim = { label, arms, style: {} };
  function* run(seat: number): Procedure {
    const ask = isExplosive ? chooseBlastTarget : chooseTarget;
    yield* launch(table, aim, yield* ask.ask(seat, targetsOf(table, arms), aim));
  }
  return { key, label, rule, kind: "attack", narrows: true, arms, run: () => run(first.from.seat) };
}

/** Its close combat weapons if the target is in reach, and otherwise its guns. */
function joiningArm(table: Table, from: Unit, target: Unit): Arm | undefined {
  return [strikingArm(table, from), shootingArm(table, from)].find(
    (arm) => arm && !whyNotAt(table, arm, target, true),
  );
}

export interface Gathering {
  target: Unit;
  arms: readonly Arm[];
}

export const chooseHelper = unitQuestion<Gathering, "done">({
  id: "combine",
  words: { done: "Attack" },
  text: (table, { target }) => `Pick who else joins the attack on ${nameOf(table, target)}`,
  detail: (_table, { arms }) => `${arms.length} so far. Their hits add up against one Armor value`,
  subject: ({ target }) => target.id,
  narrows: (option) => option !== "done",
});

function* combine(table: Table, group: readonly Unit[], ready: Arm[], seat: number): Procedure {
  const style: Style = { combined: true };
  const label = "Combined attack";
  const target = yield* chooseTarget.ask(seat, targetsOf(table, ready), { label, arms: ready, style });
  if (!isUnit(target)) return;
  const arms = armsOf(group, (from) => joiningArm(table, from, target));
  for (;;) {
    const isFree = (arm: Arm | undefined): boolean =>
      !!arm && arms.every(({ unit, from }) => unit !== arm.unit && from !== arm.from);
    const helpers = unitsOf(table, seat).filter((from) => isFree(joiningArm(table, from, target)));
    const helper = yield* chooseHelper.ask(seat, [...helpers, "done"], { target, arms });
    if (helper === "done")
      return yield* launch(table, { label, arms, style: arms.length > 1 ? style : {} }, target);
    const joining = armsOf(groupOf(table, helper), (from) => joiningArm(table, from, target));
    arms.push(...joining.filter(isFree));
  }
}

function missileOrder(
  table: Table,
  group: readonly Unit[],
  { id, name, thrown }: Item,
  enemies: readonly Unit[],
): Order | undefined {
  const arms = armsOf(group, (from) => {
    const item = heldBy(table, from).find((each) => each.id === id);
    return item && missileArm(table, from, item);
  });
  return thrown
    ? attackOrder(table, `throw-${id}`, `Throw ${name}`, "throwing", arms, enemies)
    : attackOrder(table, `fire-${id}`, `Fire ${name}`, "attacks", arms, enemies);
}

/** A creation may have more guns than one Action can use, so each of the rest can be put first. */
function spareGuns(table: Table, usual: readonly Arm[]): Item[] {
  const spare: Item[] = [];
  for (const { from, items } of usual)
    for (const item of heldBy(table, from))
      if (item.kind === "gun" && !items.includes(item)) spare.push(item);
  return distinct(spare);
}

function spareGunOrder(
  table: Table,
  group: readonly Unit[],
  gun: Item,
  enemies: readonly Unit[],
): Order | undefined {
  const arms = armsOf(group, (from) =>
    heldBy(table, from).includes(gun) ? shootingArm(table, from, gun) : undefined,
  );
  const firing = arms.filter(({ items }) => items.includes(gun));
  return attackOrder(table, `shoot-${gun.id}`, `Shoot ${gun.name}`, "attacks", firing, enemies);
}

function combinedOrder(table: Table, group: readonly Unit[], arms: Arm[], seat: Seat): Order {
  const run = (): Procedure => combine(table, group, arms, seat);
  return {
    key: "combine",
    label: "Combine",
    rule: "combined-attack",
    kind: "attack",
    narrows: true,
    arms,
    run,
  };
}

/** The enemies that a step and a blow might reach. */
function withinAStep(table: Table, group: readonly Unit[], enemies: readonly Unit[]): Unit[] {
  let reach = 0;
  for (const unit of group) reach = Math.max(reach, reachOf(table, unit));
  return enemies.filter((enemy) => group.some((unit) => isWithin(unit, enemy, reach + ANGRY_INCH)));
}

export function attackOrders(table: Table, group: readonly Unit[], seat: Seat): Order[] {
  const enemies = enemiesOf(table, seat);
  const close = withinAStep(table, group, enemies);
  const fighters = close.length > 0 ? group : [];
  const guns = armsOf(group, (from) => shootingArm(table, from));
  const blades = armsOf(fighters, (from) => strikingArm(table, from));
  const strike = attackOrder(table, "strike", "Strike", "attacks", blades, close);
  const shoot = attackOrder(table, "shoot", "Shoot", "attacks", guns, enemies);
  const orders = [strike, shoot];
  for (const gun of spareGuns(table, guns)) orders.push(spareGunOrder(table, group, gun, enemies));
  for (const item of kindsAmong(table, group, "held"))
    if (item.thrown || item.kind === "rocket" || item.kind === "launcher")
      orders.push(missileOrder(table, group, item, enemies));
  if (strike || shoot)
    orders.push(combinedOrder(table, group, (strike ? blades : []).concat(shoot ? guns : []), seat));
  const shoves = armsOf(fighters, (from) => barehandedArm(table, from, "shove"));
  const grabs = armsOf(fighters, (from) => barehandedArm(table, from, "grab"));
  orders.push(attackOrder(table, "shove", "Shove", "shove", shoves, close));
  orders.push(attackOrder(table, "grab", "Grab", "grab", grabs, close));
  return orders.filter((order) => order !== undefined);
}
