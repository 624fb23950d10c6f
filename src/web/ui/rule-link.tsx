import { createContext, type ReactNode, useContext } from "react";
import { Dialog, DialogTrigger, Heading, Popover, Pressable } from "react-aria-components";
import type { RuleInfo } from "../../engine/rule.ts";
import type { GameDetails } from "../../server/protocol.ts";

/** The game whose rules the links below refer to. */
export const GameContext = createContext<GameDetails | null>(null);

/** Finds the game's rules by id. */
export function useRules(): (id: string | undefined) => RuleInfo | undefined {
  const rules = useContext(GameContext)?.rules;
  return (id) => rules?.find((rule) => rule.id === id);
}

/** A rule's name, or other words, which explain the rule in place when pressed. */
export function RuleLink({ rule: id, children }: { rule: string; children?: ReactNode }): ReactNode {
  const game = useContext(GameContext);
  const rule = useRules()(id);
  if (!game || !rule) return children ?? id;
  return (
    <DialogTrigger>
      <Pressable>
        {/* biome-ignore lint/a11y/useSemanticElements: a button element cannot wrap with the sentence round it */}
        <span role="button" tabIndex={0} className="rule-link" title={rule.summary}>
          {children ?? rule.name}
        </span>
      </Pressable>
      <Popover className="popover" placement="bottom start">
        <Dialog className="explanation">
          <Heading slot="title">{rule.name}</Heading>
          <p>{rule.summary}</p>
          {/* The players' own have no more to say, and may since have left the rulebook. */}
          {!rule.own && (
            <a href={`/games/${game.id}/rules#${rule.id}`} target="_blank" rel="noreferrer">
              Read it in the rulebook
            </a>
          )}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
