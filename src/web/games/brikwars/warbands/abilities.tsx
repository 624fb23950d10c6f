import type { ReactNode } from "react";
import { FEATS, type Repertoire } from "../../../../games/brikwars/terms/profile.ts";
import {
  abilityCost,
  isCharacter,
  isOn,
  nextAbilityCost,
  ownAbilities,
} from "../../../../games/brikwars/warbands/experience.ts";
import { RuleLink } from "../../../ui/rule-link.tsx";
import { Adder, abilitiesOnOffer, NameField, RemoveButton, toggled } from "./controls.tsx";
import type { PartProps } from "./editor-props.ts";
import { profileUnder } from "./stat-card.tsx";

export function Abilities({ entry, rules, set }: PartProps): ReactNode {
  const owned = ownAbilities(entry);
  const profile = profileUnder(entry, rules);
  const lists = [
    ["abilities", "CP"],
    ["learned", entry.class === "leet" ? "learned" : "XcP"],
  ] as const;
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">Abilities</legend>
      <div className="row">
        {lists.map(([list, currency]) =>
          [...new Set(entry[list])].map((id) => (
            <span key={id} className="tag">
              <RuleLink rule={id} /> <small className="muted">{currency}</small>
              <RemoveButton name={id} onRemove={() => set({ [list]: toggled(entry[list], id, false) })} />
            </span>
          )),
        )}
        <Adder
          label="Add an ability"
          options={abilitiesOnOffer(rules, owned, (id) => `${abilityCost(id, rules)} CP`)}
          onAdd={(id) => set({ abilities: [...entry.abilities, id] })}
        />
        {isCharacter(entry, rules) && isOn(rules, "ability-costs") && (
          <Adder
            label="Learn one with XcP"
            options={abilitiesOnOffer(rules, owned, () => `${nextAbilityCost(entry)} XcP`)}
            onAdd={(id) => set({ learned: [...entry.learned, id] })}
          />
        )}
      </div>
      {owned.includes("heroic-ego") && (
        <Feats label="Cliché" repertoire={profile.cliche} onChange={(cliche) => set({ cliche })} />
      )}
      {owned.includes("magicks") && (
        <Feats label="Type of magick" repertoire={profile.magick} onChange={(magick) => set({ magick })} />
      )}
    </fieldset>
  );
}

const MOST_FEATS = 3;

function Feats({
  label,
  repertoire,
  onChange,
}: {
  label: string;
  repertoire: Repertoire;
  onChange(next: Repertoire): void;
}): ReactNode {
  const { name, feats } = repertoire;
  return (
    <div className="row">
      <NameField label={label} value={name} onChange={(next) => next && onChange({ name: next, feats })} />
      {FEATS.map((feat) => (
        <button
          key={feat}
          type="button"
          className="button feat"
          aria-pressed={feats.includes(feat)}
          onClick={() => {
            // Picking a fourth drops the oldest.
            const next = toggled(feats, feat, !feats.includes(feat)).slice(-MOST_FEATS);
            if (next.length > 0) onChange({ name, feats: next });
          }}
        >
          {feat}
        </button>
      ))}
    </div>
  );
}
