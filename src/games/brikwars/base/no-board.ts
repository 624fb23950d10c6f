/**
 * One attack in a battle that is being fought with real bricks. The players say how things stand, the units
 * concerned are stood on a blank table to match, and the attack is then made by the usual rules.
 */
import { along, inchesText, type Point, turned } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { type Arm, type Cover, isBlast, type Style } from "../model/combat.ts";
import { claims } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, itemAt, nameOf, profileOf, sizeLeft } from "../model/units.ts";
import type { Item } from "../terms/profile.ts";
import { barehandedArm, missileArm, shootingArm, strikingArm } from "./arms.ts";
import { rammingArm } from "./charge-runs.ts";
import { clash } from "./charges.ts";
import { forecast } from "./forecast.ts";
import { carriedBy, distinct, giveUp, hold } from "./hands.ts";
import { AIMING, CHARGING } from "./modifiers.ts";
import { unitQuestion } from "./picking.ts";
import { engage } from "./placing.ts";
import { attack } from "./responses.ts";
import { tableRule } from "./sections.ts";
import { refresh, settle } from "./turn.ts";
import { volley } from "./volleys.ts";

/** Whoever holds the phone answers for every player. */
const SCRIBE = 0;
const TARGET_AT: Point = { x: 200, y: 200 };
const FARTHEST = 150;
const DISTANCES = [0.5, 1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 24];

export interface Staging {
  attacker: Unit;
  target: Unit;
  arm: Arm;
  style: Style;
}

export const chooseFighter = unitQuestion<null>({
  id: "attacker",
  words: {},
  text: () => "Who attacks?",
  narrows: () => true,
});

export const chooseOpponent = unitQuestion<{ unit: Unit; text: string }>({
  id: "defender",
  words: {},
  text: (_table, { text }) => text,
  subject: ({ unit }) => unit.id,
  narrows: () => true,
});

interface Choice {
  key: string;
  label: string;
  rule?: string;
  apply(): void;
}

function choiceQuestion<About extends { attacker: Unit } & Partial<Staging>>(id: string, text: string) {
  return question<Table, Choice, About>({
    id,
    key: ({ key }) => key,
    text: () => text,
    subject: ({ attacker }) => attacker.id,
    show: (table, { key, label, rule }, { arm, target, style = {} }) => ({
      label,
      rule,
      data: key === "roll" && arm && target ? forecast(table, [{ arm, mark: target }], style) : undefined,
    }),
    narrows: ({ key }) => key !== "roll",
  });
}

export const chooseWeapon = choiceQuestion("weapon", "With what?");
export const chooseCover = choiceQuestion("cover", "How much of the target is hidden?");
export const chooseSituation = choiceQuestion<Staging>("situation", "Anything else, before the dice?");

export const chooseDistance = question<Table, number, { text: string; most: number }>({
  id: "distance",
  key: String,
  text: (_table, { text }) => text,
  detail: (_table, { most }) => `In inches, from edge to edge: ${inchesText(most)} at most`,
  show: (_table, inches) => ({ label: inchesText(inches) }),
  narrows: () => true,
  accept: (_table, key, { most }) =>
    /^\d+(\.\d{1,2})?$/.test(key) && Number(key) <= most ? Number(key) : undefined,
});

function askDistance(text: string, most: number): Procedure<number> {
  return chooseDistance.ask(SCRIBE, [0, ...DISTANCES.filter((inches) => inches <= most)], { text, most });
}

function stage(table: Table, unit: Unit, at: Point): void {
  Object.assign(unit, at, { status: "on-table" });
  refresh(table, unit);
  unit.actions = 0;
}

function armWith(table: Table, from: Unit, item: Item, thrown: boolean): Arm | undefined {
  if (thrown || isBlast(item)) return missileArm(table, from, item);
  return item.kind === "gun" ? shootingArm(table, from, item) : strikingArm(table, from);
}

function* askForArm(table: Table, attacker: Unit): Procedure<Arm> {
  let arm = rammingArm(attacker, attacker, 1);
  const choices: Choice[] = [];
  const { held, stowed } = attacker;
  const offer = (key: string, label: string, make: () => Arm | undefined): void => {
    const apply = (): void => {
      arm = make() ?? arm;
    };
    if (make()) choices.push({ key, label, apply });
    Object.assign(attacker, { held: [...held], stowed: [...stowed] });
  };
  Object.assign(attacker, { held: [...held], stowed: [...stowed] });
  for (const item of distinct(carriedBy(table, attacker))) {
    const drawn = (thrown: boolean) => (): Arm | undefined => {
      const isHeld = attacker.held.some((index) => itemAt(table, index) === item);
      const index = isHeld ? undefined : giveUp(table, attacker, item);
      if (index !== undefined) hold(table, attacker, index);
      return armWith(table, attacker, item, thrown);
    };
    if (item.kind !== "shield" && item.kind !== "tool") offer(`use-${item.id}`, item.name, drawn(false));
    if (item.thrown && !isBlast(item)) offer(`throw-${item.id}`, `${item.name}, thrown`, drawn(true));
  }
  if (choices.length === 0) offer("strike", "Bare limbs", () => strikingArm(table, attacker));
  offer("shove", "Shove", () => barehandedArm(table, attacker, "shove"));
  offer("ram", "Ram", () => rammingArm(attacker, attacker, 1));
  (yield* chooseWeapon.ask(SCRIBE, choices, { attacker })).apply();
  return arm;
}

function* askForCover({ attacker, arm, style }: Staging): Procedure {
  const isLobbed = arm.items.every(({ kind }) => kind === "explosive" || kind === "launcher");
  const choice = (key: string, label: string, cover: Cover): Choice => ({
    key,
    label,
    apply: () => Object.assign(style, { cover }),
  });
  const choices = [
    choice("none", "None", { lines: 0, bases: 0, tall: 0 }),
    choice("third", "A third", { lines: 1, bases: 0, tall: 0 }),
    choice("two-thirds", "Two thirds", { lines: 2, bases: 0, tall: 0 }),
    ...(isLobbed ? [choice("all", "All of it", { lines: 3, bases: 0, tall: 3 })] : []),
  ];
  (yield* chooseCover.ask(SCRIBE, choices, { attacker })).apply();
}

/** What else can bear on the attack. Each is offered until it has been picked. */
function circumstances(table: Table, staging: Staging): Choice[] {
  const { attacker, target, arm, style } = staging;
  const choice = (key: string, label: string, rule: string, apply: () => void): Choice => ({
    key,
    label,
    rule,
    apply,
  });
  const charges = Array.from({ length: sizeLeft(table, attacker) + 1 }, (_, at) => at + 1).map((momentum) =>
    choice(`charge-${momentum}`, `Charging, with Momentum ${momentum}`, "charges", () => {
      style.momentum = momentum;
      addMark(attacker, CHARGING);
      if (arm.effect === "ram") staging.arm = rammingArm(attacker, arm.unit, momentum);
    }),
  );
  const ranged = [
    choice("aimed", "The attacker aimed", "aiming", () => addMark(attacker, AIMING)),
    choice("fast", 'The target moved 6" or more', "target-speed", () =>
      Object.assign(target, { travelled: Math.max(6, target.travelled) }),
    ),
    choice("very-fast", 'The target moved 12" or more', "target-speed", () =>
      Object.assign(target, { travelled: 12 }),
    ),
  ];
  const claimsOf = (unit: Unit, who: string): Choice[] =>
    claims
      .all(table, { unit })
      .map(({ rule, mark, text }) =>
        choice(`${who}-${mark}`, `The ${who} ${text}`, rule, () => addMark(unit, mark)),
      );
  const claimed = [...claimsOf(attacker, "attacker"), ...claimsOf(target, "target")];
  return [
    ...claimed.filter(({ key }, at) => claimed.findIndex((other) => other.key === key) === at),
    ...(arm.manner !== "close" ? ranged : style.momentum || arm.effect === "shove" ? [] : charges),
    choice("response", "It is a Response", "responses", () => Object.assign(style, { response: true })),
    choice("disrupted", "The target is Disrupted", "disrupted", () =>
      Object.assign(target, { disrupted: true }),
    ),
    choice("ready", "The target still has its Action", "responses", () =>
      Object.assign(target, { actions: 1 }),
    ),
  ];
}

function waiting({ state }: Table): Unit[] {
  return state.units.filter(({ status }) => status === "reserve");
}

/** A friend of the attacker stands behind it, and anybody else to one side of the target. */
function* stageBystander(
  table: Table,
  { attacker, target, arm }: Staging,
  nth: number,
  fights: boolean,
): Procedure {
  const candidates = waiting(table).filter(({ seat }) => !fights || seat !== target.seat);
  const unit = yield* chooseOpponent.ask(SCRIBE, candidates, {
    unit: target,
    text: fights ? "Who else is fighting the target?" : "Who is close by?",
  });
  const near = unit.seat === attacker.seat && !fights && !arm.items.some(isBlast) ? attacker : target;
  const inches = fights
    ? 0
    : yield* askDistance(`How far is ${nameOf(table, unit)} from ${nameOf(table, near)}?`, FARTHEST);
  const way = turned(
    { x: near === attacker ? -1 : 1, y: 0 },
    (nth % 2 === 0 ? 1 : -1) * (3 - ((nth >> 1) % 2)),
  );
  stage(table, unit, along(near, way, near.radius + unit.radius + inches));
  if (fights) engage(unit, target);
}

function* askForSituation(table: Table, staging: Staging): Procedure {
  const picked: string[] = [];
  const plain = (key: string, label: string): Choice => ({ key, label, apply: () => {} });
  for (;;) {
    const others = waiting(table);
    const choices = [
      plain("roll", "Roll"),
      ...circumstances(table, staging).filter(({ key }) => !picked.includes(key)),
      ...(others.length > 0 ? [plain("nearby", "Somebody is close by (auras, RedShirts, blasts)")] : []),
      ...(others.some(({ seat }) => seat !== staging.target.seat)
        ? [plain("fighting", "Somebody else is fighting the target")]
        : []),
    ];
    const { key, apply } = yield* chooseSituation.ask(SCRIBE, choices, staging);
    if (key === "roll") return;
    if (key === "nearby" || key === "fighting")
      yield* stageBystander(table, staging, picked.length, key === "fighting");
    picked.push(key);
    apply();
  }
}

/** A creation with no Mind is worked by one of its side, who is stood on it. */
function* stageAttacker(table: Table, attacker: Unit): Procedure {
  stage(table, attacker, { x: 0, y: TARGET_AT.y });
  attacker.actions = 1;
  const crew = waiting(table).filter(
    (unit) => unit.seat === attacker.seat && profileOf(table, unit).mind === "full",
  );
  if (profileOf(table, attacker).mind === "full" || crew.length === 0) return;
  const operator = yield* chooseOpponent.ask(SCRIBE, crew, {
    unit: attacker,
    text: `Who is in charge of ${nameOf(table, attacker)}?`,
  });
  stage(table, operator, { x: attacker.x, y: attacker.y });
  Object.assign(operator, { on: attacker.index, actions: 1 });
}

/** There are no rounds to run out, and under players' own rules it may be that nobody can be hurt. */
const ATTACKS_FOR_EACH_UNIT = 200;

export function* resolveOneAttack(table: Table): Procedure {
  const { state } = table;
  const attacker = yield* chooseFighter.ask(SCRIBE, waiting(table), null);
  const enemies = waiting(table).filter(({ seat }) => seat !== attacker.seat);
  const target = yield* chooseOpponent.ask(SCRIBE, enemies, {
    unit: attacker,
    text: `Whom does ${nameOf(table, attacker)} attack?`,
  });
  state.active = attacker.seat;
  state.turn++;
  stage(table, target, TARGET_AT);
  yield* stageAttacker(table, attacker);
  const arm = yield* askForArm(table, attacker);
  const staging: Staging = { attacker, target, arm, style: { fixed: true } };
  const inches =
    arm.limit < 1 ? 0 : yield* askDistance("How far apart are they?", Math.min(FARTHEST, arm.limit));
  const post = along(target, { x: -1, y: 0 }, target.radius + attacker.radius + inches);
  for (const unit of state.units)
    if (unit === attacker || unit.on === attacker.index) Object.assign(unit, post);
  if (arm.manner !== "close") yield* askForCover(staging);
  yield* askForSituation(table, staging);
  const { style } = staging;
  if (style.response) yield* volley(table, [staging.arm], target, style);
  else if (style.momentum) yield* clash(table, staging.arm, target, style);
  else yield* attack(table, [staging.arm], target, style);
  for (const unit of state.units) {
    if (unit.status === "on-table") unit.status = "reserve";
    const radius = profileOf(table, unit).size / 2;
    Object.assign(unit, { on: null, radius, foes: [], grabs: null, disrupted: false, fightingSince: null });
  }
  state.loot = [];
  yield* settle(table);
  if (state.turn >= ATTACKS_FOR_EACH_UNIT * state.units.length) state.phase = "scoring";
}

export const noBoard = tableRule({
  id: "no-board",
  name: "Playing with real bricks",
  summary:
    "Not a rule of the printed game. A scenario with no table resolves one attack at a time: say who attacks whom, with what, from how far and through how much cover, and the attack is made by the same rules as on a board. Wounds, kills and spent weapons are kept; positions, turns, bails, reloading and who is Disrupted are left to the players.",
  rulings: [`A battle that has had ${ATTACKS_FOR_EACH_UNIT} attacks for each unit ends on the standings.`],
});
