import { fitsGround } from "../../../boards/open/field.ts";
import { circleAt, parsePoint, pointName } from "../../../boards/open/geometry.ts";
import type { Procedure, QuestionSpec } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { type Arm, isBlast, isUnit, type Mark, type Order, type Style } from "../model/combat.ts";
import type { Item } from "../model/profile.ts";
import type { Table, Unit } from "../model/state.ts";
import { enemiesOf, groundOf, groupName, groupOf, heldBy, nameOf, unitsOf } from "../model/units.ts";
import { armsOf, barehandedArm, missileArm, shootingArm, strikingArm, whyNotAt } from "./arms.ts";
import { BLAST_RING, damagePool, mayBlast } from "./explosions.ts";
import { forecast, loadedBlow } from "./forecast.ts";
import { distinct } from "./hands.ts";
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
  return arms.flatMap((arm) => {
    const mark = markFor(table, arm, target, sharingSquad(arm, target, style), true);
    return mark ? [{ arm, mark }] : [];
  });
}

export function canAttack(table: Table, arms: readonly Arm[], target: Mark): boolean {
  return arms.some((arm) => !whyNotAt(table, arm, target, true));
}

export function targetsOf(table: Table, arms: readonly Arm[]): Unit[] {
  return enemiesOf(table, arms[0]?.from.seat ?? 0).filter((enemy) => canAttack(table, arms, enemy));
}

export function blastRadius(table: Table, arm: Arm | undefined): number | undefined {
  const item = arm?.items[0];
  if (!arm || !item || !isBlast(item)) return undefined;
  const { count, extra } = damagePool(
    table,
    loadedBlow(table, blowOf(table, arm, item, arm.from, { cover: NO_COVER })),
  );
  return BLAST_RING * Math.max(1, count + extra);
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
): Order[] {
  const [first] = arms;
  if (!first) return [];
  const isExplosive = first.items.some(isBlast);
  if (!enemies.some((enemy) => canAttack(table, arms, enemy))) return [];
  const aim = { label, arms, style: {} };
  function* run(seat: number): Procedure {
    const ask = isExplosive ? chooseBlastTarget : chooseTarget;
    yield* launch(table, aim, yield* ask.ask(seat, targetsOf(table, arms), aim));
  }
  return [{ key, label, rule, kind: "attack", narrows: true, arms, run: () => run(first.from.seat) }];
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

function missileOrders(
  table: Table,
  group: readonly Unit[],
  held: readonly Item[],
  enemies: readonly Unit[],
): Order[] {
  return held.flatMap(({ id, name, thrown, kind }) => {
    if (!thrown && kind !== "rocket" && kind !== "launcher") return [];
    const arms = armsOf(group, (from) => {
      const item = heldBy(table, from).find((each) => each.id === id);
      return item && missileArm(table, from, item);
    });
    return thrown
      ? attackOrder(table, `throw-${id}`, `Throw ${name}`, "throwing", arms, enemies)
      : attackOrder(table, `fire-${id}`, `Fire ${name}`, "attacks", arms, enemies);
  });
}

/** A creation may have more guns than one Action can use, so each of the rest can be put first. */
function otherGunOrders(
  table: Table,
  group: readonly Unit[],
  usual: readonly Arm[],
  enemies: readonly Unit[],
): Order[] {
  const spare = usual.flatMap(({ from, items }) =>
    heldBy(table, from).filter((item) => item.kind === "gun" && !items.includes(item)),
  );
  return distinct(spare).flatMap((gun) => {
    const arms = armsOf(group, (from) =>
      heldBy(table, from).includes(gun) ? shootingArm(table, from, gun) : undefined,
    );
    const firing = arms.filter(({ items }) => items.includes(gun));
    return attackOrder(table, `shoot-${gun.id}`, `Shoot ${gun.name}`, "attacks", firing, enemies);
  });
}

export function attackOrders(
  table: Table,
  group: readonly Unit[],
  enemies: readonly Unit[],
  close: readonly Unit[],
): Order[] {
  const guns = armsOf(group, (from) => shootingArm(table, from));
  const inFight = (armFor: (from: Unit) => Arm | undefined): Arm[] =>
    close.length > 0 ? armsOf(group, armFor) : [];
  const blades = inFight((from) => strikingArm(table, from));
  const plain = [
    ...attackOrder(table, "strike", "Strike", "attacks", blades, close),
    ...attackOrder(table, "shoot", "Shoot", "attacks", guns, enemies),
  ];
  const ready = plain.flatMap(({ arms = [] }) => arms);
  const seat = ready[0]?.from.seat;
  const combined: Order[] =
    seat === undefined
      ? []
      : [
          {
            key: "combine",
            label: "Combine",
            rule: "combined-attack",
            kind: "attack",
            narrows: true,
            arms: ready,
            run: () => combine(table, group, ready, seat),
          },
        ];
  return [
    ...plain,
    ...otherGunOrders(table, group, guns, enemies),
    ...missileOrders(table, group, distinct(group.flatMap((unit) => heldBy(table, unit))), enemies),
    ...combined,
    ...attackOrder(
      table,
      "shove",
      "Shove",
      "shove",
      inFight((from) => barehandedArm(table, from, "shove")),
      close,
    ),
    ...attackOrder(
      table,
      "grab",
      "Grab",
      "grab",
      inFight((from) => barehandedArm(table, from, "grab")),
      close,
    ),
  ];
}
