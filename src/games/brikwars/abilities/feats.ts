import { nearest } from "../../../boards/open/geometry.ts";
import { faces } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Hook } from "../../../engine/rule.ts";
import { capitalised, say } from "../../../engine/sentence.ts";
import { burst } from "../base/explosions.ts";
import { isThreatening, threatText } from "../base/forecast.ts";
import { disrupt, note, reveal } from "../base/placing.ts";
import { rollPool } from "../base/rolls.ts";
import { OTHER_EDITIONS, RECALLED, unitRule } from "../base/sections.ts";
import type { Deed, Hit, Order } from "../model/combat.ts";
import type { ShownRoll } from "../model/events.ts";
import { eventKind, rollText, shown } from "../model/events.ts";
import {
  beingHit,
  blowStruck,
  claims,
  deeds,
  extraDice,
  featBonus,
  specialOrders,
  turnEnds,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, enemiesOf, hasMark, isEnclosed, isStanding, nameOf, removeMark } from "../model/units.ts";
import { d } from "../terms/dice-sum.ts";
import type { Repertoire } from "../terms/profile.ts";
import { needsMending, PLANS, SMITING, tryToMend } from "./feat-plans.ts";

const SMITE_DICE = 2;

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

export const chooseToDodge = question<Table, "dodge" | "pass", Hit & { unit: Unit }>({
  id: "dodge",
  key: (option) => option,
  text: (table, { unit }) => `Try to Dodge the hit on ${nameOf(table, unit)}?`,
  detail: (table, { blow, unit }) =>
    `${threatText(table, blow, unit)}. A Dodge is die against die, and failing leaves it Disrupted`,
  subject: ({ unit }) => unit.id,
  show: (_table, option) =>
    option === "dodge" ? { label: "Dodge", rule: "feats" } : { label: "Take the hit" },
  interruption: {
    id: "dodge",
    unasked: () => "pass",
    couldHelp: (table, { blow, unit }) => isThreatening(table, blow, unit),
  },
});

/** The feats that change an attack, which players without a board say have worked. */
const CLAIMED = [
  { feat: "smite", mark: SMITING },
  { feat: "sweep", mark: "sweeping", style: { single: true } },
] as const;

function featOrders(table: Table, unit: Unit, source: Source): Order[] {
  const { rule, noun } = source;
  const { feats: known } = source.repertoire(table, unit);
  const orders: Order[] = [];
  for (const [at, feat] of known.entries()) {
    if (feat === "dodge" || known.indexOf(feat) < at) continue;
    const label = capitalised(feat);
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

/** With no board, a Mend and a Blast are carried out, and any other feat is only rolled for. */
function featDeeds(table: Table, unit: Unit, source: Source): Deed[] {
  const { rule, noun } = source;
  const tries = (what: string): Procedure<boolean> => attempt(table, unit, source, what);
  const known = source.repertoire(table, unit).feats;
  const all: Array<Deed | false> = [
    {
      key: `own-${noun}`,
      label: `Attempt a ${noun}`,
      rule,
      *run() {
        yield* tries(`a ${noun}`);
      },
    },
    known.includes("mend") && {
      key: `${noun}-mend`,
      label: "Mend",
      rule,
      whom: { text: "Whom does it mend?", suits: (other) => needsMending(unit, other) },
      run: (patient) => tryToMend(table, patient, () => tries("Mend")),
    },
    known.includes("blast") && {
      key: `${noun}-blast`,
      label: "Blast",
      rule,
      whom: { text: "Who is at the middle of the blast?", suits: ({ seat }) => seat !== unit.seat },
      splashes: true,
      *run(foe) {
        if (yield* tries("Blast")) yield* burst(table, unit, foe);
      },
    },
  ];
  return all.filter((deed) => deed !== false);
}

export function performs(source: Source): Hook[] {
  const isReady = (table: Table, unit: Unit): boolean =>
    isStanding(unit) && !hasMark(unit, source.noun) && !isEnclosed(table, unit);
  return [
    specialOrders.give("unit", (table, { unit }) =>
      isReady(table, unit) ? featOrders(table, unit, source) : undefined,
    ),
    deeds.give("unit", (table, { unit }) => featDeeds(table, unit, source)),
    ...CLAIMED.map(({ feat, ...claim }) =>
      claims.give("unit", (table, { unit }) =>
        unit.seat === table.state.active && source.repertoire(table, unit).feats.includes(feat)
          ? { ...claim, rule: source.rule, text: `has pulled off a ${capitalised(feat)}` }
          : undefined,
      ),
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
    extraDice.add("always", (_table, { unit, test, blow }) => {
      if (test !== "damage" || blow?.effect !== "damage") return undefined;
      return hasMark(unit, SMITING) ? SMITE_DICE : blow.bankedDice;
    }),
    blowStruck.on("always", (_table, { unit, blow }) => {
      if (hasMark(unit, SMITING)) blow.bankedDice = SMITE_DICE;
      removeMark(unit, SMITING);
    }),
    turnEnds.on("always", ({ state }) => {
      for (const unit of state.units) removeMark(unit, SMITING);
    }),
  ],
});
