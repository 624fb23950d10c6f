import { isOpenGround } from "../../../boards/square/grid.ts";
import { NOWHERE } from "../../../boards/square/squares.ts";
import { InputError } from "../../../engine/errors.ts";
import { requireName, slug } from "../../../engine/names.ts";
import { editLogger } from "../../../engine/refereeing.ts";
import { counted, signed } from "../../../engine/sentence.ts";
import type { Teller } from "../../../engine/teller.ts";
import { describeCommonEdit, editGround, squareOnMap } from "../../clix/map-edits.ts";
import type { Edit } from "../files/edit-file.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, figureById, figuresOnMap, isOnMap, nameOf } from "../model/figures.ts";
import { canStandAt, fitsGround, gridOf, objectAt, objectsOnMap } from "../model/map.ts";
import { addObject, type Figure, type Table } from "../model/state.ts";
import { removeFromMap } from "./damage.ts";
import { effectModifiers, endLapsedEffects } from "./effects.ts";
import { relocate } from "./placing.ts";
import { turnRule } from "./sections.ts";

type FigureEdit = Extract<Edit, { figure: string }>;

function describe(edit: Edit, tell: Teller): string {
  switch (edit.type) {
    case "remove":
      return edit.to === "ko"
        ? `knocks ${tell.name(edit.figure)} out`
        : `sidelines ${tell.name(edit.figure)}`;
    case "keyword":
      return `${edit.has ? "gives" : "strips"} ${tell.name(edit.figure)} ${edit.has ? "" : "of "}the keyword ${edit.keyword}`;
    case "modify":
      return `gives ${tell.name(edit.figure)} ${signed(edit.by)} ${edit.value} for a round`;
    case "object":
      return edit.weight ? `puts a ${edit.weight} object on ${edit.at}` : `removes the object on ${edit.at}`;
    default:
      return describeCommonEdit(edit, tell);
  }
}

const logEdit = editLogger(eventKind, describe);

function editFigure(table: Table, figure: Figure, edit: FigureEdit): void {
  const name = nameOf(table, figure);
  const clicks = cardOf(table, figure).printed.dial.length;
  if (!isOnMap(figure) && (edit.type === "tokens" || edit.type === "modify"))
    throw new InputError(`${name} is not on the map.`);
  switch (edit.type) {
    case "place":
      if (!canStandAt(table, figure, squareOnMap(gridOf(table), edit.at)))
        throw new InputError(`${name} does not fit on ${edit.at}.`);
      figure.status = "on-map";
      relocate(table, figure, squareOnMap(gridOf(table), edit.at));
      break;
    case "remove":
      removeFromMap(table, figure, edit.to);
      break;
    case "click":
      if (edit.click > clicks) throw new InputError(`${name} has ${counted(clicks, "click")}.`);
      figure.click = edit.click;
      break;
    case "tokens":
      figure.tokens = edit.tokens;
      break;
    case "keyword":
      figure.keywords = figure.keywords.filter((keyword) => keyword !== slug(edit.keyword));
      if (edit.has) figure.keywords.push(slug(edit.keyword));
      break;
    case "modify":
      figure.effects.push({
        rule: "referee",
        source: null,
        until: table.state.active,
        change: { value: edit.value, by: edit.by },
      });
      break;
  }
  endLapsedEffects(table);
}

function editMap(table: Table, edit: Exclude<Edit, FigureEdit>): void {
  if (edit.type !== "object") {
    editGround(table, gridOf(table), edit);
  } else {
    const square = squareOnMap(gridOf(table), edit.at);
    const object = objectAt(table, square);
    if (object) object.at = NOWHERE;
    else if (!edit.weight) throw new InputError(`There is no object on ${edit.at}.`);
    if (edit.weight) addObject(table.state, edit.weight, square);
  }
  const stuck = figuresOnMap(table).find((figure) => !fitsGround(table, figure, figure.at));
  if (stuck) throw new InputError(`${nameOf(table, stuck)} is standing there.`);
  if (objectsOnMap(table).some(({ at }) => !isOpenGround(gridOf(table), at))) {
    throw new InputError("An object cannot lie in blocking terrain.");
  }
}

export function applyEdit(table: Table, typed: Edit): void {
  if (table.state.turn === 0) throw new InputError("The referee can make changes once set-up is over.");
  const ids = table.state.figures.map(({ id }) => id);
  const edit = "figure" in typed ? { ...typed, figure: requireName("figure", typed.figure, ids) } : typed;
  if ("figure" in edit) editFigure(table, figureById(table, edit.figure), edit);
  else editMap(table, edit);
  logEdit(table, edit);
}

export const referee = turnRule({
  id: "referee",
  name: "Referee mode",
  summary:
    "Not a rule of the printed game. Between actions, players may agree to move, turn or remove figures, change their tokens, keywords and values, and change terrain, walls and objects. It is for rulings, and for card text that is not enforced. Every change is logged.",
  hooks: () => effectModifiers("referee"),
});
