import { isWithin, nearestFirst } from "../../../boards/open/geometry.ts";
import type { OptionDisplay, Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { memory } from "../../../engine/table.ts";
import { missileArm, shootingArm, whyNotAt } from "../base/arms.ts";
import { attackOrder } from "../base/attack-orders.ts";
import { forecast } from "../base/forecast.ts";
import { carriedBy } from "../base/hands.ts";
import { showUnit, unitQuestion } from "../base/picking.ts";
import { note } from "../base/placing.ts";
import { actorFor, spendAction } from "../base/readiness.ts";
import { type Arm, type Intent, isClose, isRanged, isUnit, type Style } from "../model/combat.ts";
import {
  allowsGrip,
  coverValue,
  damageBonus,
  extraDice,
  firesEngaged,
  forbidsWeapon,
  rangeValue,
  skillBonus,
  specialOrders,
  takingAim,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { abilitiesInPlay, enemiesOf, nameOf, supposing } from "../model/units.ts";
import type { Item } from "../terms/profile.ts";
import { abilitiesIn } from "./ability.ts";

const shootingAbility = abilitiesIn("Special abilities: shooting");
const SPREAD = 2;
const MOST_THROWN = 3;

export interface ExtraBlow {
  arm: Arm;
  item: Item;
}

function showExtraBlow(table: Table, foe: Unit, { arm, item }: ExtraBlow): OptionDisplay {
  const data = forecast(table, [{ arm: { ...arm, items: [item] }, mark: foe }], {});
  return { ...showUnit(table, foe), kind: "target", data };
}

export const chooseSecondTarget = unitQuestion<ExtraBlow>({
  id: "double-shot",
  words: {},
  text: (table, { arm }) => `Pick the target of the extra shot from ${nameOf(table, arm.from)}`,
  subject: ({ arm }) => arm.from.id,
  show: showExtraBlow,
  interruption: {
    id: "double-shot",
    unasked: ([first]) => first as Unit,
    couldHelp: (_table, { arm }) => arm.from.squad === null,
  },
});

export const chooseNextThrow = question<Table, Unit | "done", ExtraBlow>({
  id: "master-thrower",
  key: (option) => (option === "done" ? option : option.id),
  text: (table, { arm, item }) => `Should ${nameOf(table, arm.from)} throw ${item.name} too? Pick a target`,
  subject: ({ arm }) => arm.from.id,
  show: (table, option, blow) =>
    option === "done" ? { label: "No more" } : showExtraBlow(table, option, blow),
  // Each throw's odds are shown by themselves, as it is aimed.
  assumed: () => "done",
});

interface Aiming {
  arm: Arm;
  style: Style;
  intents: Intent[];
}

function* addShot(table: Table, { arm, style, intents }: Aiming): Procedure {
  const first = intents.find(
    ({ item }) => (item.kind === "gun" || item.kind === "launcher") && item.hands > 0,
  );
  if (!first) return;
  const { item, target } = first;
  if (!isUnit(target)) {
    intents.push({ item, target });
    return;
  }
  const others = enemiesOf(table, arm.from.seat).filter(
    (enemy) => enemy !== target && isWithin(enemy, target, SPREAD) && !whyNotAt(table, arm, enemy),
  );
  const isFree = others.length > 0 && !style.combined;
  intents.push({
    item,
    spread: SPREAD,
    target: isFree
      ? yield* chooseSecondTarget.ask(arm.from.seat, [target, ...others], { arm, item })
      : target,
  });
}

function* addThrows(table: Table, { arm, intents }: Aiming): Procedure {
  const { from } = arm;
  const [first] = intents;
  if (arm.manner !== "throw" || !first) return;
  const spare = carriedBy(table, from).filter(({ thrown }) => thrown);
  spare.splice(spare.indexOf(first.item), 1);
  // Its Action is spent by now, and these throws are part of it.
  const thrower = supposing(from, { actions: 1, fired: 0 });
  for (const item of spare) {
    const limit = intents.length < MOST_THROWN ? missileArm(table, thrower, item)?.limit : undefined;
    if (limit === undefined) continue;
    const reach = { ...arm, items: [item], limit };
    const targets = nearestFirst(from, enemiesOf(table, from.seat)).filter(
      (enemy) => !whyNotAt(table, reach, enemy),
    );
    const target =
      targets.length > 0
        ? yield* chooseNextThrow.ask(from.seat, [...targets, "done"], { arm: reach, item })
        : undefined;
    if (target === "done") return;
    if (target) intents.push({ item, target, arm: reach });
  }
}

/** The ids of those who have to reload. */
const emptyGuns = memory<string[]>("gunz-blazin");

export function pistolsIn({ items }: Arm): Item[] {
  return items.filter(({ pistol }) => pistol);
}

function isEmpty({ state }: Table, unit: Unit): boolean {
  return emptyGuns.read(state)?.includes(unit.id) ?? false;
}

function setEmpty({ state }: Table, unit: Unit, empty: boolean): void {
  const others = emptyGuns.read(state)?.filter((id) => id !== unit.id) ?? [];
  emptyGuns.write(state, empty ? [...others, unit.id] : others);
}

export const SHOOTING_ABILITIES = [
  shootingAbility("ranged-weapon-master", {
    summary:
      "It uses only ranged, thrown and improvised weapons, and adds 1d6 to the Skill and the Damage of its ranged attacks.",
    hooks: () => [
      forbidsWeapon.give("unit", (_table, { item, manner }) =>
        manner === "close" && item.grade !== "improvised"
          ? "A Ranged Weapon Master does not fence."
          : undefined,
      ),
      extraDice.add("unit", (_table, { test, blow }) =>
        isRanged(blow) && (test === "skill" || test === "damage") ? 1 : undefined,
      ),
    ],
  }),
  shootingAbility("sniper", {
    summary: "It has +2 on the Skill and the Damage of its ranged attacks, and -2 Skill in close combat.",
    hooks: () => [
      skillBonus.add("unit", (_table, { blow }) => (isRanged(blow) ? 2 : isClose(blow) ? -2 : undefined)),
      damageBonus.add("unit", (_table, { blow }) => (isRanged(blow) ? 2 : undefined)),
    ],
  }),
  shootingAbility("double-shot", {
    summary:
      'When it shoots a hand-held gun or launcher it takes one extra shot, however many the weapon has. The extra shot can be at another target within 2" of the first.',
    hooks: () => [takingAim.on("unit", addShot)],
  }),
  shootingAbility("gunz-blazin", {
    summary:
      "It can hold two pistols, and fire them in close combat. Once it has fired both in one round, it must spend an Action reloading before it fires either again.",
    rulings: [
      "A pistol is any gun tagged as one. In close combat it fires at an enemy that it is engaged with, at no penalty, and cannot be parried.",
      "The base game lets anybody hold two one-handed guns; only this ability fires them while engaged.",
    ],
    hooks: () => [
      firesEngaged.give("unit", (_table, { item }) => item.pistol || undefined),
      allowsGrip.give("unit", (_table, { items }) => items.every(({ pistol }) => pistol) || undefined),
      forbidsWeapon.give("unit", (table, { unit, item }) =>
        item.pistol && isEmpty(table, unit) ? "It has to reload." : undefined,
      ),
      takingAim.on("unit", (table, { unit, arm }) => {
        // With no board there are no turns to reload in, so the players keep track.
        if (pistolsIn(arm).length > 1 && table.state.phase !== "no-board") setEmpty(table, unit, true);
      }),
      specialOrders.give("unit", (table, { unit }) => {
        const arm = shootingArm(table, unit);
        if (!arm || pistolsIn(arm).length < 2) return undefined;
        const one = [{ ...arm, items: arm.items.slice(0, 1) }];
        const order = attackOrder(
          table,
          "one-pistol",
          "Fire one pistol",
          "gunz-blazin",
          one,
          enemiesOf(table, unit.seat),
        );
        return order && [order];
      }),
      specialOrders.give("unit", (table, { unit }) => {
        function run(): void {
          spendAction(table, unit);
          setEmpty(table, unit, false);
          note(table, "gunz-blazin", unit, "reloads");
        }
        const isDue = isEmpty(table, unit) && actorFor(table, unit) === unit;
        return isDue
          ? [{ key: "reload", label: "Reload", rule: "gunz-blazin", kind: "other", run }]
          : undefined;
      }),
    ],
  }),
  shootingAbility("eyes-of-a-hawk", {
    summary: 'Every weapon that it fires has 6" more Range.',
    rulings: ["Thrown weapons gain nothing."],
    hooks: () => [rangeValue.add("unit", () => 6)],
  }),
  shootingAbility("bulls-eye", {
    summary:
      "So long as it can see any of its target, buildings and terrain give that target no cover. This does not work on a Stealthy unit.",
    rulings: ["Other bases still give cover."],
    hooks: () => [
      coverValue.replace("unit", (table, { foe, blow }) =>
        foe && table.rules.isOn("stealthy") && abilitiesInPlay(table, foe).includes("stealthy")
          ? undefined
          : blow.cover.bases,
      ),
    ],
  }),
  shootingAbility("master-thrower", {
    summary: "In one attack it can throw up to three weapons, each at any target in range.",
    rulings: [
      "The second and third can be stowed ones. All the targets are named before any dice are rolled.",
    ],
    hooks: () => [takingAim.on("unit", addThrows)],
  }),
  shootingAbility("both-eyes-open", {
    summary: "It adds to the Damage of a ranged attack whatever its Skill roll beat the weapon's Use by.",
    hooks: () => [damageBonus.add("unit", (_table, { blow }) => (isRanged(blow) ? blow.margin : undefined))],
  }),
];
