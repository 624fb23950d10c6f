import type { RuleInfo } from "./rule.ts";
import type { Phrase } from "./sentence.ts";
import { type Sentence, say } from "./sentence.ts";
import type { Seat } from "./table.ts";

/** The words that a log's sentences are made of. */
export interface Teller {
  name(piece: string): string;
  side(seat: Seat | null): string;
  rule(id: string, text?: string): Phrase;
}

/** A link to a rule, under its own name unless given another. */
export function ruleLink(rules: readonly RuleInfo[], id: string, text?: string): Phrase {
  return { rule: id, text: text ?? rules.find((rule) => rule.id === id)?.name ?? id };
}

/** Two forces of one name are told apart by their seats. */
export function tellerOf(
  name: Teller["name"],
  { seats }: { seats: ReadonlyArray<{ force: { name: string } }> },
  rules: readonly RuleInfo[],
): Teller {
  const forces = seats.map(({ force }) => force.name);
  return {
    name,
    side(seat) {
      const force = forces[seat ?? 0] ?? "";
      return forces.indexOf(force) === forces.lastIndexOf(force) ? force : `${force} ${(seat ?? 0) + 1}`;
    },
    rule: (id, text) => ruleLink(rules, id, text),
  };
}

/** The last line of a game's log. With no winner, it was a draw. */
export function tellResult(winner: Seat | null, reason: string, tell: Teller): Sentence {
  return winner === null ? say`A draw. ${reason}` : say`Victory for ${tell.side(winner)}. ${reason}`;
}
