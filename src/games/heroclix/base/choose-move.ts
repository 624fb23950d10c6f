/** The questions of a move, and how they are shown. */
import { isOpenGround, squaresNear } from "../../../boards/square/grid.ts";
import { pathOf, type Route } from "../../../boards/square/paths.ts";
import { type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionDisplay } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import { always, showSquare } from "../../clix/picking.ts";
import { nameOf } from "../model/figures.ts";
import { gridOf } from "../model/map.ts";
import type { Figure, GameObject, Table } from "../model/state.ts";
import { breakAwayNeeds } from "./break-away.ts";
import { type MovePlan, targetsFrom } from "./move-plan.ts";
import { showObject } from "./objects.ts";
import { squareQuestion } from "./picking.ts";

/** Something decided before the destination. */
export type MoveExtra =
  | { kind: "carry"; figure: Figure }
  | { kind: "pick-up"; object: GameObject }
  | { kind: "put-down"; object: GameObject }
  | { kind: "via" }
  | { kind: "skip" };

export type MoveOption = Route | MoveExtra;

/** The `data` of a destination's option. */
export interface Destination {
  path: Square[];
  /** If an attack follows the move, the ids of those whom it could target from there. */
  targets?: string[];
  /** What it must first roll to break away, if it must. */
  needs?: number;
}

function keyOf(option: MoveOption): string {
  if (!("kind" in option)) return squareName(option.square);
  if (option.kind === "carry") return `carry:${option.figure.id}`;
  return option.kind === "pick-up" ? `pick-up:${option.object.id}` : option.kind;
}

function show(table: Table, option: MoveOption, plan: MovePlan): OptionDisplay {
  if (!("kind" in option)) {
    const targets = targetsFrom(table, plan, option.square)?.map(({ id }) => id);
    const data: Destination = {
      path: pathOf(option),
      ...(targets && { targets }),
      ...(plan.footing.mustBreakAway && { needs: breakAwayNeeds(table, plan.figure, plan.style) }),
    };
    return { ...showSquare(option.square, "destination"), data };
  }
  switch (option.kind) {
    case "carry":
      return { label: `Carry ${nameOf(table, option.figure)}`, kind: "carry", rule: "carrying" };
    case "pick-up":
      return { ...showObject(option.object, "Pick up", "pick-up"), rule: "objects" };
    case "put-down":
      return { label: "Put the object down", kind: "put-down", rule: "objects" };
    case "via":
      return { label: "Go by way of…", kind: "via", rule: "improved-movement" };
    case "skip":
      return { label: "Stay here", kind: "decline" };
  }
}

function detailOf(table: Table, { figure, style, footing, limit, passengers, errand }: MovePlan): string {
  return [
    `Up to ${counted(limit, "square")}`,
    passengers.length > 0 && `carrying ${listed(passengers.map((passenger) => nameOf(table, passenger)))}`,
    errand && (errand.deed === "pick-up" ? "picking up the object" : "putting down the object"),
    footing.mustBreakAway && `must roll ${breakAwayNeeds(table, figure, style)} or more to break away`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function whyNotThere(table: Table, { figure, footing, limit, reach }: MovePlan): Record<string, string> {
  const grid = gridOf(table);
  const reached = new Set(reach.shortest.map(({ square }) => square));
  const reasons: Record<string, string> = { "*": `It is more than ${counted(limit, "square")} away.` };
  for (const square of squaresNear(grid, figure.at, limit)) {
    const name = squareName(square);
    if (!isOpenGround(grid, square)) reasons[name] = "Nobody can stand in blocking terrain.";
    else if (!footing.isFree(square)) reasons[name] = "Somebody is already there.";
    else if (!reached.has(square)) reasons[name] = "Terrain or an enemy stops the move before it gets there.";
    else if (!footing.canEndAt(square)) reasons[name] = "Its base does not fit there.";
  }
  return reasons;
}

export const chooseMove = question<Table, MoveOption, MovePlan>({
  id: "move",
  key: keyOf,
  text: (table, { figure }) => `Choose where ${nameOf(table, figure)} moves`,
  detail: detailOf,
  show,
  subject: ({ figure }) => figure.id,
  whyNot: whyNotThere,
  narrows: (option) => "kind" in option && option.kind !== "skip",
});

export const chooseDrop = squareQuestion({
  id: "put-down",
  text: () => "Choose where the object is put down",
  narrows: always,
});
