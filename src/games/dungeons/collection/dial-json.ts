/** The JSON file of Mage Knight dials whose keys have dots in them. */

import { quoted, recordsOf, refused, textOf, wholeOf } from "../../../engine/content/loose.ts";
import type { Reader, Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import { type Fields, isFields } from "../../../engine/plain-data.ts";
import { figureFrom, type PrintedClick, SKULL } from "./printed.ts";

const NO_ABILITY = 85;

/** By id, from the one after `NO_ABILITY`. */
const ABILITY_NAMES =
  `aquatic battle-armour battle-fury berserk bound charge command ${SKULL} defend demoralized
  dodge flame-lightning flight forced-march healing invulnerability limited-invisibility magic-blast magic-confusion
  magic-enhancement magic-freeze magic-healing magic-immunity magic-levitation magic-retaliation necromancy nimble
  pierce pole-arm quickness ram regeneration shockwave sneak-attack starting-position stealth sweep toughness
  vampirism venom weapon-master frenzy summon cursed terrify`.split(/\s+/);

const SLOTS = ["Speed", "Attack", "Defense", "Damage"];

function modelsIn(data: unknown): unknown[] {
  const models = [isFields(data) && "Models" in data ? data.Models : data].flat();
  const isModel = (model: unknown): boolean =>
    isFields(model) && Object.keys(model).some((key) => key.startsWith("Model."));
  return models.some(isModel) ? models : [];
}

export const dialJson: Reader = {
  name: "Mage Knight dial JSON",
  recognises: ({ data }) => modelsIn(data).length > 0,
  *read({ data }) {
    for (const [at, model] of modelsIn(data).entries()) {
      const place = `Model ${at + 1}`;
      if (!isFields(model)) {
        yield { kind: "figures", name: place, read: refused(`It is ${quoted(model)}, not a model.`) };
        continue;
      }
      const said = (key: string): string => textOf(model[`Model.${key}`]);
      const name = said("CorrectName") || said("ShortName") || said("Name").replace(/ - [^-]*$/, "");
      const id = said("ModelId") ? slug(`${name} ${said("ModelId")}`) : undefined;
      yield { kind: "figures", id, name: name || place, read: (warn) => figureOf(model, name, said, warn) };
    }
  },
};

function figureOf(model: Fields, name: string, said: (key: string) => string, warn: Warn): Fields {
  const [dial, ...others] = recordsOf("Dials", isFields(model.Dials) ? [model.Dials] : model.Dials);
  if (!dial) throw new InputError("It has no dial.");
  if (others.length > 0) warn(`It has ${others.length + 1} dials, and only the first is played.`);
  if (said("Range") === "") warn("The file does not give its range, which is taken to be 0.");
  return figureFrom(
    {
      name,
      origin: [said("ExpansionName"), said("FigureNumber"), said("Rank").toLowerCase()],
      factions: said("Factions") ? [said("Factions")] : [],
      cost: wholeOf("cost", model["Model.UnitCost"]),
      costLevel: "first",
      range: wholeOf("range", model["Model.Range"], 0),
      arrows: 1,
      mounted: slug(said("BaseType")) === "cavalry",
      clicks: recordsOf("Clicks", dial.Clicks).map(clickOf),
    },
    warn,
  );
}

function clickOf(click: Fields, at: number): PrintedClick {
  const field = (key: string): unknown => click[`Model.Dial.Clicks.Click.${key}`];
  const number = wholeOf("click number", field("ClickNumber"), at);
  const skulls = SLOTS.filter((slot) => slug(textOf(field(slot))) === SKULL);

  if (skulls.length > 2) return { number, values: null, abilities: [] };
  const values = SLOTS.map((slot) => wholeOf(`${slot.toLowerCase()} on click ${number}`, field(slot)));
  const abilities = SLOTS.map((slot) => {
    const id = wholeOf("ability id", field(`${slot}AbilityId`), NO_ABILITY);
    return id === NO_ABILITY ? "" : (ABILITY_NAMES[id - NO_ABILITY - 1] ?? `Ability ${id}`);
  });
  return { number, values: values.some((value) => value > 0) ? values : null, abilities };
}
