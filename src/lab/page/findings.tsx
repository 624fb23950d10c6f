/** A report as HTML. The app shows it live, and `standalone.tsx` writes it to a file. */
import type { ComponentType, ReactNode } from "react";
import { counted } from "../../engine/sentence.ts";
import type { ArmReport, Finding, KeptGame, Report } from "../report.ts";
import { baselineOf, nameOf } from "../study.ts";
import {
  conditionsText,
  differenceText,
  estimateText,
  intervalsText,
  lengthText,
  VERDICTS,
} from "../wording.ts";
import { type ChartSpec, differencesChart, lengthChart, resultsChart } from "./charts.ts";
import { RuleUses } from "./rule-uses.tsx";
import { STYLES } from "./styles.ts";

export interface FindingsProps {
  report: Report;
  Chart: ComponentType<ChartSpec>;
  /** Where a game of the arm at this place can be had, if anywhere. */
  addressOf(arm: number, game: KeptGame): string | undefined;
}

/** With more arms than this, each variation starts folded. */
const MOST_UNFOLDED = 4;
const MOST_FAILURES_LINKED = 20;

export function Findings(props: FindingsProps): ReactNode {
  const { report } = props;
  const hasGames = baselineOf(report).games > 0;
  return (
    <div className="findings">
      <style>{STYLES}</style>
      <p className="muted">
        {conditionsText(report)} {intervalsText(report)}
      </p>
      {report.notices.length > 0 && (
        <ul className="notices">
          {[...new Set(report.notices)].map((notice) => (
            <li key={notice}>{notice}</li>
          ))}
        </ul>
      )}
      {hasGames && report.arms.length > 1 && <Verdicts {...props} />}
      {hasGames && report.arms.map((arm, at) => <Arm key={arm.label} {...props} arm={arm} at={at} />)}
      {hasGames && <RuleUses report={report} />}
    </div>
  );
}

function Verdict({ verdict }: { verdict: keyof typeof VERDICTS | undefined }): ReactNode {
  return verdict && <span className={`verdict ${verdict}`}>{VERDICTS[verdict]}</span>;
}

const VERDICT_ORDER = ["different", "same", "too-few", "untested"];

function Verdicts({ report, Chart }: FindingsProps): ReactNode {
  const rank = ({ verdict = "too-few" }: ArmReport): number => VERDICT_ORDER.indexOf(verdict);
  const variations = report.arms.slice(1).sort((a, b) => rank(a) - rank(b));
  const [headline] = baselineOf(report).findings;
  return (
    <section className="panel">
      <h2>What the variations do</h2>
      <div className="pair">
        <ul className="verdicts">
          {variations.map(({ verdict, summary, ...arm }) => (
            <li key={arm.label}>
              <strong>{nameOf(arm)}</strong> <Verdict verdict={verdict} />
              <p className="muted">{summary}</p>
            </li>
          ))}
        </ul>
        {headline && report.comparisons > 0 && (
          <div>
            <h3>{headline.name}</h3>
            <Chart {...differencesChart(variations, headline)} />
          </div>
        )}
      </div>
    </section>
  );
}

function Arm({
  report,
  Chart,
  addressOf,
  arm,
  at,
}: FindingsProps & { arm: ArmReport; at: number }): ReactNode {
  const baseline = baselineOf(report);
  const { roundName = "Round" } = report;
  const link = (game: KeptGame, text: string): ReactNode => {
    const address = addressOf(at, game);
    return address ? <a href={address}>{text}</a> : text;
  };
  return (
    <details className="panel" open={at === 0 || report.arms.length <= MOST_UNFOLDED || arm.errors > 0}>
      <summary>
        <h2>{at === 0 ? "The baseline" : nameOf(arm)}</h2> <Verdict verdict={arm.verdict} />
      </summary>
      {arm.errors > 0 && (
        <div className="failures">
          <strong>
            {arm.errors} of {counted(arm.games, "game")} met a fault in the rules' code, and could not finish.
          </strong>
          <ul>
            {arm.failures.slice(0, MOST_FAILURES_LINKED).map((game) => (
              <li key={game.number}>
                {link(game, `Seed ${game.seed}`)}: {game.error}
              </li>
            ))}
            {arm.errors > MOST_FAILURES_LINKED && <li>The CSV lists them all.</li>}
          </ul>
        </div>
      )}
      {arm.games > arm.errors && (
        <>
          <div className="pair">
            <Chart {...resultsChart(arm, baseline)} />
            <Chart {...lengthChart(arm, baseline, roundName)} />
          </div>
          <FindingsTable findings={arm.findings} isBaseline={at === 0} />
          <p className="muted">{lengthText(arm, roundName)}</p>
          <ul className="samples" aria-label={`Sample games of ${nameOf(arm)}`}>
            {arm.samples.map((game) => (
              <li key={game.number}>
                {link(game, game.title)}{" "}
                <span className="muted">
                  in {counted(game.rounds, roundName.toLowerCase())}, seed {game.seed}
                </span>
              </li>
            ))}
          </ul>
        </>
      )}
    </details>
  );
}

function FindingsTable({ findings, isBaseline }: { findings: Finding[]; isBaseline: boolean }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Measure</th>
          <th scope="col">Found</th>
          {!isBaseline && <th scope="col">Against the baseline</th>}
        </tr>
      </thead>
      <tbody>
        {findings.map((finding) => (
          <tr key={finding.id}>
            <th scope="row">{finding.name}</th>
            <td>
              <Ranged texts={estimateText(finding)} />
            </td>
            {!isBaseline && (
              <td>
                {finding.difference && <Ranged texts={differenceText(finding.kind, finding.difference)} />}{" "}
                <Verdict verdict={finding.difference?.verdict} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Ranged({ texts: [value, interval] }: { texts: [string, string] }): ReactNode {
  return (
    <>
      <b>{value}</b> <span className="muted range">{interval}</span>
    </>
  );
}
