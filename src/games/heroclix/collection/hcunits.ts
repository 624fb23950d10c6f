/** The sets and teams of the HCUnits site. */

import {
  clipped,
  isBlank,
  listOf,
  quoted,
  recordsOf,
  refused,
  textOf,
  textsOf,
  wholeOf,
} from "../../../engine/content/loose.ts";
import type { Find, Reader, Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import { type Fields, isFields } from "../../../engine/plain-data.ts";
import { STATS } from "../../clix/dial.ts";
import { figureFrom, type PrintedClick, titled } from "./printed.ts";
import type { PrintedText } from "./texts.ts";

/** A list, a page of results, the rows of an XML file, or one unit. */
function unitsIn(data: unknown): unknown[] {
  if (!isFields(data)) return Array.isArray(data) ? data : [];
  const list = data.results ?? data.resultset;
  return Array.isArray(list) ? list : [data];
}

function isUnit(unit: unknown): boolean {
  return (
    isFields(unit) && ["unit_id", "unit_range", "combat_symbols", "point_values"].some((key) => key in unit)
  );
}

export const hcunitsSet: Reader = {
  name: "HCUnits set",
  recognises: ({ data }) => unitsIn(data).some(isUnit),
  *read({ data }, warn) {
    if (isFields(data) && !isBlank(data.next)) warn("This is one page of a longer list.");
    for (const [at, unit] of unitsIn(data).entries()) {
      const place = `Unit ${at + 1}`;
      if (!isFields(unit)) {
        yield { kind: "figures", name: place, read: refused(`It is ${quoted(unit)}, not a unit.`) };
        continue;
      }
      const id = textOf(unit.unit_id ?? unit.id);
      const name = textOf(unit.name) || id || place;
      yield { kind: "figures", id: slug(id) || undefined, name, read: (tell) => figureOf(unit, id, tell) };
    }
  },
};

function figureOf(unit: Fields, id: string, warn: Warn): Fields {
  const type = slug(textOf(unit.type));
  const dial = recordsOf("dial", unit.dial);
  if (type !== "" && type !== "character" && type !== "bystander") {
    throw new InputError(
      `Its type is ${clipped(titled(type))}, and only characters and bystanders are played.`,
    );
  }
  const symbols = STATS.map((stat) => textOf(unit[`${stat}_type`]));
  return figureFrom(
    {
      name: textOf(unit.name),
      set: id,
      costs: listOf(
        "point_values",
        typeof unit.point_values === "number" ? [unit.point_values] : unit.point_values,
      ).map((cost) => wholeOf("cost", cost)),
      range: numberOf("range", unit.unit_range, 0, warn),
      targets: numberOf("number of targets", unit.targets, 1, warn),
      base: baseOf(textOf(unit.dimensions)),
      passengers: isBlank(unit.passengers) ? undefined : numberOf("passengers", unit.passengers, 0, warn),
      keywords: textsOf("keywords", unit.keywords),
      teams: textsOf("team_abilities", unit.team_abilities).map(titled),
      marks: [
        ...symbols,
        ...textsOf("combat_symbols", unit.combat_symbols),
        ...textsOf("properties", unit.properties),
        type === "bystander" ? type : "",
        textOf(unit.bystander_type),
      ],
      movement: textsOf("improved_movement", unit.improved_movement),
      targeting: textsOf("improved_targeting", unit.improved_targeting),
      texts: recordsOf("special_powers", unit.special_powers).map(cardTextOf),
      clicks: dial.map(clickOf),
    },
    warn,
  );
}

function numberOf(what: string, written: unknown, usual: number, warn: Warn): number {
  if (!isBlank(written) && textOf(written) !== "?") return wholeOf(what, written);
  warn(`The file does not give its ${what}, which is taken to be ${usual}.`);
  return usual;
}

function baseOf(dimensions: string): number[] | undefined {
  const [, across, down] = /^(\d+) ?[x×] ?(\d+)$/i.exec(dimensions) ?? [];
  if (across) return across === "1" && down === "1" ? undefined : [Number(across), Number(down)];
  if (dimensions === "") return undefined;
  throw new InputError(`Its dimensions must be such as "1x1", not ${quoted(dimensions)}.`);
}

/** Its `powers` are left unread, since they include those that the text only mentions. */
function cardTextOf({ type, name, description, point_value: cost, ...others }: Fields): PrintedText {
  const details = Object.entries(others).flatMap(([field, value]) =>
    textOf(value) ? `${titled(field)}: ${textOf(value)}.` : [],
  );
  const isOptional = !isBlank(cost);
  return {
    type: isOptional ? "costed-trait" : slug(textOf(type)).replace("defence", "defense"),
    name: textOf(name),
    text: [isOptional ? `For ${textOf(cost)} more points:` : "", textOf(description), ...details]
      .join(" ")
      .trim(),
  };
}

function clickOf(click: Fields, at: number): PrintedClick {
  if (!STATS.some((stat) => `${stat}_value` in click))
    throw new InputError(`Its click ${at + 1} has no values.`);
  return {
    number: wholeOf("click_number", click.click_number, at + 1),
    isStart: Boolean(click.starting_line) && click.starting_line !== "false",
    slots: STATS.map((stat) => ({ value: click[`${stat}_value`], power: textOf(click[`${stat}_power`]) })),
  };
}

function teamsIn(data: unknown): Fields[] {
  const teams = unitsIn(data).filter(isFields);
  return teams.some((team) => "main_force" in team) ? teams : [];
}

export const hcunitsTeam: Reader = {
  name: "HCUnits team",
  recognises: ({ data }) => teamsIn(data).length > 0,
  read: ({ data }) =>
    teamsIn(data).map((team): Find => {
      const name = clipped(textOf(team.name)) || "Unnamed team";
      const id = slug(`${name} ${textOf(team.team_id).slice(0, 8)}`);
      return { kind: "forces", id, name, read: (warn) => forceOf(team, name, warn) };
    }),
};

function forceOf(team: Fields, name: string, warn: Warn): Fields {
  const label = (entry: Fields): string => textOf(entry.name) || textOf(entry.unit_id);
  const main = recordsOf("main_force", team.main_force);
  const leftOut = [
    ...["objects", "maps", "tarot_cards"].flatMap((field) => recordsOf(field, team[field]).map(label)),
    ...main.flatMap((entry) => textsOf("equipment_ids", entry.equipment_ids)),
    ...main.flatMap((entry) =>
      isBlank(entry.costed_trait_index) ? [] : `the costed trait of ${label(entry)}`,
    ),
  ];
  const remark = leftOut.length > 0 ? `Not enforced, and not in its cost: ${leftOut.join(", ")}.` : "";
  if (remark) warn(remark);
  const idOf = (entry: Fields): string => slug(textOf(entry.unit_id));
  return {
    name,
    summary: clipped(`${textOf(team.description)} ${remark}`.trim(), 2000),
    "build-total": wholeOf("point_limit", team.point_limit, 300),
    figures: main.map((entry) =>
      isBlank(entry.point_value)
        ? idOf(entry)
        : { figure: idOf(entry), points: wholeOf("point_value", entry.point_value) },
    ),
    sideline: recordsOf("sideline", team.sideline).map(idOf),
  };
}
