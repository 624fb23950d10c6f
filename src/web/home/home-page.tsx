import "./home.css";
import { type ReactNode, useState } from "react";
import type { TableSummary } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { useCaller } from "../club/caller.ts";
import { Welcome } from "../club/welcome.tsx";
import { WEB_GAMES } from "../games/index.ts";
import { GameList, useYourGames } from "../online/your-games.tsx";
import { Credits } from "../ui/credits.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Page, Pending } from "../ui/page.tsx";
import { Campaigns } from "./campaigns.tsx";
import { GameCard } from "./game-card.tsx";
import { SavedTables, TableWords } from "./saved-tables.tsx";

export function HomePage(): ReactNode {
  const { role } = useCaller();
  const [removals, setRemovals] = useState(0);
  const { value, error } = useLoaded(String(removals), () =>
    Promise.all([api.games(), role === "host" ? api.tables() : []]),
  );
  const yours = useYourGames(role === "host");
  if (!value) return <Pending error={error} />;
  const [games, tables] = value;
  const offers = WEB_GAMES.flatMap((entry) =>
    games.filter(({ id }) => id === entry.id).map((game) => ({ entry, game })),
  );
  const waiting = yours.filter(({ table }) => table.isYourTurn);
  const describe = (table: TableSummary): ReactNode => <TableWords table={table} />;
  const onRemoved = (): void => setRemovals(removals + 1);
  return (
    <Page title={waiting.length > 0 ? `Your turn (${waiting.length})` : undefined}>
      <div className="hero">
        <h1>Your table, your rules.</h1>
        <p className="muted">
          Tabletop wargames with the rules enforced and every house rule a switch. Play a bot, or friends at
          the same screen or far away.
        </p>
        <Welcome />
      </div>
      <GameList title="Your turn" games={waiting}>
        {describe}
      </GameList>
      <GameList title="Games you have joined" games={yours.filter(({ table }) => !table.isYourTurn)}>
        {describe}
      </GameList>
      <ul className="games">
        {offers.map((offer) => (
          <GameCard key={offer.entry.id} {...offer} />
        ))}
      </ul>
      <SavedTables
        title="Games in progress"
        tables={tables.filter((t) => !t.outcome)}
        onRemoved={onRemoved}
      />
      {role !== "visitor" && <Campaigns />}
      <SavedTables title="Finished games" tables={tables.filter((t) => t.outcome)} onRemoved={onRemoved} />
      <Credits />
    </Page>
  );
}
