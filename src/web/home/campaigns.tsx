import type { ReactNode } from "react";
import { Link } from "wouter";
import { campaignApi } from "../campaign/api.ts";
import { useIsHost } from "../club/caller.ts";
import { WEB_GAMES } from "../games/index.ts";
import { FileButton } from "../ui/file-button.tsx";
import { useLoaded, useOpener } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";

export function Campaigns(): ReactNode {
  const { value: campaigns = [], error } = useLoaded("", campaignApi.list);
  const isHost = useIsHost();
  const opener = useOpener("/campaigns");
  const games = WEB_GAMES.filter((game) => game.campaign);
  if (games.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>Campaigns</h2>
      <p className="muted">
        Keep the same forces from game to game, played here or at a real table, and watch them grow.
      </p>
      {campaigns.map(({ id, game, name, summary }) => (
        <div key={id} className="card listing">
          <p className="push">
            <strong>{name}</strong>
            <br />
            <span className="muted">
              {games.find((each) => each.id === game)?.name} · {summary}
            </span>
          </p>
          <Link href={`/campaigns/${id}`} className="button" aria-label={`Open ${name}`}>
            Open
          </Link>
        </div>
      ))}
      <Alert>{error ?? opener.error}</Alert>
      {!isHost && campaigns.length === 0 && <p className="muted">The host has not started one yet.</p>}
      {isHost && (
        <div className="row">
          {games.map(({ id, name }) => (
            <Link key={id} href={`/games/${id}/campaigns/new`} className="button">
              New {name} campaign
            </Link>
          ))}
          <FileButton
            label="Import a campaign"
            accept=".json"
            onFile={(file) => opener.open(() => campaignApi.import(file))}
          />
        </div>
      )}
    </section>
  );
}
