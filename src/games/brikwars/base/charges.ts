import { distance, gap, type Point } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { type Arm, isUnit, type Order, type Style } from "../model/combat.ts";
import { chargesWithAnything, counterLead, extraDice } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  addMark,
  baseOf,
  groupName,
  groupOf,
  isStanding,
  nameOf,
  removeMark,
  withRiders,
} from "../model/units.ts";
import { strikingArm, whyNotAt } from "./arms.ts";
import { bail, canBail } from "./bail.ts";
import {
  type Charge,
  canCharge,
  chargeData,
  chargePlans,
  chargeTargets,
  momentumOf,
  needsSprint,
  rammingArm,
  runsAt,
} from "./charge-runs.ts";
import { CHARGING } from "./modifiers.ts";
import { type March, setOff, survivorsOf } from "./moving.ts";
import { showUnit } from "./picking.ts";
import { note } from "./placing.ts";
import { actorFor, ROOTED, spendAction, steer } from "./readiness.ts";
import { askForReply, exchange, offerFire, RESPONSE } from "./responses.ts";
import { closeRule, OURS, RECALLED } from "./sections.ts";
import { rollSprint } from "./sprint.ts";
import { markFor, payFor, volley } from "./volleys.ts";

export const chooseVictim = question<Table, Unit, Charge>({
  id: "charge",
  key: ({ id }) => id,
  text: (table, { march, ram }) =>
    `Choose whom ${groupName(table, march.anchor)} ${ram ? "rams" : "charges"}`,
  subject: ({ march }) => march.anchor.id,
  show: (table, foe, charge) => ({
    ...showUnit(table, foe),
    kind: "charge",
    data: chargeData(table, charge, foe),
  }),
});

/** The charger comes on to the weapons that meet it, however short they are. */
function meeting(arm: Arm, charger: Unit): Arm {
  const limit = Math.max(arm.limit, gap(arm.from, charger));
  return { ...arm, limit, items: arm.items.map((item) => ({ ...item, reach: limit })) };
}

/** One charger's attack, and its target's answer: the longer weapon strikes first. */
export function* clash(table: Table, arm: Arm, target: Unit, style: Style): Procedure {
  const foe = markFor(table, arm, target, target.squad);
  if (!foe || !isUnit(foe) || !isStanding(arm.from) || !isStanding(arm.unit)) return;
  const braced = strikingArm(table, foe);
  const met = braced && meeting(braced, arm.from);
  const label = `Strike ${nameOf(table, arm.from)}`;
  const replies =
    met && !whyNotAt(table, met, arm.from) ? [{ key: "strike", label, arms: [met], target: arm.from }] : [];
  const text = `${nameOf(table, arm.from)} charges ${nameOf(table, foe)}`;
  const reply = yield* askForReply({ text, subject: foe, replies }, canBail(table, foe, arm.from));
  if (reply === "bail") {
    yield* bail(table, foe, arm.from);
    return yield* volley(table, [arm], foe, { ...style, fixed: true });
  }
  const [counter] = reply === "pass" ? [] : reply.arms;
  if (!counter || !braced) return yield* volley(table, [arm], foe, style);
  payFor(table, [counter]);
  const lead = counterLead.of(table, braced.limit - arm.limit, { unit: counter.unit });
  const order = lead === 0 ? "at the same moment" : lead > 0 ? "first" : "second";
  note(table, "meeting-a-charge", foe, "meets the charge", `and strikes ${order}`);
  yield* exchange(
    table,
    -lead,
    { arms: [arm], target: foe, style },
    { arms: [counter], target: arm.from, style: { ...RESPONSE, momentum: style.momentum } },
  );
}

function* charge(table: Table, plan: Charge): Procedure {
  const { march, ram } = plan;
  const { movers } = march;
  const target = yield* chooseVictim.ask(march.anchor.seat, chargeTargets(table, plan), plan);
  const sprints = needsSprint(table, plan, target);
  const gait = sprints ? yield* rollSprint(table, march) : march.gait;
  const runs = runsAt(table, plan, gait, target);
  const home = runs.filter(({ foe }) => foe);
  const charging = home.flatMap(({ leg }) => withRiders(table, leg.unit));
  const payers = sprints ? movers.flatMap((unit) => actorFor(table, unit) ?? []) : [];
  for (const unit of charging) addMark(unit, CHARGING);
  const arms = home.flatMap(({ charger }) => charger.arms);
  const journey = {
    rule: ram ? "ramming" : "charges",
    verb: home.length > 0 ? "charges" : "falls short after",
    spared: groupOf(table, target),
  };
  for (const unit of payers) if (arms.every((arm) => arm.unit !== unit)) spendAction(table, unit);
  if (ram) for (const unit of movers) steer(table, unit);
  payFor(table, arms);
  yield* setOff(
    table,
    movers,
    runs.map(({ leg }) => leg),
    journey,
  );
  for (const unit of movers) if (sprints || ram) addMark(unit, ROOTED);
  yield* offerFire(table, survivorsOf(table, movers), "charges");
  const recap = table.recap?.();
  for (const { charger, leg, foe = target } of home) {
    const momentum = momentumOf(table, charger.base, distance(leg.path.points[0] as Point, charger.base));
    for (const arm of momentum > 0 ? charger.arms : []) {
      const used = ram ? rammingArm(arm.from, arm.unit, momentum) : arm;
      const mark = whyNotAt(table, used, foe)
        ? (markFor(table, used, target, journey.spared[0]?.squad ?? null) ?? foe)
        : foe;
      if (isUnit(mark)) yield* clash(table, used, ram ? baseOf(table, mark) : mark, { momentum });
    }
    recap?.();
  }
  for (const unit of charging) removeMark(unit, CHARGING);
}

export function chargeOrders(table: Table, march: March): Order[] {
  return chargePlans(table, march)
    .filter((plan) => plan.near.some((foe) => canCharge(table, plan, plan.furthest, foe)))
    .map((plan) => ({
      key: plan.ram ? "ram" : "charge",
      label: plan.ram ? "Ram" : "Charge",
      rule: plan.ram ? "ramming" : "charges",
      kind: "charge",
      narrows: true,
      run: () => charge(table, plan),
    }));
}

export const CHARGE_RULES = [
  closeRule({
    id: "charges",
    name: "Charges",
    summary:
      'A charge is a straight run that ends in a close combat attack, with no Angry Inch. Each full 2" of the run gives a point of Momentum, up to the Size of the charger or its mount, and it needs at least 1. A pointed weapon, such as a spear or a lance, adds 1d6 Damage for each point.',
    rulings: [
      "The run is the one move that ends in the attack: earlier moves add nothing to it.",
      "If the target is beyond its Move, a unit that has not moved sprints. Should it fall short, its Action is lost.",
    ],
    unconfirmed: `The dice for a pointed weapon: ${RECALLED} The least Momentum, the lack of an Angry Inch, and that any weapon can be bought pointed are our own decisions.`,
    hooks: () => [
      extraDice.add("always", (table, { unit, test, blow }) => {
        if (test !== "damage" || !blow?.style.momentum || blow.effect !== "damage") return undefined;
        return blow.item.pointed || chargesWithAnything.first(table, { unit })
          ? blow.style.momentum
          : undefined;
      }),
    ],
  }),
  closeRule({
    id: "meeting-a-charge",
    name: "Meeting a charge",
    summary:
      "The target of a charge may strike the charger as a Response, and a pointed weapon then gains the charger's Momentum dice. The longer reach strikes first, and equal reaches strike together.",
    rulings: [
      "The charger runs on to the weapon that meets it, which is therefore never too short, and never has to skirmish.",
    ],
    unconfirmed: RECALLED,
  }),
  closeRule({
    id: "ramming",
    name: "Ramming",
    summary:
      "A ram is a charge into base contact, with Use 2. If it hits, both sides take 1d6 Damage for each point of Momentum.",
    rulings: [
      "The Action that steers a vehicle also rams with it, so a pilot who steers for nothing pays one to ram. A ram ends the move.",
    ],
    unconfirmed: `That it hurts both is confirmed. For the figures: ${OURS}`,
  }),
];
