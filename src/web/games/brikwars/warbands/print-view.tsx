import { type ReactNode, useState } from "react";
import type { RuleChoices } from "../../../../engine/rule-choices.ts";
import { INJURY_NAMES } from "../../../../games/brikwars/campaign/injuries.ts";
import { CLASS_NAMES, STAT_NAMES, STATS } from "../../../../games/brikwars/warbands/catalogue.ts";
import { classOf, isOn, xcpLeft } from "../../../../games/brikwars/warbands/experience.ts";
import { modelCosts, warbandCost } from "../../../../games/brikwars/warbands/price.ts";
import type { Warband } from "../../../../games/brikwars/warbands/warband-file.ts";
import { PrintButton } from "../../../forces/print-button.tsx";
import { Toggle } from "../../../ui/fields.tsx";
import { useRules } from "../../../ui/rule-link.tsx";
import { pieceName, profileUnder, StatCard, statTexts } from "./stat-card.tsx";

interface PrintProps {
  warband: Warband;
  rules: RuleChoices;
}

export function WarbandPrint({ warband, rules }: PrintProps): ReactNode {
  const [hasSheet, setSheet] = useState(true);
  const [hasCards, setCards] = useState(true);
  const costs = modelCosts(warband, rules);
  const tools = (
    <>
      <Toggle label="Roster" value={hasSheet} onChange={setSheet} />
      <Toggle label="Cards" value={hasCards} onChange={setCards} />
    </>
  );
  return (
    <PrintButton
      label="Cards and roster"
      name={warband.name}
      total={`${warbandCost(warband, rules)} CP`}
      tools={tools}
    >
      {hasSheet && <Sheet warband={warband} rules={rules} />}
      {hasCards && (
        <div className="stat-cards">
          {[...warband.units.entries()].map(([at, entry]) => (
            <StatCard key={at} entry={entry} rules={rules} cost={costs[at] ?? 0} printed />
          ))}
        </div>
      )}
    </PrintButton>
  );
}

function Sheet({ warband, rules }: PrintProps): ReactNode {
  const ruleOf = useRules();
  const costs = modelCosts(warband, rules);
  const headings = [
    "Unit",
    ...Object.values(STAT_NAMES),
    "Gear, abilities and injuries",
    "XcP",
    "CP",
    "Fell",
    "Kills",
  ];
  return (
    <table className="roster-sheet">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...warband.units.entries()].map(([at, entry]) => {
          const profile = profileUnder(entry, rules);
          const abilities = profile.abilities.filter((id) => isOn(rules, id)).map((id) => ruleOf(id)?.name);
          const injuries = entry.injuries.map((injury) => INJURY_NAMES[injury]);
          return (
            <tr key={at}>
              <th scope="row">
                {entry.name}
                {entry.count > 1 && ` ×${entry.count}`}
                <br />
                <small>{[CLASS_NAMES[profile.class], entry.squad].filter(Boolean).join(" · ")}</small>
              </th>
              {STATS.map((stat) => (
                <td key={stat}>{statTexts(profile)[stat]}</td>
              ))}
              <td>{[...entry.gear.map(pieceName), ...abilities, ...injuries].join(", ")}</td>
              <td>{classOf(entry, rules) === "special" ? "–" : xcpLeft(entry, rules)}</td>
              <td>{entry.count * (costs[at] ?? 0)}</td>
              <td className="tick-boxes">{"☐ ".repeat(entry.count)}</td>
              <td />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
