import { type Circle, gap, SLACK } from "../../../boards/open/geometry.ts";
import { type SightLine, sightLines } from "../../../boards/open/sight.ts";
import {
  type Arm,
  type Blow,
  type Cover,
  isClose,
  isRanged,
  type Mark,
  type Style,
} from "../model/combat.ts";
import {
  armorBonus,
  burdenValue,
  coverValue,
  crowdValue,
  damageBonus,
  firesEngaged,
  moveValue,
  neverSkirmishes,
  rangeValue,
  skillBonus,
} from "../model/points.ts";
import type { Scene, Table, Unit } from "../model/state.ts";
import { baseOf, groundOf, hasBase, hasMark, itemAt, profileOf } from "../model/units.ts";
import { RANDOM_OBJECT } from "../terms/equipment.ts";
import type { Item } from "../terms/profile.ts";
import { foeOf } from "./rolls.ts";
import { attackRule, closeRule, OTHER_EDITIONS, OURS, RECALLED, tableRule } from "./sections.ts";

export const AIMING = "aiming";
export const CHARGING = "charging";
export const NO_COVER: Cover = { lines: 0, bases: 0, tall: 0 };
export const MOST_THIRDS = 2;
const ALL_LINES = 3;
const BLIND_FIRE = -5;
/** A Two-Handed Weapon needs this much room. */
export const SKIRMISH_GAP = 1;

export function linesTo(scene: Scene, from: Circle, target: Mark): SightLine[] {
  return sightLines(groundOf(scene), scene.state.units.filter(hasBase), from, target);
}

export function coverOf(scene: Scene, from: Circle, target: Mark): Cover {
  const cover = { lines: 0, bases: 0, tall: 0 };
  for (const { meets, screened } of linesTo(scene, from, target)) {
    if (meets) cover.lines++;
    if (meets === "tall") cover.tall++;
    if (screened) cover.bases++;
  }
  return cover;
}

export function mustSkirmish(table: Table, unit: Unit, item: Item): boolean {
  const isLance = item.pointed && unit.on !== null;
  return item.grade === "two-handed" && item.hands > 0 && !isLance && !neverSkirmishes.first(table, { unit });
}

/** The weapon as it works at that distance. */
export function wielded(table: Table, unit: Unit, item: Item, inches: number): Item {
  if (inches >= SKIRMISH_GAP - SLACK || !mustSkirmish(table, unit, item)) return item;
  return { ...RANDOM_OBJECT, name: `${item.name} (too close)`, reach: item.reach };
}

/** One weapon against one target, as things stand now. */
export function blowOf(table: Table, arm: Arm, item: Item, target: Mark, style: Style): Blow {
  const { unit, from, manner, effect } = arm;
  const distance = Math.max(0, gap(from, target));
  return {
    unit,
    from,
    target,
    item:
      manner === "close" && !(style.response && style.momentum) ? wielded(table, from, item, distance) : item,
    manner,
    effect,
    style,
    distance,
    cover: manner === "close" ? NO_COVER : (style.cover ?? coverOf(table, from, target)),
    margin: 0,
  };
}

export function rangeOf(table: Table, unit: Unit, item: Item): number {
  return rangeValue.of(table, item.range, { unit, item });
}

function thirdsHidden(table: Table, blow: Blow): number {
  return Math.min(
    MOST_THIRDS,
    coverValue.of(table, blow.cover.lines, { unit: blow.unit, foe: foeOf(blow), blow }),
  );
}

function beyondRange(table: Table, blow: Blow | undefined): number | undefined {
  if (blow?.manner !== "shot") return undefined;
  return -Math.max(0, Math.ceil(blow.distance - rangeOf(table, blow.unit, blow.item) - SLACK));
}

/** A ranged attack on an enemy that is fighting somebody else. */
export function isIntoMelee(table: Table, blow: Blow | undefined): boolean {
  const foe = foeOf(blow);
  if (!blow || !foe || blow.manner === "close" || foe.foes.length === 0) return false;
  return !(
    foe.foes.includes(blow.from.index) && firesEngaged.first(table, { unit: blow.unit, item: blow.item })
  );
}

export const MODIFIER_RULES = [
  attackRule({
    id: "cover",
    name: "Cover",
    summary:
      'Three lines are traced from the centre of the attacker: to the centre of the target, and to its edge on each side. Each that crosses low or tall terrain, or another base, hides a third of the target and costs 1 Skill, up to 2. Low terrain within 1" of the attacker is ignored. If tall terrain cuts all three there is no sight, and only an explosive can be lobbed there, at -5.',
    unconfirmed: `The penalties: ${OTHER_EDITIONS} The three lines are our own way of measuring.`,
    hooks: () => [
      skillBonus.add("always", (table, { blow }) => {
        if (!blow || blow.manner === "close") return undefined;
        return blow.cover.tall === ALL_LINES ? BLIND_FIRE : -thirdsHidden(table, blow);
      }),
    ],
  }),
  attackRule({
    id: "aiming",
    name: "Aiming",
    summary: "A unit that gives up its whole Move has +1 Skill on its ranged attacks that turn.",
    unconfirmed: RECALLED,
    hooks: () => [
      skillBonus.add("always", ({ state }, { unit, blow }) =>
        isRanged(blow) && unit.seat === state.active && hasMark(unit, AIMING) ? 1 : undefined,
      ),
    ],
  }),
  attackRule({
    id: "target-size",
    name: "Large target",
    summary: "A ranged attack has +1 Skill for every full 2 of its target's Size.",
    unconfirmed: RECALLED,
    hooks: () => [
      skillBonus.add("always", (table, { foe, blow }) =>
        foe && isRanged(blow) ? Math.floor(profileOf(table, foe).size / 2) : undefined,
      ),
    ],
  }),
  attackRule({
    id: "target-speed",
    name: "Fast target",
    summary:
      'A ranged attack has -1 Skill for every full 6" that its target moved in its latest turn, unless the target is charging.',
    unconfirmed: `The penalty: ${RECALLED}`,
    hooks: () => [
      skillBonus.add("always", (table, { foe, blow }) => {
        const base = foe && isRanged(blow) ? baseOf(table, foe) : undefined;
        return base && !hasMark(base, CHARGING) ? -Math.floor((base.travelled + SLACK) / 6) : undefined;
      }),
    ],
  }),
  attackRule({
    id: "out-of-range",
    name: "Out of range",
    summary: "Each inch or part of one beyond a weapon's Range takes 1 off both Skill and Damage.",
    rulings: ['A shot at more than 6" beyond Range is hopeless, and is not offered.'],
    unconfirmed: RECALLED,
    hooks: () => [
      skillBonus.add("always", (table, { blow }) => beyondRange(table, blow)),
      damageBonus.add("always", (table, { blow }) => beyondRange(table, blow)),
    ],
  }),
  attackRule({
    id: "shooting-into-combat",
    name: "Shooting into a fight",
    summary:
      "A ranged attack on an engaged enemy has -2 Skill, and if it misses by exactly 1 it hits the attacker's nearest friend in that fight. An engaged unit cannot shoot or throw.",
    unconfirmed: OURS,
    hooks: () => [skillBonus.add("always", (table, { blow }) => (isIntoMelee(table, blow) ? -2 : undefined))],
  }),
  closeRule({
    id: "ganging-up",
    name: "Ganging up",
    summary: "In close combat a unit has -1 Skill for each enemy engaged with it beyond the first.",
    unconfirmed: RECALLED,
    hooks: () => [
      skillBonus.add("always", (table, { unit, blow }) =>
        isClose(blow) && unit.foes.length > 1
          ? -crowdValue.of(table, unit.foes.length - 1, { unit })
          : undefined,
      ),
    ],
  }),
  closeRule({
    id: "skirmishing",
    name: "Skirmishing",
    summary:
      'A Two-Handed Weapon needs 1" of room. Its wielder backs off with the Angry Inch if it can; against an enemy that is still nearer, the weapon counts as a Random Object.',
    unconfirmed: OURS,
  }),
  tableRule({
    id: "heavy-gear",
    name: "Heavy gear",
    summary:
      'Body Armor adds 2 to Armor and takes 1" off Move. A Two-Handed Weapon takes off 1" while it is held.',
    hooks: () => [
      armorBonus.add("always", (table, { unit }) => (profileOf(table, unit).bodyArmor ? 2 : undefined)),
      moveValue.add("always", (table, { unit }) => {
        let burden = Number(profileOf(table, unit).bodyArmor);
        for (const index of unit.held) burden += itemAt(table, index).burden;
        return burden > 0 ? -burdenValue.of(table, burden, { unit }) : undefined;
      }),
    ],
  }),
];
