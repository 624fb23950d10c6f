import "./warbands.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { GameDetails } from "../../../../server/protocol.ts";
import { api, messageOf } from "../../../api.ts";
import { forceApi, type SavedForce } from "../../../content-api.ts";
import { Confirm } from "../../../ui/dialog.tsx";
import { FileButton } from "../../../ui/file-button.tsx";
import { useLoaded, useOpener } from "../../../ui/hooks.ts";
import { Alert, Page, Pending } from "../../../ui/page.tsx";
import { WarbandEditor } from "./editor.tsx";

const NEW = "new";
const BLANK = { name: "My warband", summary: "", units: [] };

export function Builder({ game, force }: { game: GameDetails; force?: string }): ReactNode {
  return force === undefined ? <Warbands game={game} /> : <Opening key={force} game={game} id={force} />;
}

function Opening({ game, id }: { game: GameDetails; id: string }): ReactNode {
  const { value, error } = useLoaded<SavedForce>(id, async () =>
    id === NEW ? { id, revision: 0, force: BLANK } : forceApi.read(game.id, id),
  );
  return value ? <WarbandEditor game={game} stored={value} /> : <Pending error={error} />;
}

type Listed = GameDetails["forces"][number];

function Warbands({ game }: { game: GameDetails }): ReactNode {
  const home = `/games/${game.id}/forces`;
  const opener = useOpener(home);
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<Listed | null>(null);
  const [error, setError] = useState<string>();
  const { forces } = useLoaded(String(deletions), () => api.game(game.id)).value ?? game;

  function remove({ id }: Listed): void {
    forceApi.remove(game.id, id).then(
      () => setDeletions(deletions + 1),
      (cause: unknown) => setError(messageOf(cause)),
    );
  }

  const section = (title: string, listed: Listed[]): ReactNode =>
    listed.length > 0 && (
      <section className="stack tight">
        <h2>{title}</h2>
        {listed.map((force) => (
          <div key={force.id} className="card listed-warband">
            <p className="push">
              <strong>{force.name}</strong>
              <br />
              <span className="muted">{force.summary}</span>
            </p>
            <Link href={`${home}/${force.id}`} className="button" aria-label={`Open ${force.name}`}>
              Open
            </Link>
            {force.saved && (
              <button
                type="button"
                className="button quiet"
                aria-label={`Delete ${force.name}`}
                onClick={() => setDoomed(force)}
              >
                Delete
              </button>
            )}
          </div>
        ))}
      </section>
    );

  return (
    <Page title={`${game.name} warbands`}>
      <div className="stack">
        <h1>Warbands</h1>
        <p className="muted">
          A warband that you save can be picked for any battle under Customise, and can join a campaign.
        </p>
        <div className="row">
          <Link href={`${home}/${NEW}`} className="button primary">
            Build a warband
          </Link>
          <FileButton
            label="Import YAML"
            accept=".yaml,.yml"
            onFile={(file) => opener.open(() => forceApi.import(game.id, file))}
          />
          <Link href={`/games/${game.id}/new`} className="button quiet">
            Set up a battle
          </Link>
          <Link href={`/games/${game.id}/campaigns/new`} className="button quiet">
            New campaign
          </Link>
        </div>
        <Alert>{opener.error ?? error}</Alert>
      </div>
      {section(
        "Yours",
        forces.filter(({ saved }) => saved),
      )}
      {section(
        "Ready-made",
        forces.filter(({ saved }) => !saved),
      )}
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          action="Delete for good"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>Battles and campaigns that it is in keep their own copies.</p>
        </Confirm>
      )}
    </Page>
  );
}
