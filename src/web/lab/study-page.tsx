import "./lab.css";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { counted } from "../../engine/sentence.ts";
import { Findings } from "../../lab/page/findings.tsx";
import { baselineOf } from "../../lab/study.ts";
import type { StudyView } from "../../server/lab/protocol.ts";
import { messageOf } from "../api.ts";
import { Alert, Page, Pending } from "../ui/page.tsx";
import { labApi } from "./api.ts";
import { Chart } from "./chart.tsx";

const REFRESH_MS = 700;

export function StudyPage({ id }: { id: string }): ReactNode {
  const [view, setView] = useState<StudyView>();
  const [error, setError] = useState<string>();
  const isLive = view?.progress !== null;

  useEffect(() => {
    let isWanted = isLive;
    let timer: number | undefined;
    async function refresh(): Promise<void> {
      try {
        const latest = await labApi.view(id);
        if (isWanted) setView(latest);
        setError(undefined);
      } catch (problem) {
        setError(messageOf(problem));
      }
      if (isWanted) timer = window.setTimeout(refresh, REFRESH_MS);
    }
    if (isLive) void refresh();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id, isLive]);

  if (!view) return <Pending error={error} />;
  const { report, progress, trouble } = view;
  const stop = (): void => void labApi.cancel(id).then(setView, (problem) => setError(messageOf(problem)));
  return (
    <Page title="The lab">
      <div className="stack tight">
        <div className="row">
          <h1 className="push">{report.title}</h1>
          <a className="button" href={`/api/studies/${id}/report`} download>
            Download the report
          </a>
          <a className="button" href={`/api/studies/${id}/csv`} download>
            CSV
          </a>
          <Link className="button quiet" href={`/games/${report.game}/lab`}>
            Back to the lab
          </Link>
        </div>
        <Alert>{error ?? trouble}</Alert>
        {progress !== null && <Progress view={view} played={progress} onStop={stop} />}
        <p role="status">{statusOf(view)}</p>
        <Findings
          report={report}
          Chart={Chart}
          addressOf={(arm, { number }) => `/studies/${id}/arms/${arm}/games/${number}`}
        />
      </div>
    </Page>
  );
}

function statusOf({ progress, report }: StudyView): string {
  if (progress !== null)
    return "Under way. These results are for the games so far, and you can leave this page.";
  const isWhole = baselineOf(report).games === report.gamesWanted;
  return isWhole
    ? `Finished in ${duration(report.seconds)}.`
    : "Stopped early. These results are for the games that were done.";
}

function Progress({
  view: { report },
  played,
  onStop,
}: {
  view: StudyView;
  played: number;
  onStop(): void;
}): ReactNode {
  const total = report.gamesWanted * report.arms.length;
  return (
    <div className="card row lab-progress">
      <progress value={played} max={total} aria-label="Games played" />
      <span>
        {played} of {counted(total, "game")}
        {played > 0 && (
          <span className="muted">
            {" "}
            · about {duration((report.seconds * (total - played)) / played)} left
          </span>
        )}
      </span>
      <button type="button" className="button" onClick={onStop}>
        Stop, and keep what is done
      </button>
    </div>
  );
}

function duration(seconds: number): string {
  if (seconds < 100) return counted(Math.ceil(seconds), "second");
  return seconds < 6000
    ? counted(Math.round(seconds / 60), "minute")
    : counted(Math.round(seconds / 3600), "hour");
}
