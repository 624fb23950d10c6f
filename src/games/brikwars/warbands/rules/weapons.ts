import type { Objection } from "../../../../engine/contract/game.ts";
import { counted, listed } from "../../../../engine/sentence.ts";
import { BODY_ARMOR, COMMON_WEAPONS, UPGRADES } from "../catalogue.ts";
import { effectsIn, isCharacter } from "../experience.ts";
import { gearName, plainGear, profileOfEntry, profileOptions } from "../profile.ts";
import type { Gear, Upgrades, Warband } from "../warband-file.ts";
import { checked, type Remark } from "./check.ts";
import { warbandSwitch } from "./sections.ts";

const MOST_EFFECTS = 2;

export function isWeapon(gear: Gear): boolean {
  return gear.item !== BODY_ARMOR.id && !["shield", "tool"].includes(plainGear(gear).item.kind);
}

export function isCommon({ item }: Gear): boolean {
  return COMMON_WEAPONS.some((weapon) => weapon.item.id === item);
}

function isUpgraded({ upgrades }: Gear): boolean {
  return UPGRADES.some((upgrade) => upgrades?.[upgrade]);
}

function isImbued({ magic }: Gear): boolean {
  return magic !== undefined && effectsIn(magic) > 0;
}

function* uselessSteps(piece: Gear, steps: Upgrades | undefined, gear: number): Iterable<Remark> {
  const { range, thrown } = plainGear(piece).item;
  if (steps?.range && !range && !thrown)
    yield { gear, text: `cannot add range to a ${gearName(piece)}, which has none.` };
  if (steps?.shots && !range)
    yield { gear, text: `cannot add shots to a ${gearName(piece)}, which is not fired.` };
}

export const weaponUpgrades = checked(warbandSwitch, {
  id: "weapon-upgrades",
  name: "Weapon upgrades",
  summary:
    'Any normal weapon can be improved. +2 damage costs 1 CP and a quarter point of Use; +3" costs 1 CP and half a point of Use; −1 Use costs 1 CP; another shot costs 3. A weapon can also have any figures you like, if your opponent agrees.',
  rulings: [
    'The final Use is rounded up, and is at least 1. An improved Long-Ranged weapon starts from 12".',
  ],
  *unit(entry) {
    for (const [gear, piece] of entry.gear.entries()) {
      if (!piece.custom && !isUpgraded(piece)) continue;
      const name = gearName(piece);
      if (!isWeapon(piece)) yield { gear, text: `cannot improve ${name}, which is not a weapon.` };
      else if (piece.custom)
        yield { gear, text: `needs the opponent's consent for the figures of its ${name}.`, warning: true };
      else if (isCommon(piece))
        yield { gear, text: `must take its ${name} as printed: only normal weapons are upgraded.` };
      else yield* uselessSteps(piece, piece.upgrades, gear);
    }
  },
  *whenOff(entry) {
    for (const [gear, piece] of entry.gear.entries()) {
      if (piece.custom || isUpgraded(piece))
        yield { gear, text: `cannot have an improved ${gearName(piece)}: weapon upgrades are off.` };
    }
  },
});

export const commonWeapons = checked(warbandSwitch, {
  id: "common-weapons",
  name: "Common weapons",
  summary:
    "Six more guns are on sale, at fixed figures and prices: the SMG (6 CP), Laser Rifle (7), Heavy Laser Rifle (9), Assault Rifle (10), Heavy Bolter (12) and Death-sniper Rifle (13).",
  rulings: [
    "The SMG takes one hand, and the others two.",
    "Off, a warband that carries one cannot take the field.",
  ],
  *whenOff(entry) {
    for (const [gear, piece] of entry.gear.entries()) {
      if (isCommon(piece))
        yield { gear, text: `cannot have its ${gearName(piece)}: common weapons are off.` };
    }
  },
});

/** A unit can play without its upgrades or its magic, but not without its gun. */
export function objectionsToGuns({ name, units }: Warband): Objection[] {
  const guns = new Set(
    units.flatMap(({ gear }) => gear.filter(isCommon)).map((gun) => plainGear(gun).item.name),
  );
  const reason = `${name} carries the ${listed([...guns])}. Turn this rule on, or pick another warband.`;
  return guns.size > 0 ? [{ rule: commonWeapons.rule.id, reason }] : [];
}

export const magicItems = checked(warbandSwitch, {
  id: "magic-items",
  name: "Magic items",
  summary:
    'A Hero or Champion can imbue a weapon with up to two effects, which work while it is held. Each costs as many XcP as it would cost CP: 4" of flight, for one, costs 2.',
  rulings: [
    "An effect is flight, a statistic other than HP, a line of the upgrade chart, or an ability. Flight turns Move that the bearer already has into flying.",
    "The XcP in a weapon are gone if the weapon is.",
  ],
  needs: ["unit-classes"],
  *unit(entry, rules) {
    for (const [gear, piece] of entry.gear.entries()) {
      const { magic } = piece;
      if (!magic || !isImbued(piece)) continue;
      const name = gearName(piece);
      if (!isCharacter(entry, rules))
        yield { gear, text: `cannot imbue its ${name}: only a Hero or Champion can.` };
      if (isWeapon(piece)) yield* uselessSteps(piece, magic, gear);
      else yield { gear, text: `cannot imbue ${name}, which is not a weapon.` };
      if (effectsIn(magic) > MOST_EFFECTS)
        yield {
          gear,
          text: `has ${counted(effectsIn(magic), "effect")} on its ${name}, which can bear ${MOST_EFFECTS}.`,
        };
      const move = profileOfEntry({ ...entry, injuries: [] }, profileOptions(rules)).move + magic.move;
      if (magic.flight > move) yield { gear, text: `cannot fly ${magic.flight}" with a Move of ${move}".` };
    }
  },
  *whenOff(entry) {
    for (const [gear, piece] of entry.gear.entries()) {
      if (isImbued(piece))
        yield { gear, text: `cannot have an imbued ${gearName(piece)}: magic items are off.` };
    }
  },
});
