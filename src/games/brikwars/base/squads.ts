import { isWithin } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Order } from "../model/combat.ts";
import { leadsSquads } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, hasBase, hasMark, isStanding, nameOf } from "../model/units.ts";
import { SMALLEST_SQUAD } from "../warbands/catalogue.ts";
import { unitQuestion } from "./picking.ts";
import { note } from "./placing.ts";
import { actorFor, spendAction } from "./readiness.ts";
import { OTHER_EDITIONS, unitRule } from "./sections.ts";

const rule = "squads";
export const COHESION = 2;
const FORMED = "formed-up";

/** Everyone joined to `first` by a chain of short gaps. */
function linkedTo(
  first: readonly Unit[],
  among: (unit: Unit) => readonly Unit[],
  enough = Number.POSITIVE_INFINITY,
): Unit[] {
  const linked = [...first];
  for (const unit of linked) {
    if (linked.length >= enough) break;
    for (const other of among(unit))
      if (isWithin(unit, other, COHESION) && !linked.includes(other)) linked.push(other);
  }
  return linked;
}

/** Keeps the largest part of each squad that hangs together, if it is still large enough. */
export function dropStragglers(table: Table): void {
  const squads: Unit[][] = [];
  for (const unit of table.state.units) {
    if (unit.squad === null) continue;
    const squad = squads.findLast(([first]) => first?.squad === unit.squad);
    if (squad) squad.push(unit);
    else squads.push([unit]);
  }
  for (const members of squads) {
    const isInLine = members.every(
      (unit, at) => at === 0 || isWithin(unit, members[at - 1] as Unit, COHESION),
    );
    if (isInLine && members.length >= SMALLEST_SQUAD) continue;
    const name = members[0]?.squad;
    let core: Unit[] = [];
    for (const member of members) {
      if (core.includes(member) || 2 * core.length >= members.length) continue;
      const part = linkedTo([member], () => members);
      if (part.length > core.length) core = part;
    }
    for (const unit of members) {
      if (core.length >= SMALLEST_SQUAD && core.includes(unit)) continue;
      unit.squad = null;
      if (core.length >= SMALLEST_SQUAD) note(table, rule, unit, "drops out", `of ${name}`);
    }
  }
}

/** A name that no squad has. */
export function squadName({ state }: Pick<Table, "state">, wanted: string): string {
  let name = wanted;
  for (let copy = 2; state.units.some(({ squad }) => squad === name); copy++) name = `${wanted} ${copy}`;
  return name;
}

export const chooseRecruit = unitQuestion<readonly Unit[], "done">({
  id: "form-squad",
  words: { done: "Form up" },
  text: () => "Pick who joins the squad",
  detail: (_table, members) => `${counted(members.length, "member")} so far`,
  subject: (members) => members[0]?.id,
  narrows: (option) => option !== "done",
});

function formOrder(table: Table, core: readonly Unit[], head: Unit): Order[] {
  const isLed = core.some((unit) => isStanding(unit) && leadsSquads.first(table, { unit }));
  const isWilling = (unit: Unit): boolean =>
    !hasMark(unit, FORMED) && (isLed ? isStanding(unit) : actorFor(table, unit) !== undefined);
  if (!core.every(isWilling)) return [];
  const recruitsNear = (member: Unit): Unit[] =>
    table.state.units.filter(
      (unit) =>
        unit.seat === head.seat &&
        unit.squad === null &&
        isWithin(unit, member, COHESION) &&
        hasBase(unit) &&
        isWilling(unit),
    );
  const least = Math.max(SMALLEST_SQUAD, core.length + 1);
  if (linkedTo(core, recruitsNear, least).length < least) return [];
  function* run(): Procedure {
    const members = [...core];
    for (;;) {
      const recruits = [...new Set(members.flatMap(recruitsNear))].filter((unit) => !members.includes(unit));
      const recruit = yield* chooseRecruit.ask(
        head.seat,
        members.length < least ? recruits : [...recruits, "done"],
        members,
      );
      if (recruit === "done") break;
      members.push(recruit);
    }
    const name = head.squad ?? squadName(table, `${nameOf(table, head)}'s squad`);
    for (const unit of members) {
      if (!isLed) spendAction(table, actorFor(table, unit) ?? unit);
      addMark(unit, FORMED);
      unit.squad = name;
    }
    note(table, rule, head, "forms a squad", `of ${members.length}`);
  }
  return [
    {
      key: "form-squad",
      label: head.squad ? "Add to squad" : "Form a squad",
      rule,
      kind: "other",
      narrows: true,
      run,
    },
  ];
}

export function squadOrders(table: Table, group: readonly Unit[]): Order[] {
  const core = group.filter(hasBase);
  const [head] = core;
  if (!head) return [];
  const orders = formOrder(table, core, head);
  if (head.squad === null) return orders;
  function run(): void {
    for (const unit of core) unit.squad = null;
    if (head) note(table, rule, head, "breaks up the squad");
  }
  return [...orders, { key: "disband", label: "Break up squad", rule, kind: "other", run }];
}

export const squads = unitRule({
  id: rule,
  name: "Squads",
  summary:
    "Three or more units, each within 2\" of another, move and act as one. They use the slowest Move and roll once to sprint, and stragglers drop out. Squads may deploy ready formed; forming one later takes its members' Actions unless a unit with Leadership leads it. Hits on a squad go one by one to its nearest member that the attacker can see, unless the attacker combines them all on one member.",
  rulings: [
    "You move the squad's middle member. The others keep formation, or close up where they cannot.",
    "A member that cannot move is left behind, and one that cannot join in an attack keeps its Action.",
    "A squad can be broken up in its own turn for nothing.",
  ],
  unconfirmed: `Forming up: ${OTHER_EDITIONS} The size of a squad, its spacing and how hits are shared out are our own decisions.`,
});
