import type { ReactNode } from "react";
import { matchName } from "../../../../engine/names.ts";
import { type Company, fit } from "../../../../games/brikwars/campaign/company.ts";
import type { Fall, Side, StepOf } from "../../../../games/brikwars/campaign/steps.ts";
import type { ResultProps } from "../../../campaign/contract.ts";
import { optionsFrom, Select } from "../../../ui/fields.tsx";
import { Adder, NameField, RemoveButton, Stepper, toggled } from "../warbands/controls.tsx";

export type Battle = StepOf<"battle">;

const GUEST = "Outsiders";
const RESULTS = { won: "Won", stood: "Lost or drew", routed: "Routed" };

function sideFor(company: Company | undefined): Side {
  return {
    warband: company?.name ?? GUEST,
    guest: !company,
    won: false,
    routed: false,
    fallen: [],
    awards: [],
  };
}

function companyOf({ warband, guest }: Side, members: readonly Company[]): Company | undefined {
  return guest ? undefined : members.find(({ name }) => matchName(warband, [name]) !== undefined);
}

function fitNames(side: Side, members: readonly Company[]): string[] {
  const company = companyOf(side, members);
  return company ? fit(company).map(({ unit }) => unit.name) : [];
}

export function blankBattle([first, second]: readonly Company[]): Battle {
  return { type: "battle", sides: [{ ...sideFor(first), won: true }, sideFor(second)] };
}

/** Spells every name as the campaign does, and drops those that could not have fought. */
export function fittedBattle(battle: Battle, members: readonly Company[]): Battle {
  const named = battle.sides.map((side) => {
    const company = companyOf(side, members);
    const names = fitNames(side, members);
    const fielded = side.fielded && names.filter((name) => matchName(name, side.fielded ?? []) !== undefined);
    const find = (unit: string): string | undefined => (company ? matchName(unit, fielded ?? names) : unit);
    return { side: { ...side, warband: company?.name ?? side.warband, guest: !company, fielded }, find };
  });
  const sides = named.map(({ side, find }) => {
    function blame({ by, of }: Fall): Omit<Fall, "unit"> {
      const suspects = named.filter(
        (other) => other.side !== side && (!of || matchName(of, [other.side.warband])),
      );
      const enemy = by === undefined ? undefined : suspects.find((other) => other.find(by));
      return enemy && by ? { by: enemy.find(by), of: enemy.side.warband } : {};
    }
    return {
      ...side,
      fallen: side.fallen.flatMap((fall) =>
        [find(fall.unit) ?? []].flat().map((unit) => ({ unit, ...blame(fall) })),
      ),
      awards: side.awards.flatMap((award) =>
        [find(award.unit) ?? []].flat().map((unit) => ({ ...award, unit })),
      ),
    };
  });
  return { ...battle, sides };
}

export function ResultForm({ members, step, onChange }: ResultProps<Company, Battle>): ReactNode {
  const { sides } = step;
  const set = (next: Side[]): void => onChange(fittedBattle({ ...step, sides: next }, members));
  const idle = members.find((company) => sides.every((side) => companyOf(side, members) !== company));
  return (
    <>
      <NameField label="Round or place" value={step.name} onChange={(name) => onChange({ ...step, name })} />
      {[...sides.entries()].map(([at, side]) => (
        <fieldset key={at} className="card stack tight" aria-label={`Side ${at + 1}`}>
          <SideForm
            {...{ side, members }}
            enemies={sides.filter((other) => other !== side)}
            onChange={(next) => set(sides.with(at, next))}
            onRemove={sides.length > 2 ? () => set(sides.toSpliced(at, 1)) : undefined}
          />
        </fieldset>
      ))}
      <p className="row">
        <button type="button" className="button" onClick={() => set([...sides, sideFor(idle)])}>
          Add a side
        </button>
        {sides.every(({ won }) => !won) && <span className="muted">Nobody won, so this is a draw.</span>}
      </p>
    </>
  );
}

interface SideProps {
  side: Side;
  enemies: readonly Side[];
  members: readonly Company[];
  onChange(side: Side): void;
  onRemove?(): void;
}

function SideForm({ side, enemies, members, onChange, onRemove }: SideProps): ReactNode {
  const set = (changes: Partial<Side>): void => onChange({ ...side, ...changes });
  const { fallen, won, routed } = side;
  const names = fitNames(side, members);
  const fielded = side.fielded ?? names;
  const hasFallen = (name: string): boolean => fallen.some(({ unit }) => unit === name);
  const warbands = [
    ...members.map(({ name }) => ({ id: name, name })),
    { id: "", name: side.guest ? side.warband : GUEST },
  ];
  return (
    <>
      <div className="row side-head">
        <Select
          label="Warband"
          value={side.guest ? "" : side.warband}
          options={warbands}
          onChange={(id) => onChange({ ...sideFor(members.find(({ name }) => name === id)), won, routed })}
        />
        <Select
          label="Result"
          value={won ? "won" : routed ? "routed" : "stood"}
          options={optionsFrom(RESULTS)}
          onChange={(result) => set({ won: result === "won", routed: result === "routed" })}
        />
        {onRemove && <RemoveButton name={side.warband} onRemove={onRemove} />}
      </div>
      <p className="muted">Who fell?</p>
      <Chips
        verb="fell"
        names={side.guest ? fallen.map(({ unit }) => unit) : fielded}
        isPressed={hasFallen}
        onPress={(unit) =>
          set({
            fallen: hasFallen(unit) ? fallen.filter((fall) => fall.unit !== unit) : [...fallen, { unit }],
          })
        }
      />
      {side.guest && (
        <button
          type="button"
          className="button adder"
          onClick={() => set({ fallen: [...fallen, { unit: nextOutsider(fallen) }] })}
        >
          One more fell
        </button>
      )}
      <div className="fields wide">
        {[...fallen.entries()].map(([at, fall]) => (
          <Blame
            key={at}
            {...{ fall, enemies, members }}
            onChange={(next) => set({ fallen: fallen.with(at, next) })}
          />
        ))}
      </div>
      {!side.guest && (
        <details className="fold">
          <summary>Awards, and who stayed at home</summary>
          <div className="stack tight">
            <Awards awards={side.awards} names={fielded} onChange={(awards) => set({ awards })} />
            <p className="muted">Who stayed at home?</p>
            <Chips
              verb="stayed at home"
              names={names}
              isPressed={(name) => !fielded.includes(name)}
              onPress={(name) => set({ fielded: toggled(fielded, name, !fielded.includes(name)) })}
            />
          </div>
        </details>
      )}
    </>
  );
}

function nextOutsider(fallen: readonly Fall[]): string {
  let number = 1;
  while (fallen.some(({ unit }) => unit === `Outsider ${number}`)) number++;
  return `Outsider ${number}`;
}

interface ChipsProps {
  verb: string;
  names: readonly string[];
  isPressed(name: string): boolean;
  onPress(name: string): void;
}

function Chips({ verb, names, isPressed, onPress }: ChipsProps): ReactNode {
  return (
    <div className="row name-chips">
      {names.map((name) => (
        <button
          key={name}
          type="button"
          className="button"
          aria-label={`${name} ${verb}`}
          aria-pressed={isPressed(name)}
          onClick={() => onPress(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

function Blame({
  fall,
  enemies,
  members,
  onChange,
}: Pick<SideProps, "enemies" | "members"> & { fall: Fall; onChange(fall: Fall): void }): ReactNode {
  const suspects = enemies.flatMap((enemy) => {
    const names = enemy.guest
      ? [(fall.of === enemy.warband && fall.by) || "an outsider"]
      : (enemy.fielded ?? fitNames(enemy, members));
    return names.map((by) => ({
      by,
      of: enemy.warband,
      id: `${enemy.warband}/${by}`,
      name: enemies.length > 1 ? `${by} (${enemy.warband})` : by,
    }));
  });
  return (
    <Select
      label={`${fall.unit} fell to`}
      value={fall.by ? `${fall.of}/${fall.by}` : ""}
      options={[{ id: "", name: "Nobody known" }, ...suspects]}
      onChange={(id) => {
        const { by, of } = suspects.find((suspect) => suspect.id === id) ?? {};
        onChange({ unit: fall.unit, by, of });
      }}
    />
  );
}

function Awards({
  awards,
  names,
  onChange,
}: {
  awards: Side["awards"];
  names: readonly string[];
  onChange(awards: Side["awards"]): void;
}): ReactNode {
  return (
    <>
      {[...awards.entries()].map(([at, award]) => (
        <div key={at} className="row">
          <span className="push">{award.unit}</span>
          <Stepper
            name={`XcP for ${award.unit}`}
            min={1}
            max={100}
            value={award.xcp}
            onChange={(xcp) => onChange(awards.with(at, { ...award, xcp }))}
          />
          <NameField
            label="XcP for"
            value={award.for}
            onChange={(reason) => onChange(awards.with(at, { ...award, for: reason }))}
          />
          <RemoveButton
            name={`the award to ${award.unit}`}
            onRemove={() => onChange(awards.toSpliced(at, 1))}
          />
        </div>
      ))}
      <Adder
        label="Award XcP to"
        options={names.map((name) => ({ id: name, name }))}
        onAdd={(unit) => onChange([...awards, { unit, xcp: 1 }])}
      />
    </>
  );
}
