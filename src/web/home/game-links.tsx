import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useCaller } from "../club/caller.ts";
import type { WebGame } from "../games/index.ts";

/** Links to those of a game's pages that this visitor may open. On one of them, they lead to a new game as well. */
export function GameLinks({ game }: { game: WebGame }): ReactNode {
  const { role } = useCaller();
  const [here] = useLocation();
  const home = `/games/${game.id}`;
  const isWithin = here.startsWith(home);
  const [isHost, isKnown] = [role === "host", role !== "visitor"];

  function link(page: string, label: string, about: string): ReactNode {
    const href = `${home}/${page}`;
    return (
      <li>
        <Link
          href={href}
          title={about}
          aria-label={isWithin ? undefined : `${game.name} ${label.toLowerCase()}`}
          aria-current={here.startsWith(href) ? "page" : undefined}
        >
          {label}
        </Link>
      </li>
    );
  }

  return (
    <ul className="quiet-links">
      {isHost && isWithin && link("new", "New game", "Choose the scenario, the players and the rules")}
      {link("rules", "Rulebook", "Every rule that the table enforces")}
      {isKnown && link("workshop", "Workshop", "Put in your own figures, forces, maps and rules")}
      {isKnown && game.builder && link("forces", game.builder.label, "Build and price your own")}
      {isHost && link("lab", "Lab", "Have bots find out what a rule does to the game")}
    </ul>
  );
}
