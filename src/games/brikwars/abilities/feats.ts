/** What Heroic Ego and Magicks share: once a turn, opposed dice for one of three feats, or for one of the players' own. */
import { canStop } from "../../../boards/open/field.ts";
import {
  along,
  circleAt,
  distance,
  HOURS,
  heading,
  isWithin,
  nearest,
  type Point,
  pointAt,
  SLACK,
  turned,
} from "../../../boards/open/geometry.ts";
import { straightPath } from "../../../boards/open/routes.ts";
import { canSee } from "../../../boards/open/sight.ts";
import { faces } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Hook } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { shootingArm, strikingArm, whyNotAt } from "../base/arms.ts";
import { BLAST_RING, burst, mayBlast } from "../base/explosions.ts";
import { type PointWanted, pointQuestion, unitQuestion } from "../base/picking.ts";
import { disrupt, note, relocate, reveal } from "../base/placing.ts";
import { rollPool } from "../base/rolls.ts";
import { OTHER_EDITIONS, RECALLED, unitRule } from "../base/sections.ts";
import { moved } from "../base/travel.ts";
import { volley } from "../base/volleys.ts";
import type { Arm, Hit, Order } from "../model/combat.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import {
  beingHit,
  blowStruck,
  claims,
  extraDice,
  featBonus,
  specialOrders,
  turnEnds,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import {
  addMark,
  enemiesOf,
  groundOf,
  hasMark,
  isEnclosed,
  isGrappling,
  isStanding,
  nameOf,
  removeMark,
  supposing,
  unitsWithin,
} from "../model/units.ts";
import { surroundingsOf } from "../model/walking.ts";
import { d } from "../terms/dice-sum.ts";
import type { Feat, Repertoire } from "../terms/profile.ts";

export const FEAT_RANGE = 8;
const MENDING_RANGE = 2;
const MOST_SWEPT = 3;
const SMITING = "smiting";

/** Where a unit's feats come from. */
export interface Source {
  rule: string;
  noun: "feat" | "spell";
  repertoire(table: Table, unit: Unit): Repertoire;
}

const attempted = eventKind<{
  unit: string;
  what: string;
  roll: ShownRoll;
  against: number[];
  works: boolean;
}>(
  "feat",
  ({ unit, rule, what, roll, against, works }, tell) =>
    say`${tell.name(unit)} attempts ${tell.rule(rule, what)}: ${rollText(roll)} against ${{ dice: against }}. It ${works ? "works" : "fails"}.`,
);

function* attempt(table: Table, unit: Unit, { rule, noun }: Source, what: string): Procedure<boolean> {
  addMark(unit, noun);
  reveal(table, unit);
  const pool = { ...d(1, 6, featBonus.of(table, 0, { unit, source: rule })), extra: 0 };
  const roll = yield* rollPool(table, unit, pool, { test: "feat", for: rule });
  const opponent = nearest(unit, enemiesOf(table, unit.seat))?.seat ?? unit.seat;
  const against = yield* faces("1d6", { by: opponent, for: "feats" });
  const works = roll.total >= (against[0] ?? 0) && isStanding(unit);
  attempted.emit(table, rule, unit.seat, { unit: unit.id, what, roll: shown(roll), against, works });
  if (!works) disrupt(table, unit, "feats");
  return works;
}

export const chooseLanding = pointQuestion<PointWanted>("leap");
export const chooseBlastPoint = pointQuestion<PointWanted>("feat-blast");

export const chooseSwept = unitQuestion<Unit, "done">({
  id: "sweep",
  words: { done: "No more" },
  text: (table, unit) => `Pick up to three enemies for ${nameOf(table, unit)} to sweep`,
  subject: ({ id }) => id,
  narrows: (option) => option !== "done",
});

export const chooseMended = unitQuestion<Unit>({
  id: "mend",
  words: {},
  text: () => "Pick whom to mend",
  subject: ({ id }) => id,
});

export const chooseToDodge = question<Table, "dodge" | "pass", Hit & { unit: Unit }>({
  id: "dodge",
  key: (option) => option,
  text: (table, { unit }) => `Try to Dodge the hit on ${nameOf(table, unit)}?`,
  detail: () => "It works on a tie or better; failing leaves it Disrupted",
  subject: ({ unit }) => unit.id,
  show: (_table, option) =>
    option === "dodge" ? { label: "Dodge", rule: "feats" } : { label: "Take the hit" },
  interruption: {
    id: "dodge",
    unasked: () => "pass",
    couldHelp: (_table, { blow }) => blow.effect !== "shove",
  },
});

type Attempt = () => Procedure<boolean>;
/** Undefined if the feat has nothing to work on. */
type Plan = (table: Table, unit: Unit, tries: Attempt) => Pick<Order, "run" | "narrows"> | undefined;

const leap: Plan = (table, unit, tries) => {
  if (unit.on !== null || isGrappling(table, unit)) return undefined;
  const around = surroundingsOf(table, unit, FEAT_RANGE);
  const allows = (point: Point): boolean =>
    distance(unit, point) <= FEAT_RANGE + SLACK && canStop(around, point);
  const foe = nearest(unit, enemiesOf(table, unit.seat)) ?? unit;
  const way = heading(unit, foe);
  const beside = Math.min(FEAT_RANGE - 0.5, distance(unit, foe) - foe.radius - unit.radius - 0.25);
  const places = HOURS.map((hours) => along(unit, turned(way, hours), FEAT_RANGE - SLACK));
  places.push(along(unit, way, beside));
  function* run(): Procedure {
    const text = `Choose where ${nameOf(table, unit)} leaps`;
    const wanted = { unit, text, range: FEAT_RANGE - unit.radius, shape: { base: unit.radius }, allows };
    const to = yield* chooseLanding.ask(unit.seat, places.filter(allows), wanted);
    if (!(yield* tries())) return;
    const { points, cost } = straightPath(unit, to);
    moved.emit(table, "feats", unit.seat, {
      name: nameOf(table, unit),
      verb: "leaps",
      inches: cost,
      legs: [{ unit: unit.id, path: points }],
    });
    unit.travelled += cost;
    relocate(table, unit, to);
  }
  return places.some(allows) ? { narrows: true, run } : undefined;
};

const smite: Plan = (_table, unit, tries) =>
  unit.actions === 0 || hasMark(unit, SMITING)
    ? undefined
    : {
        *run() {
          if (yield* tries()) addMark(unit, SMITING);
        },
      };

const sweep: Plan = (table, unit, tries) => {
  const ready = unit.actions > 0 && unit.fired === 0 ? unit : supposing(unit, { actions: 1, fired: 0 });
  const arms = [strikingArm(table, ready), shootingArm(table, ready)]
    .filter((arm) => arm !== undefined)
    .map(
      ({ items, manner, effect, limit }): Arm => ({
        unit,
        from: unit,
        items: items.slice(0, 1),
        manner,
        effect,
        limit,
      }),
    );
  const armFor = (foe: Unit): Arm | undefined => arms.find((arm) => !whyNotAt(table, arm, foe));
  const enemies = enemiesOf(table, unit.seat);
  function* run(): Procedure {
    const foes = enemies.filter(armFor);
    const swept: Unit[] = [];
    while (swept.length < Math.min(MOST_SWEPT, foes.length)) {
      const left = foes.filter((foe) => !swept.includes(foe));
      const foe = yield* chooseSwept.ask(unit.seat, swept.length > 0 ? [...left, "done"] : left, unit);
      if (foe === "done") break;
      swept.push(foe);
    }
    if (!(yield* tries())) return;
    for (const foe of swept) {
      const arm = armFor(foe);
      if (arm) yield* volley(table, [arm], foe, { fixed: true, single: true });
    }
  }
  return enemies.some(armFor) ? { narrows: true, run } : undefined;
};

const blast: Plan = (table, unit, tries) => {
  const allows = (point: Point): boolean =>
    isWithin(unit, circleAt(point), FEAT_RANGE) &&
    canSee(groundOf(table), unit, circleAt(point)) &&
    mayBlast(table, unit, point, BLAST_RING);
  const foes = unitsWithin(table, unit, FEAT_RANGE + BLAST_RING).filter(
    ({ seat, hidden }) => seat !== unit.seat && !hidden,
  );
  const aims = foes.map((foe) =>
    allows(foe) ? pointAt(foe.x, foe.y) : along(unit, heading(unit, foe), FEAT_RANGE + unit.radius - SLACK),
  );
  const places = aims.filter(
    (point, at) => allows(point) && aims.findIndex((other) => distance(point, other) === 0) === at,
  );
  function* run(): Procedure {
    const wanted = {
      unit,
      text: "Choose where the blast goes off",
      range: FEAT_RANGE,
      shape: { blast: BLAST_RING },
      allows,
    };
    const at = yield* chooseBlastPoint.ask(unit.seat, places, wanted);
    if (yield* tries()) yield* burst(table, unit, at);
  }
  return places.length > 0 ? { narrows: true, run } : undefined;
};

const mend: Plan = (table, unit, tries) => {
  const hurt = unitsWithin(table, unit, MENDING_RANGE).filter(
    ({ seat, wounds }) => seat === unit.seat && wounds > 0,
  );
  function* run(): Procedure {
    const patient = yield* chooseMended.ask(unit.seat, hurt, unit);
    if (!(yield* tries()) || patient.status === "out") return;
    patient.wounds--;
    note(table, "feats", patient, "is mended");
  }
  return hurt.length > 0 ? { narrows: true, run } : undefined;
};

const PLANS: Record<Exclude<Feat, "dodge">, Plan> = { leap, smite, sweep, blast, mend };

function titled(feat: Feat): string {
  return feat.charAt(0).toUpperCase() + feat.slice(1);
}

function featOrders(table: Table, unit: Unit, source: Source): Order[] {
  const { rule, noun } = source;
  const { feats: known } = source.repertoire(table, unit);
  const orders: Order[] = [];
  for (const [at, feat] of known.entries()) {
    if (feat === "dodge" || known.indexOf(feat) < at) continue;
    const label = titled(feat);
    const plan = PLANS[feat](table, unit, () => attempt(table, unit, source, label));
    if (plan)
      orders.push({
        key: `${noun}-${feat}`,
        label,
        rule,
        kind: "feat",
        narrows: plan.narrows,
        run: plan.run,
      });
  }
  function* run(): Procedure {
    if (yield* attempt(table, unit, source, `a ${noun} of its own`))
      note(table, "referee", unit, "is owed a ruling:", "apply the result in referee mode");
  }
  orders.push({ key: `own-${noun}`, label: `Your own ${noun}`, rule, kind: "other", run });
  return orders;
}

export function performs(source: Source): Hook[] {
  const isReady = (table: Table, unit: Unit): boolean =>
    isStanding(unit) && !hasMark(unit, source.noun) && !isEnclosed(table, unit);
  return [
    specialOrders.give("unit", (table, { unit }) =>
      isReady(table, unit) ? featOrders(table, unit, source) : undefined,
    ),
    claims.give("unit", (table, { unit }) =>
      unit.seat === table.state.active && source.repertoire(table, unit).feats.includes("smite")
        ? { rule: source.rule, mark: SMITING, text: "has pulled off a Smite" }
        : undefined,
    ),
    beingHit.on("unit", function* (table, { unit, hit }) {
      const knows = source.repertoire(table, unit).feats.includes("dodge");
      if (!hit.victim || !knows || table.state.active === unit.seat || !isReady(table, unit)) return;
      if ((yield* chooseToDodge.ask(unit.seat, ["dodge", "pass"], { ...hit, unit })) === "pass") return;
      if (yield* attempt(table, unit, source, "Dodge")) hit.victim = null;
    }),
  ];
}

export const feats = unitRule({
  id: "feats",
  name: "Feats and spells",
  summary:
    'A feat costs no Action, and comes back when the Action does. Its performer and an opponent each roll 1d6, and it works on a tie or better; failing leaves the performer Disrupted. A cliché, or a type of magick, has three of these. Leap: 8" over anything. Smite: 2d6 more Damage on its next attack this turn. Sweep: one attack on each of up to three enemies in reach or range. Dodge: cancel one hit, in an enemy turn. Blast: a 1d10 explosion within 8". Mend: give back 1 lost HP within 2". Players can also describe a feat of their own, have the dice rolled here, and apply the result in referee mode.',
  rulings: [
    "A Leap uses no Move and provokes nothing, and a Sweep is one blow at each target, with no Action.",
    "Smite goes on the first blow that is rolled, hit or miss. A Blast needs sight, and Mend also restores Size.",
  ],
  unconfirmed: `Opposed dice: ${OTHER_EDITIONS} The d6 and the ties: ${RECALLED} The six feats, and the price of failing, are our own stand-ins for what is free-form at a real table.`,
  hooks: () => [
    extraDice.add("always", (_table, { unit, test, blow }) =>
      test === "damage" && blow?.effect === "damage" && hasMark(unit, SMITING) ? 2 : undefined,
    ),
    blowStruck.on("always", (_table, { unit, blow }) => {
      if (!blow.style.combined) removeMark(unit, SMITING);
    }),
    turnEnds.on("always", ({ state }) => {
      for (const unit of state.units) removeMark(unit, SMITING);
    }),
  ],
});
