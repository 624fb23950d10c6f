import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { clubApi } from "../club/api.ts";
import { useCaller } from "../club/caller.ts";
import { WEB_GAMES } from "../games/index.ts";
import { GameLinks } from "./game-links.tsx";

/** On a game's pages it leads to its others, and elsewhere to the club's. At a table, nothing leads away. */
export function SiteNav(): ReactNode {
  const [, area, id] = useLocation()[0].split("/");
  const game = WEB_GAMES.find((each) => area === "games" && each.id === id);
  if (area === "tables") return null;
  if (!game) return <ClubLinks />;
  return (
    <nav aria-label={game.name}>
      <span className="muted">{game.name}</span>
      <GameLinks game={game} />
    </nav>
  );
}

function ClubLinks(): ReactNode {
  const caller = useCaller();
  if (caller.role === "visitor") return null;
  return (
    <nav aria-label="Club">
      <ul className="quiet-links">
        <li>
          <Link href="/replay">Watch a replay</Link>
        </li>
        {caller.role === "host" && (
          <li>
            <Link href="/host">Members and reminders</Link>
          </li>
        )}
        {!(caller.role === "host" && caller.isPrivate) && (
          <li>
            <button type="button" onClick={() => clubApi.leave().finally(() => location.reload())}>
              Sign out
            </button>
          </li>
        )}
      </ul>
    </nav>
  );
}
