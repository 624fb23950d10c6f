import { type ReactNode, useMemo } from "react";
import type { RuleInfo } from "../../engine/rule.ts";
import { rulesKnownTo } from "../../engine/rule-choices.ts";
import type { GameDetails, Snapshot } from "../../server/protocol.ts";
import { callTable } from "../api.ts";
import { useLoaded } from "../ui/hooks.ts";
import { GameContext } from "../ui/rule-link.tsx";

/** Has links explain the rules as this table has them: the players' own, and its figures' powers, included. */
export function TableRules({
  game,
  snapshot,
  children,
}: {
  game: GameDetails;
  snapshot: Snapshot;
  children: ReactNode;
}): ReactNode {
  const { value: powers } = useLoaded(snapshot.id, (id) => callTable<RuleInfo[]>("GET", `${id}/powers`));
  const known = useMemo(
    () => ({ ...game, rules: [...(powers ?? []), ...rulesKnownTo(game.rules, snapshot.rules)] }),
    [game, powers, snapshot.rules],
  );
  return <GameContext value={known}>{children}</GameContext>;
}
