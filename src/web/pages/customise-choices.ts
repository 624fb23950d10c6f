import { useState } from "react";
import type { RuleChange } from "../../engine/rule-choices.ts";
import type { Player } from "../../server/protocol.ts";

/** What has been picked for a new game. Whatever is left out is as the scenario has it. */
export interface Choices {
  scenario?: string;
  map?: string;
  seatCount?: number;
  forces?: Record<number, string>;
  players?: Record<number, Player>;
  ruleSet?: string;
  changes?: RuleChange[];
  ownDice?: boolean;
  lobby?: boolean;
}

/** They are kept in the page's history entry, so they outlast a reload or a look at the rulebook. */
export function useChoices(): [Choices, (more: Choices) => void] {
  const [choices, setChoices] = useState<Choices>(() => history.state?.choices ?? {});
  function choose(more: Choices): void {
    const next = { ...choices, ...more };
    setChoices(next);
    history.replaceState({ choices: next }, "");
  }
  return [choices, choose];
}
