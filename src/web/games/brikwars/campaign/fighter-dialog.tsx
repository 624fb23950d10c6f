import { type ReactNode, useState } from "react";
import { type Company, type Fighter, serving } from "../../../../games/brikwars/campaign/company.ts";
import type { Step } from "../../../../games/brikwars/campaign/steps.ts";
import type { AbilityId } from "../../../../games/brikwars/terms/ability-list.ts";
import { STAT_NAMES, STATS } from "../../../../games/brikwars/warbands/catalogue.ts";
import {
  classOf,
  isCharacter,
  isMinifig,
  isOn,
  levelCost,
  magicCost,
  nextAbilityCost,
  ownAbilities,
} from "../../../../games/brikwars/warbands/experience.ts";
import { gearCost, modelCosts } from "../../../../games/brikwars/warbands/price.ts";
import { gearName } from "../../../../games/brikwars/warbands/profile.ts";
import { isWeapon } from "../../../../games/brikwars/warbands/rules/weapons.ts";
import { type Gear, type Magic, plainPiece } from "../../../../games/brikwars/warbands/warband-file.ts";
import type { MemberProps } from "../../../campaign/contract.ts";
import { useDesk } from "../../../campaign/desk.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Alert } from "../../../ui/page.tsx";
import { useRules } from "../../../ui/rule-link.tsx";
import { abilitiesOnOffer, NameField } from "../warbands/controls.tsx";
import { figuresText, GearEditor, gearOnOffer, MagicEditor } from "../warbands/gear-editor.tsx";
import { profileUnder, StatCard } from "../warbands/stat-card.tsx";

export type CompanyProps = MemberProps<Company, Step>;

type PartProps = CompanyProps & { fighter: Fighter; who: { warband: string; unit: string } };

/** All that can be bought for one model, or done with it, between battles. */
export function FighterDialog({
  onClose,
  ...props
}: CompanyProps & { fighter: Fighter; onClose(): void }): ReactNode {
  const desk = useDesk();
  const { member, fighter, rules, advance } = props;
  const { unit } = fighter;
  const part = { ...props, who: { warband: member.name, unit: unit.name } };
  const earns = classOf(unit, rules) !== "special";
  const [isLeaving, setLeaving] = useState(false);
  function close(): void {
    desk.clearError();
    onClose();
  }
  const footer = (
    <>
      <Alert>{desk.error}</Alert>
      <b className="push" role="status">
        {earns && `${fighter.unspent} XcP unspent · `}
        {member.cp} CP in hand
      </b>
      <button type="button" className="button primary" onClick={close}>
        Done
      </button>
    </>
  );
  return (
    <Dialog title={unit.name} wide onClose={close} footer={footer}>
      <div>
        <StatCard entry={unit} rules={rules} cost={modelCosts({ units: [unit] }, rules)[0] ?? 0} />
      </div>
      {earns && isOn(rules, "levelling") && <Levels {...part} />}
      {earns && unit.class !== "grunt" && isOn(rules, "ability-costs") && <Learning {...part} />}
      <Buying {...part} />
      {isCharacter(unit, rules) && isOn(rules, "magic-items") && unit.gear.some(isWeapon) && (
        <Imbuing {...part} />
      )}
      {unit.gear.length > 0 && <Parting {...part} />}
      <Posting {...part} />
      <p className="row">
        {isLeaving && (
          <Action
            label={`Dismiss ${unit.name} for good`}
            onPress={async () => (await advance({ type: "dismiss", ...part.who })) && onClose()}
          />
        )}
        <button type="button" className="button quiet" onClick={() => setLeaving(!isLeaving)}>
          {isLeaving ? "Keep" : "Dismiss"}
        </button>
      </p>
    </Dialog>
  );
}

function Action({
  label,
  disabled,
  onPress,
}: {
  label: string;
  disabled?: boolean;
  onPress(): unknown;
}): ReactNode {
  return (
    <button type="button" className="button" disabled={disabled} onClick={onPress}>
      {label}
    </button>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend className="eyebrow">{title}</legend>
      <div className="stack tight">{children}</div>
    </fieldset>
  );
}

const UNPICKED = { id: "", name: "Choose…" } as const;

function Levels({ fighter: { unit, unspent }, who, advance }: PartProps): ReactNode {
  return (
    <Part title="Raise a statistic">
      <div className="row">
        {STATS.map((stat) => {
          const cost = levelCost(stat, unit.levels[stat]);
          return (
            <Action
              key={stat}
              label={`${STAT_NAMES[stat]} · ${cost} XcP`}
              disabled={cost > unspent}
              onPress={() => advance({ type: "level", ...who, stat })}
            />
          );
        })}
      </div>
    </Part>
  );
}

function Learning({ fighter: { unit }, rules, who, advance }: PartProps): ReactNode {
  const [ability, setAbility] = useState<AbilityId | "">("");
  const summary = useRules()(ability)?.summary;
  const price = `${nextAbilityCost(unit)} ${unit.class === "leet" ? "CP" : "XcP"}`;
  const offered = abilitiesOnOffer(rules, ownAbilities(unit), () => price);
  return (
    <Part title="Learn an ability">
      <div className="row">
        <Select<AbilityId | "">
          label="Ability"
          value={ability}
          options={[UNPICKED, ...offered]}
          onChange={setAbility}
        />
        {ability && (
          <Action
            label={`Learn for ${price}`}
            onPress={async () => (await advance({ type: "learn", ...who, ability })) && setAbility("")}
          />
        )}
      </div>
      {summary && <p className="muted">{summary}</p>}
    </Part>
  );
}

function Buying({ rules, who, advance }: PartProps): ReactNode {
  const [gear, setGear] = useState<Gear | null>(null);
  return (
    <Part title="Buy gear">
      <div className="row">
        <Select
          label="Gear"
          value={gear?.item ?? ""}
          options={[UNPICKED, ...gearOnOffer(rules)]}
          onChange={(id) => setGear(id ? plainPiece(id) : null)}
        />
        {gear && (
          <Action
            label={`Buy for ${gearCost(gear, rules)} CP`}
            onPress={async () => (await advance({ type: "buy", ...who, gear })) && setGear(null)}
          />
        )}
        {gear && <span className="muted">{figuresText(gear, rules)}</span>}
      </div>
      {gear && <GearEditor piece={gear} rules={rules} onChange={setGear} />}
    </Part>
  );
}

export function namesOf(gear: readonly Gear[]): Array<{ id: string; name: string }> {
  return [...new Set(gear.map(gearName))].map((name) => ({ id: name, name }));
}

function Imbuing({ fighter: { unit }, rules, who, advance }: PartProps): ReactNode {
  const weapons = namesOf(unit.gear.filter(isWeapon));
  const [picked, setWeapon] = useState("");
  const [magic, setMagic] = useState<Magic>();
  const weapon = (weapons.find(({ id }) => id === picked) ?? weapons[0])?.id ?? "";
  return (
    <Part title="Imbue a weapon">
      <div className="row">
        <Select label="Weapon" value={weapon} options={weapons} onChange={setWeapon} />
        {magic && (
          <Action
            label={`Imbue for ${magicCost(magic, rules)} XcP`}
            onPress={async () =>
              (await advance({ type: "imbue", ...who, weapon, magic })) && setMagic(undefined)
            }
          />
        )}
      </div>
      <MagicEditor magic={magic} rules={rules} onChange={setMagic} />
    </Part>
  );
}

function Parting({ member, fighter, who, advance }: PartProps): ReactNode {
  const [gear, setGear] = useState("");
  const [to, setTo] = useState("");
  const heirs = serving(member).flatMap((other) =>
    other === fighter ? [] : { id: other.unit.name, name: other.unit.name },
  );
  return (
    <Part title="Part with gear">
      <div className="row">
        <Select
          label="Piece"
          value={gear}
          options={[UNPICKED, ...namesOf(fighter.unit.gear)]}
          onChange={setGear}
        />
        {gear && (
          <Select label="To" value={to} options={[{ id: "", name: "Nobody" }, ...heirs]} onChange={setTo} />
        )}
        {gear && (
          <Action
            label={to ? "Hand it over" : "Throw it away"}
            onPress={async () =>
              (await advance({ type: "drop", ...who, gear, to: to || undefined })) && setGear("")
            }
          />
        )}
      </div>
    </Part>
  );
}

function Posting({ member, fighter: { unit }, rules, who, advance }: PartProps): ReactNode {
  const mounts = serving(member).flatMap((other) =>
    profileUnder(other.unit, rules).seats > 0 ? other.unit.name : [],
  );
  const riding = mounts.find((name) => name === unit.rides);
  const [squad, setSquad] = useState(unit.squad);
  const [rides, setRides] = useState(riding);
  return (
    <Part title="Its place in the warband">
      <div className="row">
        <NameField label="Squad" value={squad} onChange={setSquad} />
        {isMinifig(unit) && mounts.length > 0 && (
          <Select
            label="Rides"
            value={rides ?? ""}
            options={[{ id: "", name: "Nothing" }, ...mounts.map((name) => ({ id: name, name }))]}
            onChange={(name) => setRides(name || undefined)}
          />
        )}
        {(squad !== unit.squad || rides !== riding) && (
          <Action label="Reassign" onPress={() => advance({ type: "assign", ...who, squad, rides })} />
        )}
      </div>
    </Part>
  );
}
