import { slug } from "../../../engine/names.ts";
import { rulesIn } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { isFirstRound } from "../base/blows.ts";
import { foeOf, rollLuck } from "../base/rolls.ts";
import { type Blow, isClose, isRanged } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import {
  attacksValue,
  forbidsGrip,
  forbidsParry,
  forbidsSprint,
  rerollsMiss,
  skillBonus,
  turnBegins,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { nameOf, profileOf, unitsOf } from "../model/units.ts";
import type { Injury } from "../terms/profile.ts";

const id = "lasting-injuries";

function has(table: Table, unit: Unit, injury: Injury): boolean {
  return profileOf(table, unit).injuries.includes(injury);
}

function skillLost(table: Table, unit: Unit, foe: Unit | undefined, blow: Blow | undefined): number {
  let lost = Number(isClose(blow) && !!foe && has(table, foe, "scars") && !has(table, unit, "hardened"));
  for (const injury of profileOf(table, unit).injuries) {
    if (
      injury === "eye"
        ? isRanged(blow)
        : injury === "hand"
          ? isClose(blow)
          : injury === "nerves" && blow?.style.response
    )
      lost++;
  }
  return lost;
}

function hates(table: Table, unit: Unit, foe: Unit): boolean {
  const force = table.content.scenario.seats[foe.seat]?.force;
  const fits = (wanted: string | undefined, actual = ""): boolean =>
    wanted === undefined || slug(wanted) === slug(actual);
  return profileOf(table, unit).hates.some(
    (hatred) =>
      fits(hatred.unit, nameOf(table, foe)) &&
      fits(hatred.warband, force?.name) &&
      fits(hatred.type, force?.type),
  );
}

const dithered = eventKind<{ unit: string; dice: number[]; dithers: boolean }>(
  "stupidity",
  ({ unit, dice, dithers }, tell) =>
    say`${tell.rule(id, "Stupidity")} ${{ dice }}: ${tell.name(unit)} ${dithers ? "has no Action this turn" : "keeps its wits"}.`,
);

export const lastingInjuries = rulesIn(
  "Campaigns",
  "fixed",
  "house",
)({
  id,
  name: "Lasting injuries",
  summary:
    "What old wounds do in battle. Leg: -1\" Move. Chest: -1 Armor. Arm: it holds only one one-handed weapon. Stupidity: on a d6 of 1 each turn, it has no Action. Frenzy: +1 Attack, and it cannot parry. Smashed leg: it sprints only to charge. Eye: -1 ranged Skill. Hand: -1 close combat Skill. Nerves: -1 Skill on Responses. Hatred: it rolls its first round's close combat misses again, against those it hates. Scars: enemies have -1 close combat Skill against it, unless they are Hardened.",
  unconfirmed: "The injuries are Mordheim's; what each does in BrikWars is our own translation.",
  hooks: () => [
    skillBonus.add("always", (table, { unit, foe, blow }) => -skillLost(table, unit, foe, blow)),
    attacksValue.add("always", (table, { unit }) => (has(table, unit, "frenzy") ? 1 : undefined)),
    forbidsParry.give("always", (table, { unit }) =>
      has(table, unit, "frenzy") ? "It is in a frenzy." : undefined,
    ),
    forbidsSprint.give("always", (table, { unit }) =>
      has(table, unit, "smashed-leg") ? "Its leg is smashed." : undefined,
    ),
    forbidsGrip.give("always", (table, { unit, items }) =>
      has(table, unit, "arm") && (items.length > 1 || items.some(({ hands }) => hands > 1))
        ? "It has one good arm."
        : undefined,
    ),
    rerollsMiss.give("always", (table, { unit, blow }) => {
      const foe = foeOf(blow);
      return foe && isClose(blow) && isFirstRound(table, unit) && hates(table, unit, foe) ? id : undefined;
    }),
    turnBegins.on("always", function* (table, { seat }) {
      for (const unit of unitsOf(table, seat)) {
        if (!has(table, unit, "stupidity")) continue;
        const { dice, total } = yield* rollLuck(table, unit, id, 1, 2);
        const dithers = total < 2;
        dithered.emit(table, id, seat, { unit: unit.id, dice, dithers });
        if (dithers) unit.actions = 0;
      }
    }),
  ],
});
