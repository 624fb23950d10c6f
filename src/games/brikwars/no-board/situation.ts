/** What else can bear on an attack, that a board would have shown. */
import { numbersFrom } from "../../../engine/numbers.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { rammingArm } from "../base/charge-runs.ts";
import { carriedBy } from "../base/hands.ts";
import { AIMING, CHARGING } from "../base/modifiers.ts";
import { carryOut } from "../base/orders.ts";
import type { Arm } from "../model/combat.ts";
import { claims } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, sizeLeft } from "../model/units.ts";
import { type Choice, chooseOpponent, chooseSituation, SCRIBE, type Staging } from "./questions.ts";
import { canCombine, stageAttacker, stageBystander, stageFoe, waiting, waitingEnemiesOf } from "./staging.ts";

function fact(key: string, label: string, rule: string, change: () => unknown): Choice {
  return { key, label, rule, apply: () => void change() };
}

function claimsOf(table: Table, { style }: Staging, unit: Unit, who: string): Choice[] {
  const all = claims.all(table, { unit });
  return all
    .filter(({ mark }, at) => all.findIndex((other) => other.mark === mark) === at)
    .map((claim) =>
      fact(`${who}-${claim.mark}`, `The ${who} ${claim.text}`, claim.rule, () => {
        addMark(unit, claim.mark);
        Object.assign(style, claim.style);
      }),
    );
}

function rangedFacts({ target, arms }: Staging): Choice[] {
  const moved = (key: string, inches: number): Choice =>
    fact(key, `The target moved ${inches}" or more`, "target-speed", () => {
      target.travelled = Math.max(inches, target.travelled);
    });
  const aimed = fact("aimed", "The attacker aimed", "aiming", () => {
    for (const { unit } of arms) addMark(unit, AIMING);
  });
  return [aimed, moved("fast", 6), moved("very-fast", 12)];
}

function closeFacts(table: Table, { attacker, target, arms, style }: Staging, arm: Arm): Choice[] {
  const held = fact("held", "The target is in a grab", "grab", () => {
    target.grabs = attacker.index;
  });
  if (style.momentum || style.free || style.combined || arm.effect === "shove" || arm.effect === "grab")
    return [held];
  const charges = numbersFrom(1, sizeLeft(table, attacker) + 1).map((momentum) =>
    fact(`charge-${momentum}`, `Charging, with Momentum ${momentum}`, "charges", () => {
      style.momentum = momentum;
      addMark(attacker, CHARGING);
      if (arm.effect === "ram") arms[0] = rammingArm(attacker, arm.unit, momentum);
    }),
  );
  const parting = fact("parting", "The target is leaving the fight", "disengaging", () =>
    Object.assign(style, { free: true, single: true }),
  );
  return [...charges, ...(arm.effect === "damage" ? [parting] : []), held];
}

/** Each of these can be said once. */
function factsOf(table: Table, staging: Staging): Choice[] {
  const { attacker, target, arms, style } = staging;
  const [arm] = arms;
  if (!arm) return [];
  return [
    ...claimsOf(table, staging, attacker, "attacker"),
    ...claimsOf(table, staging, target, "target"),
    ...(arms.some(({ manner }) => manner !== "close") ? rangedFacts(staging) : []),
    ...(arm.manner === "close" ? closeFacts(table, staging, arm) : []),
    fact("response", "It is a Response", "responses", () => Object.assign(style, { response: true })),
    fact("disrupted", "The target is Disrupted", "disrupted", () =>
      Object.assign(target, { disrupted: true }),
    ),
    fact("ready", "The target still has its Action", "responses", () =>
      Object.assign(target, { actions: 1 }),
    ),
  ];
}

/** Each of these brings one more unit on, and can be said again. */
function arrivalsOf(table: Table, staging: Staging): Choice[] {
  const { attacker, target, arms, style } = staging;
  const [arm] = arms;
  const helpers = waiting(table).filter(
    (unit) =>
      unit.seat === attacker.seat &&
      carriedBy(table, unit).some(({ kind }) => kind === "gun" || kind === "melee"),
  );
  function* join(): Procedure {
    const helper = yield* chooseOpponent.ask(SCRIBE, helpers, { unit: target, text: "Who joins in?" });
    yield* stageAttacker(table, staging, helper);
  }
  const fighting = (key: string, who: string, of: Unit): Choice | false =>
    waitingEnemiesOf(table, of).length > 0 && {
      key,
      label: `Somebody else is fighting the ${who}`,
      apply: () => stageFoe(table, staging, of),
    };
  const isJoinable = arm && canCombine(arm) && !style.momentum && !style.single && helpers.length > 0;
  return [
    isJoinable && {
      key: "combine",
      label: "A friend combines its attack",
      rule: "combined-attack",
      apply: join,
    },
    waiting(table).length > 0 && {
      key: "nearby",
      label: "Somebody is close by (auras, RedShirts, blasts)",
      apply: () => stageBystander(table, staging),
    },
    arm && fighting("fighting", "target", target),
    arm?.manner === "close" && fighting("beset", "attacker", attacker),
  ].filter((choice) => !!choice);
}

export function* askForSituation(table: Table, staging: Staging): Procedure {
  const said: string[] = [];
  const roll: Choice = { key: "roll", label: "Roll", apply: () => {} };
  for (;;) {
    const facts = factsOf(table, staging).filter(({ key }) => !said.includes(key));
    const choice = yield* chooseSituation.ask(
      SCRIBE,
      [roll, ...facts, ...arrivalsOf(table, staging)],
      staging,
    );
    if (choice === roll) return;
    said.push(choice.key);
    yield* carryOut({ run: choice.apply });
  }
}
