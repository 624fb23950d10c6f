import type { ReactNode } from "react";
import { Link } from "wouter";
import type { GameSummary } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { useIsHost } from "../club/caller.ts";
import type { WebGame } from "../games/index.ts";
import { Cover } from "../ui/cover.tsx";
import { useTableOpener } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { GameLinks } from "./game-links.tsx";

export function GameCard({ entry, game }: { entry: WebGame; game: GameSummary }): ReactNode {
  const opener = useTableOpener();
  const isHost = useIsHost();
  const customise = `/games/${game.id}/new`;
  return (
    <li className="game">
      <Cover {...entry.cover} />
      <div className="game-words">
        <h2>{entry.name}</h2>
        <p className="muted">{game.blurb}</p>
        <Alert>{opener.error}</Alert>
        {isHost && (
          <div className="row">
            <button
              type="button"
              className="button primary large"
              aria-label={`Play ${game.name}`}
              title="Start the first scenario against a bot, with tips"
              disabled={opener.busy}
              onClick={() => opener.open(() => api.create({ game: game.id }))}
            >
              Play
            </button>
            <Link href={customise} className="button large" aria-label={`Customise ${game.name}`}>
              Customise
            </Link>
            <Link href={`${customise}?invite`} className="button large" aria-label={`Invite to ${game.name}`}>
              Invite
            </Link>
          </div>
        )}
        <GameLinks game={entry} />
      </div>
    </li>
  );
}
