import { type ReactNode, useState } from "react";
import {
  FATES,
  type Fighter,
  onStrength,
  serving,
  unitsOf,
} from "../../../../games/brikwars/campaign/company.ts";
import { INJURY_NAMES } from "../../../../games/brikwars/campaign/injuries.ts";
import type { StepOf } from "../../../../games/brikwars/campaign/steps.ts";
import { veteranFindingsIn } from "../../../../games/brikwars/warbands/legality.ts";
import { modelCosts, warbandCost } from "../../../../games/brikwars/warbands/price.ts";
import { blankUnit, plainPiece, type UnitEntry } from "../../../../games/brikwars/warbands/warband-file.ts";
import { FormDialog } from "../../../campaign/form-dialog.tsx";
import { NumberField, optionsFrom, Select, TextField } from "../../../ui/fields.tsx";
import { Findings } from "../warbands/controls.tsx";
import { gearOnOffer } from "../warbands/gear-editor.tsx";
import { profileUnder, StatCard } from "../warbands/stat-card.tsx";
import { UnitEditor } from "../warbands/unit-editor.tsx";
import { type CompanyProps, namesOf } from "./fighter-dialog.tsx";

type DialogProps = CompanyProps & { onClose(): void };

/** Another of its kind, with none of what it has earned or suffered. */
function rawRecruit({ kind, unit }: Fighter): UnitEntry {
  const { levels, learned, xcp, injuries, hates } = blankUnit(kind);
  const gear = unit.gear.map((piece) => ({ ...piece, magic: undefined }));
  return {
    ...unit,
    name: kind,
    levels,
    learned,
    xcp,
    "xcp-lost": 0,
    injuries,
    hates,
    gear,
    rides: undefined,
  };
}

export function RecruitDialog({ member, rules, advance, onClose }: DialogProps): ReactNode {
  const [kind, setKind] = useState("");
  const [entry, setEntry] = useState(() => blankUnit("Recruit"));
  const kinds = [...new Set(member.fighters.map((fighter) => fighter.kind))].map((name) => ({
    id: name,
    name,
  }));
  const units = unitsOf(onStrength(member));
  // A recruit is numbered when it joins, so a name that is taken is no fault.
  const findings = veteranFindingsIn({ units: [...units, entry], rules }).filter(
    ({ unit, rule }) => unit === units.length && rule !== "warband-lists",
  );
  const cost = warbandCost({ units: [...units, entry] }, rules) - warbandCost({ units }, rules);

  function pick(next: string): void {
    const model = member.fighters.find((fighter) => fighter.kind === next);
    setKind(next);
    setEntry(model ? rawRecruit(model) : blankUnit("Recruit"));
  }

  return (
    <FormDialog
      title={`Recruit, with ${member.cp} CP in hand`}
      action={`Recruit for ${cost} CP`}
      wide
      onSubmit={() => advance({ type: "recruit", warband: member.name, unit: entry })}
      onClose={onClose}
    >
      <Select
        label="Start from"
        value={kind}
        options={[{ id: "", name: "A plain minifig" }, ...kinds]}
        onChange={pick}
      />
      <div>
        <StatCard entry={entry} rules={rules} cost={modelCosts({ units: [entry] }, rules)[0] ?? 0} />
      </div>
      <Findings findings={findings.filter(({ gear }) => gear === undefined)} />
      <UnitEditor
        key={kind}
        {...{ entry, rules, findings }}
        mounts={serving(member).flatMap(({ unit }) => (profileUnder(unit, rules).seats > 0 ? unit.name : []))}
        onChange={setEntry}
      />
    </FormDialog>
  );
}

type Adjustment = StepOf<"adjust">;

export function AdjustDialog({ member, rules, advance, onClose }: DialogProps): ReactNode {
  const blank: Adjustment = { type: "adjust", warband: member.name, reason: "", cp: 0, xcp: 0 };
  const [step, setStep] = useState(blank);
  const set = (changes: Partial<Adjustment>): void => setStep({ ...step, ...changes });
  const fighter = member.fighters.find(({ unit }) => unit.name === step.unit);

  function choice<Id extends string>(
    label: string,
    value: Id | undefined,
    options: Array<{ id: Id; name: string }>,
    onChange: (id: Id | undefined) => void,
  ): ReactNode {
    return (
      <Select<Id | "">
        label={label}
        value={value ?? ""}
        options={[{ id: "", name: "–" }, ...options]}
        onChange={(id) => onChange(id || undefined)}
      />
    );
  }

  const injuries = optionsFrom(INJURY_NAMES);
  const cures = [
    ...injuries.filter(({ id }) => fighter?.unit.injuries.includes(id)),
    ...(fighter?.unit.hates.length ? [{ id: "hatred" as const, name: "Its latest hatred" }] : []),
  ];
  const fates = FATES.filter((fate) => fate !== "captured").map((fate) => ({ id: fate, name: fate }));
  const models = member.fighters.map(({ unit: { name } }) => ({ id: name, name }));
  return (
    <FormDialog
      title={`Adjust ${member.name}`}
      action="Make the adjustment"
      disabled={!step.reason.trim()}
      onSubmit={() => advance(step)}
      onClose={onClose}
    >
      <p className="muted">For the organiser: it costs nothing, and goes into the ledger with its reason.</p>
      <div className="fields">
        <NumberField
          label="CP, more or less"
          min={-100_000}
          max={100_000}
          value={step.cp}
          onChange={(cp) => set({ cp })}
        />
        {choice("Model", step.unit, models, (unit) =>
          setStep({ ...blank, cp: step.cp, reason: step.reason, unit }),
        )}
        {fighter && (
          <>
            <NumberField
              label="XcP, more or less"
              min={-1000}
              max={1000}
              value={step.xcp}
              onChange={(xcp) => set({ xcp })}
            />
            {choice("Give", step.give?.item, gearOnOffer(rules), (item) =>
              set({ give: item === undefined ? item : plainPiece(item) }),
            )}
            {choice("Take away", step.take, namesOf(fighter.unit.gear), (take) => set({ take }))}
            {choice("Injure", step.injure, injuries, (injure) => set({ injure }))}
            {choice("Heal", step.heal, cures, (heal) => set({ heal }))}
            {choice("Make it", step.fate, fates, (fate) => set({ fate }))}
            <NumberField
              label="Battles to miss"
              min={0}
              max={100}
              value={step.misses ?? fighter.misses}
              onChange={(misses) => set({ misses })}
            />
          </>
        )}
        <TextField label="Reason" value={step.reason} onChange={(reason) => set({ reason })} />
      </div>
    </FormDialog>
  );
}
