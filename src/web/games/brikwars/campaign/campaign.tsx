import "../warbands/warbands.css";
import "./campaign.css";
import { type ReactNode, useState } from "react";
import { counted } from "../../../../engine/sentence.ts";
import {
  type Company,
  type Fighter,
  onStrength,
  serving,
  unitsOf,
  warbandOf,
} from "../../../../games/brikwars/campaign/company.ts";
import { INJURY_NAMES } from "../../../../games/brikwars/campaign/injuries.ts";
import { conditionOf } from "../../../../games/brikwars/campaign/standings.ts";
import type { Step } from "../../../../games/brikwars/campaign/steps.ts";
import { CLASS_NAMES, STAT_NAMES, STATS } from "../../../../games/brikwars/warbands/catalogue.ts";
import { veteranFindingsIn } from "../../../../games/brikwars/warbands/legality.ts";
import { campaignPage } from "../../../campaign/contract.ts";
import { useIsHost } from "../../../club/caller.ts";
import { Findings } from "../warbands/controls.tsx";
import { WarbandPrint } from "../warbands/print-view.tsx";
import { pieceName, profileUnder, statTexts, UnitIcon } from "../warbands/stat-card.tsx";
import { AdjustDialog, RecruitDialog } from "./company-dialogs.tsx";
import { type CompanyProps, FighterDialog } from "./fighter-dialog.tsx";
import { type Battle, blankBattle, fittedBattle, ResultForm } from "./result-form.tsx";

function CompanyPage(props: CompanyProps): ReactNode {
  const { member, rules } = props;
  const isHost = useIsHost();
  const [shown, setShown] = useState<"recruit" | "adjust" | { name: string } | null>(null);
  const dialog = { ...props, onClose: () => setShown(null) };
  const roll = onStrength(member);
  const managed = typeof shown === "object" && roll.find(({ unit }) => unit.name === shown?.name);
  const lost = member.fighters.filter((fighter) => !roll.includes(fighter));
  const totals = {
    "CP in hand": member.cp,
    "Worth in CP": member.worth,
    Models: serving(member).length,
    "Won, drawn, lost": `${member.won}–${member.drawn}–${member.lost}`,
  };
  return (
    <div className="stack">
      <dl className="company-totals">
        {Object.entries(totals).map(([name, figure]) => (
          <div key={name} className="card">
            <dt className="muted">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div className="row">
        <button type="button" className="button primary" onClick={() => setShown("recruit")}>
          Recruit
        </button>
        {isHost && (
          <button type="button" className="button" onClick={() => setShown("adjust")}>
            Adjust
          </button>
        )}
        <WarbandPrint warband={warbandOf(member, serving(member))} rules={rules} />
      </div>
      <Findings findings={veteranFindingsIn({ units: unitsOf(roll), rules })} />
      <ul className="fighters" aria-label="Roster">
        {roll.map((fighter) => (
          <FighterRow
            key={fighter.unit.name}
            {...props}
            fighter={fighter}
            onOpen={() => setShown({ name: fighter.unit.name })}
          />
        ))}
      </ul>
      {lost.length > 0 && (
        <p className="muted">Lost: {lost.map(({ unit, fate }) => `${unit.name} (${fate})`).join(", ")}.</p>
      )}
      {shown === "recruit" && <RecruitDialog {...dialog} />}
      {shown === "adjust" && <AdjustDialog {...dialog} />}
      {managed && <FighterDialog {...dialog} fighter={managed} />}
    </div>
  );
}

function FighterRow({
  member,
  rules,
  advance,
  fighter,
  onOpen,
}: CompanyProps & { fighter: Fighter; onOpen(): void }): ReactNode {
  const { unit, unspent, kills, ransom } = fighter;
  const profile = profileUnder(unit, rules);
  const stats = statTexts(profile);
  const who = { warband: member.name, unit: unit.name };
  const troubles = [conditionOf(fighter), ...unit.injuries.map((injury) => INJURY_NAMES[injury])].filter(
    Boolean,
  );
  return (
    <li className="card unit-line">
      <UnitIcon profile={profile} />
      <div className="push">
        <p>
          <strong>{unit.name}</strong> <span className="badge">{CLASS_NAMES[profile.class]}</span>{" "}
          {unspent > 0 && <span className="badge unspent">{unspent} XcP</span>}{" "}
          {kills > 0 && <span className="badge">{counted(kills, "kill")}</span>}
        </p>
        <p className="muted">
          <small>
            {STATS.map((stat) => `${STAT_NAMES[stat]} ${stats[stat]}`).join(" · ")}
            <br />
            {unit.gear.map(pieceName).join(", ") || "Unarmed"}
          </small>
        </p>
        {troubles.length > 0 && <p className="troubles sentence">{troubles.join(" · ")}</p>}
      </div>
      {ransom ? (
        <div className="stack tight">
          <button type="button" className="button" onClick={() => advance({ type: "ransom", ...who })}>
            Pay {ransom.cp} CP
          </button>
          <button type="button" className="button quiet" onClick={() => advance({ type: "dismiss", ...who })}>
            Abandon
          </button>
        </div>
      ) : (
        <button type="button" className="button" aria-label={`Manage ${unit.name}`} onClick={onOpen}>
          Manage
        </button>
      )}
    </li>
  );
}

export const campaign = campaignPage<Company, Step, Battle>({
  Member: CompanyPage,
  result: { type: "battle", blank: blankBattle, fitted: fittedBattle, Form: ResultForm },
  seats: { fewest: 2, most: 4 },
});
