import type { ReactNode } from "react";
import type { RuleChoices } from "../../../../engine/rule-choices.ts";
import { ABILITIES } from "../../../../games/brikwars/terms/ability-list.ts";
import { diceText, parseDice } from "../../../../games/brikwars/terms/dice-sum.ts";
import {
  BODY_ARMOR,
  GEAR_IDS,
  MAGIC_EFFECTS,
  SIZED_WEAPONS,
  UPGRADE_COSTS,
  UPGRADES,
} from "../../../../games/brikwars/warbands/catalogue.ts";
import { abilityCost, effectsIn, isOn, magicCost } from "../../../../games/brikwars/warbands/experience.ts";
import { gearCost } from "../../../../games/brikwars/warbands/price.ts";
import { gearName, itemOf, profileOptions } from "../../../../games/brikwars/warbands/profile.ts";
import { isCommon, isWeapon } from "../../../../games/brikwars/warbands/rules/weapons.ts";
import {
  type Gear,
  type Magic,
  NO_MAGIC,
  NO_UPGRADES,
  plainPiece,
} from "../../../../games/brikwars/warbands/warband-file.ts";
import { damageText, EFFECT_TEXTS, rangeText } from "../../../../games/brikwars/warbands/wording.ts";
import { NumberField, TextField, Toggle } from "../../../ui/fields.tsx";
import { Adder, abilitiesOnOffer, NameField, RemoveButton, StepperField, toggled } from "./controls.tsx";

export function figuresText(piece: Gear, rules: RuleChoices): string {
  if (piece.item === BODY_ARMOR.id) return '+2 Armor, −1" Move';
  const item = itemOf(piece, profileOptions(rules));
  return item.kind === "tool" ? "Not a weapon" : `Use ${item.use} · ${rangeText(item)} · ${damageText(item)}`;
}

export function gearOnOffer(rules: RuleChoices): Array<{ id: string; name: string }> {
  return GEAR_IDS.map(plainPiece)
    .filter((piece) => isOn(rules, "common-weapons") || !isCommon(piece))
    .map((piece) => {
      const price = `${gearCost(piece, rules)} CP${piece.item in SIZED_WEAPONS ? " a Size" : ""}`;
      return { id: piece.item, name: `${gearName(piece)} · ${price}` };
    });
}

interface GearEditorProps {
  piece: Gear;
  rules: RuleChoices;
  onChange(piece: Gear): void;
}

const TAGS = {
  pointed: "Pointed, for charges",
  pistol: "A pistol",
  channeling: "A channeling item",
} as const;

/** Everything about one piece of gear that CP can change. */
export function GearEditor({ piece, rules, onChange }: GearEditorProps): ReactNode {
  if (piece.item === BODY_ARMOR.id) return null;
  const set = (changes: Partial<Gear>): void => onChange({ ...piece, ...changes });
  const item = itemOf({ ...piece, magic: undefined }, profileOptions(rules));
  const { upgrades = NO_UPGRADES, custom } = piece;
  const isOpen =
    (isOn(rules, "weapon-upgrades") && isWeapon(piece)) ||
    piece.upgrades !== undefined ||
    custom !== undefined;
  const fits = {
    pointed: item.kind === "melee",
    pistol: item.kind === "gun",
    channeling: true,
    damage: item.kind !== "launcher",
    use: true,
    range: item.range > 0 || item.thrown !== null,
    shots: item.range > 0,
  };
  const typed = {
    cost: gearCost({ ...piece, count: 1 }, rules),
    use: item.use,
    shots: item.shots,
    range: item.range,
    damage: diceText(item.damage),
  };
  return (
    <div className="fields">
      <NameField label="Its own name" value={piece.name} onChange={(name) => set({ name })} />
      <StepperField name="Number" min={1} value={piece.count} onChange={(count) => set({ count })} />
      {piece.item in SIZED_WEAPONS && (
        <StepperField name="Weapon Size" min={1} value={piece.size} onChange={(size) => set({ size })} />
      )}
      {isOpen &&
        !custom &&
        !isCommon(piece) &&
        UPGRADES.filter((step) => fits[step] || upgrades[step] > 0).map((step) => (
          <StepperField
            key={step}
            name={EFFECT_TEXTS[step](1)}
            hint={`${UPGRADE_COSTS[step]} CP`}
            value={upgrades[step]}
            onChange={(steps) => set({ upgrades: { ...upgrades, [step]: steps } })}
          />
        ))}
      {(Object.keys(TAGS) as Gear["tags"])
        .filter((tag) => fits[tag])
        .map((tag) => (
          <Toggle
            key={tag}
            label={TAGS[tag]}
            value={piece.tags.includes(tag)}
            onChange={(isIn) => set({ tags: toggled(piece.tags, tag, isIn) })}
          />
        ))}
      {piece.item === "short-ranged" && (
        <Toggle
          label="Takes both hands"
          value={piece.hands === 2}
          onChange={(both) => set({ hands: both ? 2 : undefined })}
        />
      )}
      {isOpen && (
        <Toggle
          label="Type its figures freely"
          value={!!custom}
          onChange={(isFree) => set({ custom: isFree ? typed : undefined })}
        />
      )}
      {custom && <FreeFigures figures={{ ...typed, ...custom }} onChange={(next) => set({ custom: next })} />}
    </div>
  );
}

type Figures = Required<NonNullable<Gear["custom"]>>;

function FreeFigures({
  figures,
  onChange,
}: {
  figures: Figures;
  onChange(figures: Figures): void;
}): ReactNode {
  const number = (
    label: string,
    field: Exclude<keyof Figures, "damage">,
    min: number,
    max: number,
  ): ReactNode => (
    <NumberField
      {...{ label, min, max }}
      value={figures[field]}
      onChange={(next) => onChange({ ...figures, [field]: next })}
    />
  );
  return (
    <>
      {number("Use", "use", 0, 50)}
      {number("Shots", "shots", 1, 20)}
      {number("Range", "range", 0, 200)}
      <TextField
        label="Damage"
        value={figures.damage}
        onChange={(text) => {
          const damage = parseDice(text);
          if (damage) onChange({ ...figures, damage: diceText(damage) });
        }}
      />
      {number("Price in CP", "cost", 0, 1000)}
    </>
  );
}

interface MagicProps {
  magic: Magic | undefined;
  rules: RuleChoices;
  onChange(magic: Magic | undefined): void;
}

const FLIGHT_STEP = 2;

export function MagicEditor({ magic = NO_MAGIC, rules, onChange }: MagicProps): ReactNode {
  const set = (changes: Partial<Magic>): void => {
    const next = { ...magic, ...changes };
    onChange(effectsIn(next) > 0 ? next : undefined);
  };
  const stepOf = (effect: string): number => (effect === "flight" ? FLIGHT_STEP : 1);
  const priceOf = (effect: string): string =>
    `${magicCost({ ...NO_MAGIC, [effect]: stepOf(effect) }, rules)} XcP`;
  const unused = MAGIC_EFFECTS.filter((effect) => magic[effect] === 0);
  return (
    <div className="stack tight">
      {MAGIC_EFFECTS.filter((effect) => magic[effect] > 0).map((effect) => (
        <StepperField
          key={effect}
          name={`Imbued: ${EFFECT_TEXTS[effect](magic[effect])}`}
          hint={`${magicCost({ ...NO_MAGIC, [effect]: magic[effect] }, rules)} XcP`}
          step={stepOf(effect)}
          value={magic[effect]}
          onChange={(steps) => set({ [effect]: steps })}
        />
      ))}
      {magic.abilities.map((id) => (
        <div key={id} className="field">
          <span>
            Imbued: {ABILITIES[id].name} <small className="muted">{abilityCost(id, rules)} XcP</small>
          </span>
          <RemoveButton
            name={ABILITIES[id].name}
            onRemove={() => set({ abilities: toggled(magic.abilities, id, false) })}
          />
        </div>
      ))}
      <div className="row">
        <Adder
          label="Imbue with an effect"
          options={unused.map((id) => ({ id, name: `${EFFECT_TEXTS[id](stepOf(id))} · ${priceOf(id)}` }))}
          onAdd={(effect) => set({ [effect]: stepOf(effect) })}
        />
        <Adder
          label="Imbue with an ability"
          options={abilitiesOnOffer(rules, magic.abilities, (id) => `${abilityCost(id, rules)} XcP`)}
          onAdd={(id) => set({ abilities: [...magic.abilities, id] })}
        />
      </div>
    </div>
  );
}
