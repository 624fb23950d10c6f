import { type ReactNode, use } from "react";
import { must } from "../../../../engine/errors.ts";
import { CLASS_NAMES, STAT_NAMES, STATS } from "../../../../games/brikwars/warbands/catalogue.ts";
import {
  isCharacter,
  isMinifig,
  isOn,
  levelCost,
  stepCost,
  xcpLeft,
} from "../../../../games/brikwars/warbands/experience.ts";
import { MOST_MODELS, type UnitEntry } from "../../../../games/brikwars/warbands/warband-file.ts";
import { IconField } from "../../../forms/icon-field.tsx";
import { PictureField } from "../../../forms/picture-field.tsx";
import { OwnPowersField } from "../../../rules/own/definition-list.tsx";
import { NumberField, optionsFrom, Select, Toggle } from "../../../ui/fields.tsx";
import { GameContext } from "../../../ui/rule-link.tsx";
import { Abilities } from "./abilities.tsx";
import { NameField, Stepper, StepperField, toggled } from "./controls.tsx";
import type { EditorProps, PartProps } from "./editor-props.ts";
import { GearList } from "./gear-list.tsx";
import { profileUnder, statTexts } from "./stat-card.tsx";
import { TypedFigures } from "./typed-figures.tsx";

export function UnitEditor(props: EditorProps): ReactNode {
  const part = {
    ...props,
    set: (changes: Partial<UnitEntry>) => props.onChange({ ...props.entry, ...changes }),
  };
  return (
    <div className="stack unit-editor">
      <Basics {...part} />
      {props.entry.creation ? <Creation {...part} /> : <Statistics {...part} />}
      <Abilities {...part} />
      <GearList {...part} />
      <TypedFigures {...part} />
      <OwnPowersField
        game={must(use(GameContext), "game")}
        value={props.entry["own-powers"] as never}
        onChange={(powers) => part.set({ "own-powers": powers as never })}
      />
    </div>
  );
}

const BODIES = {
  minifig: "Minifig",
  officer: "Officer",
  hero: "Stock Hero",
  horse: "Horse",
  creation: "Creation",
};
const NO_STEPS = { skill: 0, move: 0, armor: 0, attacks: 0, hp: 0 };

export const FIRST_CREATION: NonNullable<UnitEntry["creation"]> = {
  size: 2,
  level: 1,
  move: 6,
  flies: false,
  mind: "none",
  "extra-minds": 0,
  monster: false,
  seats: 1,
  enclosed: false,
};

function Basics({ entry, rules, mounts, set }: PartProps): ReactNode {
  function setBody(body: keyof typeof BODIES): void {
    const notMinifig = {
      class: "special" as const,
      stats: NO_STEPS,
      levels: NO_STEPS,
      learned: [],
      rides: undefined,
    };
    if (body === "creation") set({ ...notMinifig, stock: "minifig", creation: FIRST_CREATION });
    else set({ ...(body === "horse" && notMinifig), stock: body, creation: undefined });
  }
  const tag = (name: UnitEntry["tags"][number], label: string): ReactNode => (
    <Toggle
      label={label}
      value={entry.tags.includes(name)}
      onChange={(isIn) => set({ tags: toggled(entry.tags, name, isIn) })}
    />
  );
  const { icon } = profileUnder(entry, rules);
  const rides = [...new Set([...mounts, entry.rides ?? []].flat())];
  return (
    <div className="fields">
      <NameField label="Name" value={entry.name} onChange={(name) => name && set({ name })} />
      <NumberField
        label="Models"
        min={1}
        max={MOST_MODELS}
        value={entry.count}
        onChange={(count) => set({ count })}
      />
      <Select
        label="Body"
        value={entry.creation ? "creation" : entry.stock}
        options={optionsFrom(BODIES)}
        onChange={setBody}
      />
      {isOn(rules, "unit-classes") && (
        <Select
          label="Class"
          value={entry.class}
          options={optionsFrom(CLASS_NAMES)}
          onChange={(next) => set({ class: next })}
        />
      )}
      <NameField label="Squad" value={entry.squad} onChange={(squad) => set({ squad })} />
      <IconField label="Icon" value={icon} onChange={(next) => set({ icon: next })} />
      <PictureField label="Photo" value={entry.photo} onChange={(photo) => set({ photo })} />
      {tag("attuned", "Magickally attuned")}
      {tag("corsair", "A corsair")}
      {isMinifig(entry) && rides.length > 0 && (
        <Select
          label="Rides"
          value={entry.rides ?? ""}
          options={[{ id: "", name: "Nothing" }, ...rides.map((name) => ({ id: name, name }))]}
          onChange={(name) => set({ rides: name || undefined })}
        />
      )}
    </div>
  );
}

function Statistics({ entry, rules, set }: PartProps): ReactNode {
  const { stats, levels } = entry;
  const texts = statTexts(profileUnder(entry, rules));
  const left = xcpLeft(entry, rules);
  const canLevel =
    (isCharacter(entry, rules) && isOn(rules, "levelling")) || STATS.some((stat) => levels[stat] > 0);
  return (
    <table className="stat-steps">
      <thead>
        <tr>
          <th scope="col">Statistics</th>
          <th scope="col">With CP</th>
          {canLevel && (
            <th scope="col">
              With XcP: {Math.abs(left)} {left < 0 ? "too many" : "left"}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {STATS.map((stat) => (
          <tr key={stat}>
            <th scope="row">
              {STAT_NAMES[stat]} <b>{texts[stat]}</b>
            </th>
            <td>
              <Stepper
                name={`${STAT_NAMES[stat]} with CP`}
                value={stats[stat]}
                onChange={(steps) => set({ stats: { ...stats, [stat]: steps } })}
              />
              <small className="muted">{stepCost(stat, rules)} each</small>
            </td>
            {canLevel && (
              <td>
                <Stepper
                  name={`${STAT_NAMES[stat]} with XcP`}
                  value={levels[stat]}
                  onChange={(steps) => set({ levels: { ...levels, [stat]: steps } })}
                />
                <small className="muted">next {levelCost(stat, levels[stat])}</small>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const MINDS = { none: "None", half: "Half", full: "Full" };

function Creation({ entry: { creation = FIRST_CREATION, stats }, set }: PartProps): ReactNode {
  const change = (changes: Partial<typeof creation>): void => set({ creation: { ...creation, ...changes } });
  return (
    <fieldset>
      <legend className="eyebrow">The creation</legend>
      <div className="fields">
        <StepperField name="Size" min={1} value={creation.size} onChange={(size) => change({ size })} />
        <StepperField
          name="Structure Level"
          max={5}
          value={creation.level}
          onChange={(level) => change({ level })}
        />
        <StepperField
          name="Move"
          max={200}
          step={2}
          value={creation.move}
          onChange={(move) => change({ move })}
        />
        <StepperField name="Seats" value={creation.seats} onChange={(seats) => change({ seats })} />
        <Select
          label="Mind"
          value={creation.mind}
          options={optionsFrom(MINDS)}
          onChange={(mind) => change({ mind })}
        />
        <StepperField
          name="Skill"
          value={stats.skill}
          onChange={(skill) => set({ stats: { ...stats, skill } })}
        />
        <StepperField
          name="Extra Minds"
          value={creation["extra-minds"]}
          onChange={(minds) => change({ "extra-minds": minds })}
        />
        <Toggle label="Flies" value={creation.flies} onChange={(flies) => change({ flies })} />
        <Toggle
          label="Encloses its crew"
          value={creation.enclosed}
          onChange={(enclosed) => change({ enclosed })}
        />
        <Toggle label="A monster" value={creation.monster} onChange={(monster) => change({ monster })} />
      </div>
    </fieldset>
  );
}
