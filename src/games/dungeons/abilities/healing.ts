import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Explained } from "../../../engine/values.ts";
import { criticalOf, isHit, rollNeeded } from "../../clix/attack-roll.ts";
import { chooser, wordChoice } from "../base/choices.ts";
import { heal, takeClicks } from "../base/damage.ts";
import { ATTACK_COST, asTheAttack } from "../base/strikes.ts";
import { whyNoLine } from "../base/targeting.ts";
import { explainStat, plus, statOf } from "../base/values.ts";
import type { AimedAction, PlainAction, Strike } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, friendsOf, isWounded, startClickOf } from "../model/figures.ts";
import { actorSeat, keeperOf, rollerFor } from "../model/keepers.ts";
import { friendsBeside, isEngaged } from "../model/map.ts";
import { enchanted, refusesHealing, resistsMagic } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { ability, named, offering } from "./ability.ts";

const DISTRACTION = 2;
const AVERAGE_DIE = 3.5;

type Art = "healing" | "magic-healing";

const chooseCure = chooser("cure");

export const tended = eventKind<{
  figure: string;
  target: string;
  dice: number[];
  attack: number;
  defense: number;
  success: boolean;
}>(
  "healing-roll",
  ({ rule, figure, target, dice, attack, defense, success }, tell) =>
    say`${tell.name(figure)} tries ${tell.rule(rule)}${figure === target ? "" : ` on ${tell.name(target)}`}: ${{ dice }} + ${attack} against ${defense}. ${success ? "It works" : "It fails"}.`,
);

function canBeHealed(table: Table, figure: Figure, art: Art): boolean {
  if (!isWounded(table, figure) || refusesHealing.first(table, { figure })) return false;
  return art === "healing" || !resistsMagic.first(table, { figure });
}

function difficulty(table: Table, healer: Figure, patient: Figure, art: Art): Explained {
  const pressed = [...new Set([healer, patient])].filter((figure) => isEngaged(table, figure));
  return plus(explainStat(table, patient, "defense"), art, DISTRACTION * pressed.length);
}

function* usesDie(table: Table, healer: Figure, art: Art): Procedure<boolean> {
  if (art === "magic-healing") return true;
  const damage = statOf(table, healer, "damage");
  const choices = [
    wordChoice("die", "Roll a d6", true),
    wordChoice("value", `Heal ${counted(damage, "click")}`, false),
  ];
  return yield* chooseCure(keeperOf(table, healer), damage > AVERAGE_DIE ? choices.reverse() : choices, {
    text: "How much is healed?",
    subject: healer.id,
  });
}

function* tend(table: Table, healer: Figure, patient: Figure, art: Art): Procedure {
  const by = rollerFor(table, healer);
  const [attack, defense] = [statOf(table, healer, "attack"), difficulty(table, healer, patient, art).value];
  const { dice, total: rolled } = yield* total("2d6", { by, for: "attack" });
  const success = isHit(rolled, attack, defense);
  const critical = criticalOf(rolled);
  tended.emit(table, art, actorSeat(table, healer), {
    figure: healer.id,
    target: patient.id,
    dice,
    attack,
    defense,
    success,
  });
  if (art === "magic-healing" && (success || critical)) yield* enchanted.run(table, { figure: patient });
  if (critical === "miss") yield* takeClicks(table, patient, 1, { rule: "criticals" });
  if (!success) return;
  const cure = (yield* usesDie(table, healer, art))
    ? yield* total("1d6", { by, for: art })
    : { dice: [], total: statOf(table, healer, "damage") };
  heal(table, patient, cure.total + (critical ? 1 : 0), { rule: art, dice: cure.dice });
}

function healingAction(
  art: Art,
  kind: Strike["kind"],
  inReach: (table: Table, healer: Figure) => Figure[],
): AimedAction<Figure> {
  const strike: Strike = { rule: art, kind, isNoAttack: true };
  return {
    ...named(art),
    kind,
    cost: ATTACK_COST,
    strike,
    aim: "thing",
    targets: (table, { figure }) =>
      inReach(table, figure).filter((patient) => canBeHealed(table, patient, art)),
    prospect(table, { figure }, patient) {
      const [attack, defense] = [
        explainStat(table, figure, "attack"),
        difficulty(table, figure, patient, art),
      ];
      const clicks = Math.min(AVERAGE_DIE, patient.click - startClickOf(table, patient));
      const effect = art === "healing" ? "Heals a d6, or its damage value" : "Heals a d6";
      return {
        attack,
        defense,
        needs: rollNeeded(attack.value, defense.value),
        clicks,
        effect,
        line: [figure.at, patient.at],
      };
    },
    perform: (table, actor, patient) =>
      asTheAttack(table, actor, strike, () => tend(table, actor.figure, patient, art)),
  };
}

function selfHealing(art: Art): PlainAction {
  return {
    key: art === "healing" ? "heal-self" : "magic-heal-self",
    name: "Heal itself 1",
    rule: art,
    kind: "other",
    cost: ATTACK_COST,
    aim: "none",
    isPossible: (table, { figure }) => canBeHealed(table, figure, art),
    *perform(table, { figure, activation }) {
      activation.isOver = true;
      if (art === "magic-healing") yield* enchanted.run(table, { figure });
      heal(table, figure, 1, { rule: art });
    },
  };
}

const UNHURT_HEALER = "That the healer is unhurt by a natural 2 is our reading.";

const HEALING_RULINGS = [
  "As in the printed game, a figure with Invulnerability cannot be healed in this way.",
  "A natural 12 heals 1 more click. On a natural 2 the patient takes 1 click, and the healer none.",
  "Treasure bonuses are part of a Hero's attack and defence values, so they count.",
];

export const healing = ability("healing", {
  summary:
    "It may make a close attack on itself or a friend, to heal. The defence is 2 higher for each of the healer and the patient that is next to an enemy, and no ability changes the roll. A success heals its damage value or a d6, as it chooses. Or it may pay 4 speed points to heal itself 1 click with no roll, which ends its activation.",
  rulings: [...HEALING_RULINGS, "A healer that tends itself beside an enemy adds the 2 once."],
  unconfirmed: UNHURT_HEALER,
  hooks: () =>
    offering(
      healingAction("healing", "close", (table, healer) => [healer, ...friendsBeside(table, healer)]),
      selfHealing("healing"),
    ),
});

function friendsInSight(table: Table, healer: Figure): Figure[] {
  const { range } = cardOf(table, healer);
  return friendsOf(table, healer).filter(
    (friend) => isWounded(table, friend) && !whyNoLine(table, healer.at, friend.at, range),
  );
}

export const magicHealing = ability("magic-healing", {
  summary:
    "As Healing, but by a ranged attack on a friend, and a success always heals a d6. It may do so even when either of them is next to an enemy. It can heal itself only by paying 4 speed points for 1 click.",
  rulings: HEALING_RULINGS,
  unconfirmed: UNHURT_HEALER,
  hooks: () =>
    offering(healingAction("magic-healing", "range", friendsInSight), selfHealing("magic-healing")),
});

/** A whole activation that heals a d6 less something. */
export function regenerating(head: Pick<PlainAction, "key" | "name" | "rule">, less: number): PlainAction {
  return {
    ...head,
    kind: "other",
    cost: 0,
    aim: "none",
    timing: "whole",
    isPossible: (table, { figure }) => isWounded(table, figure),
    *perform(table, { figure }) {
      const { dice, total: rolled } = yield* total("1d6", { by: rollerFor(table, figure), for: head.rule });
      heal(table, figure, rolled - less, { rule: head.rule, dice });
    },
  };
}

export const regeneration = ability("regeneration", {
  summary: "As its whole activation, it may roll a d6 and heal that many clicks less 2.",
  hooks: () => offering(regenerating(named("regeneration"), 2)),
});
