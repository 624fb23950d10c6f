import { contains } from "../../../boards/open/shapes.ts";
import { slug } from "../../../engine/names.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { type Question, question } from "../../../engine/question.ts";
import { capitalised } from "../../../engine/sentence.ts";
import { memory } from "../../../engine/table.ts";
import { note } from "../base/placing.ts";
import { type Blow, isClose } from "../model/combat.ts";
import { armorBonus, battleBegins, claims, damageBonus, distanceBonus, skillBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { groundOf, hasMark, profileOf } from "../model/units.ts";
import { combatAbility } from "./combat.ts";
import { strengthAbility } from "./strength.ts";

/** A choice made once for all the models of an entry, as the battle starts. */
interface Pick {
  question: Question<Table, string, Unit>;
  make(table: Table, unit: Unit, options: readonly string[]): Procedure;
  of(table: Table, unit: Unit): string | undefined;
}

function startingPick(rule: string, text: string, label: (option: string) => string): Pick {
  const picks = memory<Record<string, string>>(rule);
  const entryOf = ({ content }: Table, { index }: Unit): number => index - (content.models[index]?.nth ?? 0);
  const asked = question<Table, string, Unit>({
    id: rule,
    key: (option) => option,
    text: (table, unit) => `${text} for ${profileOf(table, unit).name}`,
    subject: ({ id }) => id,
    show: (_table, option) => ({ label: label(option) }),
    setUp: true,
  });
  const of = (table: Table, unit: Unit): string | undefined =>
    picks.read(table.state)?.[entryOf(table, unit)];
  return {
    question: asked,
    of,
    *make(table, unit, options) {
      if (of(table, unit) !== undefined) return;
      const picked = yield* asked.ask(unit.seat, options, unit);
      picks.write(table.state, { ...picks.read(table.state), [entryOf(table, unit)]: picked });
      note(table, rule, unit, "picks", label(picked).toLowerCase());
    },
  };
}

const GROUPS = {
  close: "Close combat weapons",
  ranged: "Ranged weapons",
  heavy: "Heavy weapons",
  mounted: "Mounted weapons",
};

export const weaponGroup = startingPick(
  "training",
  "Pick a weapon group",
  (group) => GROUPS[group as keyof typeof GROUPS],
);

function isInGroup(group: string | undefined, { unit, from, item, manner }: Blow): boolean {
  if (group === "heavy") return item.grade === "heavy" || item.grade === "two-handed" || item.size > 1;
  if (group === "mounted") return unit !== from || unit.on !== null;
  return group === (manner === "close" ? "close" : "ranged");
}

function trained(table: Table, { unit, blow }: { unit: Unit; blow?: Blow }): number | undefined {
  return blow && isInGroup(weaponGroup.of(table, unit), blow) ? 1 : undefined;
}

export const training = combatAbility("training", {
  summary:
    "As the battle starts it picks a group of weapons: close combat, ranged, heavy or mounted. It has +1 on all its rolls with them.",
  rulings: [
    "Those rolls are Skill, Damage, parries and the range of a throw.",
    "Heavy means Heavy and Two-Handed Weapons, and any weapon above Size 1. Mounted means any weapon used while riding, a vehicle's own included.",
  ],
  hooks: () => [
    battleBegins.on("unit", (table, { unit }) => weaponGroup.make(table, unit, Object.keys(GROUPS))),
    skillBonus.add("unit", trained),
    damageBonus.add("unit", trained),
    distanceBonus.add("unit", trained),
  ],
});

const INDOORS = "ruins";
const AT_HOME = "at-home";

export const homeGround = startingPick("i-love-terrain", "Pick a favourite terrain", (type) =>
  type === INDOORS ? "Ruins and buildings" : capitalised(type.replaceAll("-", " ")),
);

/** The kinds of ground that can be stood in, with the shape of each patch. */
function groundsOf(table: Table): Array<{ type: string; holds(unit: Unit): boolean }> {
  return groundOf(table).patches.flatMap(({ kind, type, shape }) => {
    if (type === undefined || kind === "tall" || kind === "door" || kind === "low") return [];
    return [
      {
        type: /^(ruin|building)s?$/.test(slug(type)) ? INDOORS : slug(type),
        holds: (unit: Unit) => contains(shape, unit),
      },
    ];
  });
}

function atHome(table: Table, unit: Unit, blow: Blow | undefined): number | undefined {
  if (!isClose(blow)) return undefined;
  if (hasMark(unit, AT_HOME)) return 2;
  const home = homeGround.of(table, unit) ?? INDOORS;
  return groundsOf(table).some(({ type, holds }) => type === home && holds(unit)) ? 2 : undefined;
}

export const iLoveTerrain = strengthAbility("i-love-terrain", {
  summary:
    "Inside ruins or buildings it has +2 on close combat attacks, their Damage, and its Armor against them. As the battle starts it may pick one other type of terrain instead.",
  rulings: [
    "It is inside when the middle of its base is. A table marks its ruins and buildings by their type.",
  ],
  hooks: () => [
    battleBegins.on("unit", (table, { unit }) =>
      homeGround.make(table, unit, [...new Set([INDOORS, ...groundsOf(table).map(({ type }) => type)])]),
    ),
    skillBonus.add("unit", (table, { unit, blow }) =>
      blow?.effect === "parry" ? undefined : atHome(table, unit, blow),
    ),
    damageBonus.add("unit", (table, { unit, blow }) =>
      blow.effect === "parry" ? undefined : atHome(table, unit, blow),
    ),
    armorBonus.add("unit", (table, { unit, blow }) => atHome(table, unit, blow)),
    claims.give("unit", () => ({
      rule: "i-love-terrain",
      mark: AT_HOME,
      text: "is in its favourite terrain",
    })),
  ],
});
