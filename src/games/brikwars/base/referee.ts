import { fitsGround } from "../../../boards/open/field.ts";
import { pointAt } from "../../../boards/open/geometry.ts";
import { InputError, must } from "../../../engine/errors.ts";
import { requireName } from "../../../engine/names.ts";
import { editLogger } from "../../../engine/refereeing.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Teller } from "../../../engine/teller.ts";
import type { Edit } from "../files/edit-file.ts";
import { eventKind } from "../model/events.ts";
import type { Table, Unit } from "../model/state.ts";
import { groundOf, hasBase, nameOf, profileOf, supposing } from "../model/units.ts";
import { canStandAt } from "../model/walking.ts";
import { carriedBy, giveUp } from "./hands.ts";
import { takeOut } from "./harm.ts";
import { climbDown } from "./placing.ts";
import { receive } from "./quick-actions.ts";
import { tableRule } from "./sections.ts";
import { dropStragglers } from "./squads.ts";
import { isInTheFight, rout } from "./victory.ts";

type UnitEdit = Extract<Edit, { unit: string }>;

function describe(edit: Edit, tell: Teller): string {
  if (edit.type === "terrain") return `${edit.standing ? "puts back" : "takes away"} a piece of terrain`;
  if (edit.type === "rout") return `routs ${tell.side(edit.seat)}`;
  const name = tell.name(edit.unit);
  switch (edit.type) {
    case "place":
      return `places ${name} at ${edit.at.join(", ")}`;
    case "take-out":
      return `takes ${name} out of action${edit.by ? `, to the credit of ${tell.name(edit.by)}` : ""}`;
    case "wounds":
      return `leaves ${name} with ${counted(edit.wounds, "wound")}`;
    case "actions":
      return `leaves ${name} with ${counted(edit.actions, "Action")}`;
    case "disrupted":
      return edit.disrupted ? `knocks ${name} down` : `stands ${name} up`;
    case "hidden":
      return `${edit.hidden ? "conceals" : "reveals"} ${name}`;
    case "gold":
      return `leaves ${name} with ${counted(edit.gold, "chest")} of gold`;
    case "item":
      return edit.has ? `gives ${name} ${edit.item}` : `takes ${edit.item} from ${name}`;
  }
}

const logEdit = editLogger(eventKind, describe);

function unitNamed({ state }: Table, typed: string): Unit {
  const id = requireName(
    "unit",
    typed,
    state.units.map((unit) => unit.id),
  );
  return must(
    state.units.find((unit) => unit.id === id),
    "unit",
  );
}

function revive(table: Table, unit: Unit, status: Unit["status"]): void {
  if (table.state.armies[unit.seat]?.routed)
    throw new InputError(`${nameOf(table, unit)} is of an army that has routed.`);
  Object.assign(unit, { status, by: null, wounds: Math.min(unit.wounds, profileOf(table, unit).hp - 1) });
}

function editItem(table: Table, unit: Unit, edit: Extract<Edit, { type: "item" }>): void {
  const items = edit.has ? table.content.musterWith(table.state.options).armory : carriedBy(table, unit);
  const names = items.map(({ name }) => name);
  edit.item = requireName(edit.has ? "item" : `item on ${nameOf(table, unit)} called`, edit.item, names);
  const at = names.indexOf(edit.item);
  if (edit.has) receive(table, unit, at);
  else giveUp(table, unit, must(items[at], "item"));
}

function editUnit(table: Table, unit: Unit, edit: UnitEdit): void {
  const name = nameOf(table, unit);
  const { hp, size } = profileOf(table, unit);
  const hasBoard = table.state.phase !== "no-board";
  const isGone = unit.status === "out" || unit.status === "fled";
  const revives = hasBoard ? edit.type === "place" : edit.type === "wounds";
  if (isGone && !revives) throw new InputError(`${name} is no longer in the battle.`);
  switch (edit.type) {
    case "place": {
      const at = pointAt(...edit.at);
      if (!hasBoard) throw new InputError("This battle has no board.");
      const fits = canStandAt(table, supposing(unit, { radius: size / 2 }), at, [unit]);
      if (!fits) throw new InputError(`${name} does not fit at ${edit.at.join(", ")}.`);
      revive(table, unit, "on-table");
      climbDown(table, unit, at);
      return;
    }
    case "take-out":
      if (edit.by !== undefined) edit.by = unitNamed(table, edit.by).id;
      takeOut(table, unit, edit.by === undefined ? null : unitNamed(table, edit.by).index);
      return;
    case "wounds":
      if (edit.wounds >= hp)
        throw new InputError(`${name} is out of action at ${counted(hp, "wound")}: take it out instead.`);
      if (isGone) revive(table, unit, "reserve");
      unit.wounds = edit.wounds;
      return;
    case "item":
      editItem(table, unit, edit);
      return;
    default: {
      const { type: _type, unit: _unit, ...change } = edit;
      Object.assign(unit, change, edit.type === "actions" && { done: false });
    }
  }
}

function editTerrain(table: Table, { index, standing }: Extract<Edit, { type: "terrain" }>): void {
  const { state, content } = table;
  if (index >= content.table.terrain.length) {
    throw new InputError(
      `${content.table.name} has ${counted(content.table.terrain.length, "piece")} of terrain, counted from 0.`,
    );
  }
  state.removed = [...state.removed.filter((each) => each !== index), ...(standing ? [] : [index])];
  const stuck = state.units.find((unit) => hasBase(unit) && !fitsGround(groundOf(table), unit, unit.radius));
  if (stuck) throw new InputError(`${nameOf(table, stuck)} is standing there.`);
}

export function applyEdit(table: Table, typed: Edit): void {
  if (table.state.phase === "muster")
    throw new InputError("The referee can make changes once the armies have mustered.");
  const edit = { ...typed };
  if (edit.type === "terrain") {
    editTerrain(table, edit);
  } else if (edit.type === "rout") {
    if (!isInTheFight(table, edit.seat)) throw new InputError(`Seat ${edit.seat} has no army in the battle.`);
    rout(table, edit.seat, "referee");
  } else {
    const unit = unitNamed(table, edit.unit);
    edit.unit = unit.id;
    editUnit(table, unit, edit);
  }
  dropStragglers(table);
  logEdit(table, edit);
}

export const referee = tableRule({
  id: "referee",
  name: "Referee mode",
  summary:
    "Not a rule of the printed game. Between actions, players may agree to move, wound, heal or remove units, change their Actions, gear and gold, take terrain away, or rout an army. It is for rulings, and for feats and spells that players describe themselves. Every change is logged.",
});
