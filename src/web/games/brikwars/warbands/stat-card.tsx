import type { ReactNode } from "react";
import type { RuleChoices } from "../../../../engine/rule-choices.ts";
import { INJURY_NAMES } from "../../../../games/brikwars/campaign/injuries.ts";
import { diceText, raised } from "../../../../games/brikwars/terms/dice-sum.ts";
import type { Profile } from "../../../../games/brikwars/terms/profile.ts";
import {
  BODY_ARMOR,
  CLASS_NAMES,
  STAT_NAMES,
  STATS,
  type Stat,
} from "../../../../games/brikwars/warbands/catalogue.ts";
import { isOn, xcpLeft } from "../../../../games/brikwars/warbands/experience.ts";
import {
  gearName,
  itemOf,
  profileOfEntry,
  profileOptions,
} from "../../../../games/brikwars/warbands/profile.ts";
import type { Gear, UnitEntry } from "../../../../games/brikwars/warbands/warband-file.ts";
import {
  damageText,
  hatredText,
  magicText,
  rangeText,
  unenforcedOn,
} from "../../../../games/brikwars/warbands/wording.ts";
import { OwnPowers } from "../../../rules/own/own-powers.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { UnenforcedNotes } from "../../../ui/not-enforced.tsx";
import { RuleLink, useRules } from "../../../ui/rule-link.tsx";
import { outlineOf } from "../scene.ts";

export function profileUnder(entry: UnitEntry, rules: RuleChoices): Profile {
  return profileOfEntry(entry, profileOptions(rules));
}

export function UnitIcon({ profile }: { profile: Profile }): ReactNode {
  return <Icon outline={outlineOf(profile)} />;
}

/** As it stands on the table, in its Body Armor. */
export function statTexts({
  skill,
  move,
  armor,
  attacks,
  hp,
  bodyArmor,
  flies,
  mind,
}: Profile): Record<Stat, string> {
  return {
    skill: mind === "none" ? "crew" : diceText(skill),
    move: `${Math.max(0, move - Number(bodyArmor))}"${flies ? " fly" : ""}`,
    armor: diceText(raised(armor, bodyArmor ? 2 : 0)),
    attacks: String(attacks),
    hp: String(hp),
  };
}

export function pieceName(piece: Gear): string {
  return `${piece.count > 1 ? `${piece.count} × ` : ""}${gearName(piece)}`;
}

function bodyText({ body, size, mind, minds, seats, enclosed }: Profile): string | false {
  const brains = {
    none: "needs an operator",
    half: "half a Mind",
    full: minds > 1 ? `${minds} Minds` : "a Mind",
  }[mind];
  return (
    body !== "minifig" &&
    `Size ${size}, ${brains}${seats ? `, ${enclosed ? "encloses" : "carries"} ${seats}` : ""}`
  );
}

interface StatCardProps {
  entry: UnitEntry;
  rules: RuleChoices;
  /** Of one model, in CP. */
  cost: number;
  /** On paper, each ability's text is written out. */
  printed?: boolean;
}

export function StatCard({ entry, rules, cost, printed }: StatCardProps): ReactNode {
  const ruleOf = useRules();
  const profile = profileUnder(entry, rules);
  const stats = statTexts(profile);
  const abilities = profile.abilities.filter((id) => isOn(rules, id));
  const repertoires = [
    abilities.includes("heroic-ego") && profile.cliche,
    abilities.includes("magicks") && profile.magick,
  ];
  const declared = entry["declared-cost"];
  const carried = entry.gear.filter(({ item }) => item !== BODY_ARMOR.id);
  const notes = [
    bodyText(profile),
    profile.bodyArmor && "Wears Body Armor, counted above",
    profile.redShirts && "Can RedShirt",
    ...repertoires.map((each) => each && `${each.name}: ${each.feats.join(", ")}`),
    ...entry.gear.map((piece) => piece.magic && `${gearName(piece)} gives ${magicText(piece.magic)}`),
    ...entry.injuries.map((injury) => INJURY_NAMES[injury]),
    ...entry.hates.map(hatredText),
    xcpLeft(entry, rules) > 0 && `${xcpLeft(entry, rules)} XcP unspent`,
    declared !== undefined && declared !== cost && `Declared at ${declared} CP`,
  ].filter(Boolean);
  return (
    <div className="stat-card">
      <div className="stat-card-head">
        <UnitIcon profile={profile} />
        <p className="push">
          <strong>
            {entry.name}
            {entry.count > 1 && ` ×${entry.count}`}
          </strong>
          <br />
          <small>
            {[CLASS_NAMES[profile.class], entry.squad, entry.rides && `rides ${entry.rides}`]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </p>
        <b>
          {cost} CP{entry.count > 1 && " each"}
        </b>
      </div>
      <dl className="stat-line">
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>{STAT_NAMES[stat]}</dt>
            <dd>{stats[stat]}</dd>
          </div>
        ))}
      </dl>
      {carried.length > 0 && <Weapons gear={carried} rules={rules} />}
      {abilities.map((id) => (
        <p key={id} className="stat-card-note">
          {printed ? (
            <>
              <b>{ruleOf(id)?.name}.</b> {ruleOf(id)?.summary}
            </>
          ) : (
            <RuleLink rule={id} />
          )}
        </p>
      ))}
      {notes.length > 0 && <p className="stat-card-note">{notes.join(". ")}.</p>}
      <div className="stat-card-note">
        <OwnPowers powers={entry["own-powers"]} />
        <UnenforcedNotes notes={unenforcedOn(entry)} />
      </div>
    </div>
  );
}

function Weapons({ gear, rules }: { gear: readonly Gear[]; rules: RuleChoices }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {["Gear", "Use", "Range", "Damage"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...gear.entries()].map(([key, piece]) => {
          const item = itemOf(piece, profileOptions(rules));
          const marks = [
            ...piece.tags,
            item.burden > 0 && `−${item.burden}" Move`,
            piece.custom && "by consent",
          ].filter(Boolean);
          return (
            <tr key={key}>
              <td>
                {pieceName(piece)} {marks.length > 0 && <small>({marks.join(", ")})</small>}
              </td>
              <td>{item.kind === "tool" ? "–" : item.use}</td>
              <td>{rangeText(item)}</td>
              <td>{damageText(item)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
