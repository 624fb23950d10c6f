import type { ReactNode } from "react";
import { listed } from "../../engine/sentence.ts";
import type { Report } from "../report.ts";
import { percent, RARE, rulesAcross } from "../wording.ts";

export function RuleUses({ report }: { report: Report }): ReactNode {
  const { used, untested } = rulesAcross(report);
  const hasVariations = report.arms.length > 1;
  return (
    <details className="panel" open>
      <summary>
        <h2>How often each rule came into play</h2>
      </summary>
      {untested.length > 0 && (
        <p>
          <span className="verdict untested">untested</span> These came into play in under {percent(RARE)} of
          games, so the study says nothing of them:{" "}
          <span className="muted">{listed(untested.map(({ name }) => name))}.</span>
        </p>
      )}
      <table>
        <thead>
          <tr>
            <th scope="col">Rule</th>
            <th scope="col">Share of games</th>
            <th scope="col">Actions a game</th>
            {hasVariations && <th scope="col">Share in the variations</th>}
          </tr>
        </thead>
        <tbody>
          {used.map(({ id, name, baseline, elsewhere }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <span className="share" style={{ backgroundSize: `${percent(baseline?.share ?? 0)} 100%` }} />
                {baseline ? percent(baseline.share) : "off"}
              </td>
              <td>{baseline?.perGame.toFixed(1)}</td>
              {hasVariations && <td>{elsewhere}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
