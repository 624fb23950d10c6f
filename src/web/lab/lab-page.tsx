import "./lab.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { StudySummary } from "../../server/lab/protocol.ts";
import { api, messageOf } from "../api.ts";
import { Confirm } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Alert, Page, Pending } from "../ui/page.tsx";
import { labApi } from "./api.ts";
import { NewStudy } from "./new-study.tsx";

export function LabPage({ game: id }: { game: string }): ReactNode {
  const [removals, setRemovals] = useState(0);
  const { value, error } = useLoaded(`${id} ${removals}`, () => Promise.all([api.game(id), labApi.list()]));
  if (!value) return <Pending error={error} />;
  const [game, all] = value;
  const underWay = all.find(({ isUnderWay }) => isUnderWay);
  const studies = all.filter((study) => study.game === game.id);
  return (
    <Page title="The lab">
      <div className="hero">
        <h1>The {game.name} lab</h1>
        <p className="muted">What does a rule or a force do to the game? Have bots play it both ways.</p>
        {underWay && (
          <p>
            <Link href={`/studies/${underWay.id}`}>A study is under way: {underWay.name}</Link>
          </p>
        )}
      </div>
      <NewStudy key={game.id} game={game} />
      {studies.length > 0 && (
        <section className="stack tight">
          <h2>Your studies</h2>
          <ul className="stack tight">
            {studies.map((study) => (
              <KeptStudy key={study.id} study={study} onRemoved={() => setRemovals(removals + 1)} />
            ))}
          </ul>
        </section>
      )}
    </Page>
  );
}

function KeptStudy({ study, onRemoved }: { study: StudySummary; onRemoved(): void }): ReactNode {
  const [isDoomed, setDoomed] = useState(false);
  const [error, setError] = useState<string>();
  const remove = (): Promise<void> =>
    labApi.remove(study.id).then(onRemoved, (problem) => setError(messageOf(problem)));
  return (
    <li className="card row">
      <Link href={`/studies/${study.id}`}>{study.name}</Link>
      <span className="muted push">
        {study.summary} ·{" "}
        {new Date(study.updatedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
      </span>
      <Alert>{error}</Alert>
      <button type="button" className="button quiet" onClick={() => setDoomed(true)}>
        Delete
      </button>
      {isDoomed && (
        <Confirm
          title="Delete this study?"
          action="Delete"
          onClose={() => setDoomed(false)}
          onConfirm={remove}
        >
          <p>Its results are lost. Reports that you have downloaded are yours to keep.</p>
        </Confirm>
      )}
    </li>
  );
}
