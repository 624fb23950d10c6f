import type { ReactNode } from "react";
import { api } from "../api.ts";
import { WEB_GAMES } from "../games/index.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Pending } from "../ui/page.tsx";
import { GameContext } from "../ui/rule-link.tsx";

/** A game's own pages for building forces: its list of them, or with `force` the one of that id. */
export function BuilderPage({ game: id, force }: { game: string; force?: string }): ReactNode {
  const { value, error } = useLoaded(id, async () => {
    const builder = WEB_GAMES.find((game) => game.id === id)?.builder;
    if (!builder) throw new Error("There is no page at this address.");
    const [game, Builder] = await Promise.all([api.game(id), builder.load()]);
    return { game, Builder };
  });
  if (!value) return <Pending error={error} />;
  return (
    <GameContext value={value.game}>
      <value.Builder game={value.game} force={force} />
    </GameContext>
  );
}
