import { isWithin, nearestFirst } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { type Arm, isBlast, isRanged, isUnit, type Mark, type Style } from "../model/combat.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { skillBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { groupHeads, groupName, groupOf, isOnTable, nameOf } from "../model/units.ts";
import { armsOf, LONG_SHOT, shootingArm, strikingArm, whyNotAt } from "./arms.ts";
import { bail, canBail } from "./bail.ts";
import { chanceToHit, forecast } from "./forecast.ts";
import { blowOf } from "./modifiers.ts";
import { rollSkill, scoreOf } from "./rolls.ts";
import { attackRule, RECALLED } from "./sections.ts";
import { payFor, volley } from "./volleys.ts";

export const RESPONSE: Style = { response: true };
/** Below this chance of a hit, a Response is not worth interrupting a player for. */
const WORTH_ASKING = 0.3;

/** An attack that could be made as a Response. */
export interface Reply {
  key: string;
  label: string;
  arms: Arm[];
  target: Unit;
}

export interface Provocation {
  /** "Ann moves". */
  text: string;
  subject: Unit;
  replies: readonly Reply[];
  /** It is an attack on the subject. */
  isAttack?: boolean;
  /** An Action by a unit that has moved, and so has been offered to these players already. */
  isRepeat?: boolean;
}

function isPromising(table: Table, { arms: [arm], target }: Reply): boolean {
  const item = arm?.items[0];
  return !!arm && !!item && chanceToHit(table, blowOf(table, arm, item, target, RESPONSE)) >= WORTH_ASKING;
}

function isClose(option: Reply | string): boolean {
  return typeof option !== "string" && option.arms.every(({ manner }) => manner === "close");
}

export const chooseResponse = question<Table, Reply | "bail" | "pass", Provocation>({
  id: "response",
  key: (option) => (typeof option === "string" ? option : option.key),
  text: (_table, { text }) => `Respond as ${text}?`,
  detail: () => "A Response uses an Action left over from your turn",
  subject: ({ subject }) => subject.id,
  show(table, option) {
    if (option === "pass") return { label: "Let it go" };
    if (option === "bail") return { label: "Bail", rule: "bail" };
    const shares = option.arms.map((arm) => ({ arm, mark: option.target }));
    return { label: option.label, kind: "reply", rule: "responses", data: forecast(table, shares, RESPONSE) };
  },
  interruption: {
    id: "response",
    // Striking at an enemy in reach has nothing against it, so it is done unasked.
    unasked: (options) => options.find(isClose) ?? "pass",
    couldHelp: (table, { replies, isRepeat }) =>
      !isRepeat && replies.some((reply) => !isClose(reply) && isPromising(table, reply)),
  },
});

/** Asks the subject of an attack how it answers, if it has any way to. */
export function* askForReply(about: Provocation, mayBail: boolean): Procedure<Reply | "bail" | "pass"> {
  const options = [...about.replies, ...(mayBail ? (["bail"] as const) : [])];
  return options.length > 0
    ? yield* chooseResponse.ask(about.subject.seat, [...options, "pass"], about)
    : "pass";
}

const drew = eventKind<{ unit: string; foe: string; rolls: [ShownRoll, ShownRoll]; first: string | null }>(
  "draw",
  ({ unit, foe, rolls, first }, tell) =>
    say`${tell.name(unit)} ${rollText(rolls[0])} and ${tell.name(foe)} ${rollText(rolls[1])} ${tell.rule("responses", "race to attack")}: ${first ? `${tell.name(first)} is quicker` : "both at once"}.`,
);

/** A group's fire at the nearest of some enemies that any of it has within Range. */
function returnFire(
  table: Table,
  group: readonly Unit[],
  enemies: readonly Unit[],
  key: string,
): Reply | undefined {
  const [head] = group;
  const ready = armsOf(group, (from) => shootingArm(table, from));
  if (!head || ready.length === 0) return undefined;
  for (const target of nearestFirst(head, enemies)) {
    const arms = ready.filter(
      (arm) => isWithin(arm.from, target, arm.limit - LONG_SHOT) && !whyNotAt(table, arm, target),
    );
    const [first, second] = arms;
    if (!first) continue;
    const firer = second ? groupName(table, head) : nameOf(table, first.from);
    return { key, label: `${firer}: fire at ${nameOf(table, target)}`, arms, target };
  }
  return undefined;
}

export function strikeBack(table: Table, from: Unit, target: Unit, key = "strike"): Reply | undefined {
  const arm = strikingArm(table, from);
  if (!arm || whyNotAt(table, arm, target)) return undefined;
  return { key, label: `Strike ${nameOf(table, target)}`, arms: [arm], target };
}

/** Riders before their mounts, since that is whom an enemy would rather hit. */
export function exposed(units: readonly Unit[]): Unit[] {
  const seen = units.filter((unit) => isOnTable(unit) && !unit.hidden);
  return seen.length < 2 ? seen : seen.sort((a, b) => Number(a.on === null) - Number(b.on === null));
}

function repliesOf(table: Table, seat: Seat, enemies: readonly Unit[], except: Unit | undefined): Reply[] {
  const replies: Reply[] = [];
  for (const head of groupHeads(table, seat)) {
    const group = groupOf(table, head);
    if (group.every(({ actions }) => actions === 0) || (except && group.includes(except))) continue;
    const reply = returnFire(table, group, enemies, head.id);
    if (reply) replies.push(reply);
  }
  return replies;
}

/** Lets every other player open fire on units that have just moved or acted. */
export function* offerFire(table: Table, units: readonly Unit[], deed: string, except?: Unit): Procedure {
  const [subject] = units;
  if (!subject) return;
  const text = `${groupName(table, subject)} ${deed}`;
  const isRepeat = deed === "acts" && subject.travelled > 0;
  for (const seat of table.state.order) {
    while (seat !== subject.seat) {
      const replies = repliesOf(table, seat, exposed(units), except);
      if (replies.length === 0) break;
      const reply = yield* chooseResponse.ask(seat, [...replies, "pass"], {
        text,
        subject,
        replies,
        isRepeat,
      });
      if (typeof reply === "string") break;
      payFor(table, reply.arms);
      yield* volley(table, reply.arms, reply.target, RESPONSE);
    }
  }
}

/** Two attacks on each other. A `lead` above 0 lets the first go first; at 0 they are simultaneous. */
export function* exchange(
  table: Table,
  lead: number,
  ...attacks: Array<{ arms: readonly Arm[]; target: Mark; style: Style }>
): Procedure {
  for (const { arms, target, style } of lead < 0 ? attacks.reverse() : attacks) {
    yield* volley(table, arms, target, lead === 0 ? { ...style, simultaneous: true } : style);
  }
}

export function* attack(table: Table, arms: readonly Arm[], target: Mark, style: Style = {}): Procedure {
  payFor(table, arms);
  yield* contest(table, arms, target, style);
}

/** Lets the target of an attack that has been paid for respond, and rolls it all out. */
export function* contest(table: Table, arms: readonly Arm[], target: Mark, style: Style): Procedure {
  const [first] = arms;
  if (!first || !isUnit(target)) return yield* volley(table, arms, target, style);
  const attackers = arms.map(({ from }) => from);
  const close = attackers.flatMap((foe) => strikeBack(table, target, foe) ?? []).slice(0, 1);
  const fire = returnFire(table, groupOf(table, target), attackers, "fire");
  const replies = fire ? [...close, fire] : close;
  const text = `${groupName(table, first.from)} attacks ${nameOf(table, target)}`;
  // Everyone whom a blast would catch is asked about diving later, all at once.
  const mayBail = !first.items.some(isBlast) && canBail(table, target, first.from);
  const reply = yield* askForReply({ text, subject: target, replies, isAttack: true }, mayBail);
  if (reply === "pass") return yield* volley(table, arms, target, style);
  if (reply === "bail") {
    yield* bail(table, target, first.from);
    return yield* volley(table, arms, target, first.manner === "close" ? { ...style, fixed: true } : style);
  }
  payFor(table, reply.arms);
  const responder = reply.arms[0]?.unit ?? target;
  const recap = table.recap?.();
  const ours = yield* rollSkill(table, first.unit, "responses");
  const theirs = yield* rollSkill(table, responder, "responses");
  const lead = Math.sign(scoreOf(ours) - scoreOf(theirs));
  recap?.(lead);
  drew.emit(table, "responses", target.seat, {
    unit: first.unit.id,
    foe: responder.id,
    rolls: [shown(ours), shown(theirs)],
    first: lead === 0 ? null : (lead > 0 ? first.unit : responder).id,
  });
  yield* exchange(
    table,
    lead,
    { arms, target, style },
    { arms: reply.arms, target: reply.target, style: RESPONSE },
  );
}

export const responses = attackRule({
  id: "responses",
  name: "Responses",
  summary:
    "An Action that a unit did not use in its own turn can be used in an enemy's, to attack a unit that it sees move or act. A ranged Response has -2 Skill. A unit that responds to an attack on itself rolls Skill against its attacker: the higher goes first, and a tie is simultaneous. An enemy that moves into a unit's reach can be struck as a Response; if it counters it stops there, and otherwise it goes on. Nobody can respond to a Response.",
  rulings: [
    "Every unit starts the battle with its Action, so those who play later can respond in the first round.",
    "Ranged Responses are made with guns, within Range, when the enemy has finished a move or an Action.",
    "The roll to go first is apart from the roll to hit, and one unit makes it for its squad.",
  ],
  unconfirmed: `The need for sight, the -2 and the roll to go first: ${RECALLED} That close combat has no penalty, and that Responses do not chain, are our own decisions.`,
  hooks: () => [
    skillBonus.add("always", (_table, { blow }) => (blow?.style.response && isRanged(blow) ? -2 : undefined)),
  ],
});
