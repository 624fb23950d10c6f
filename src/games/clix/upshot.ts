/** How the odds put what came of an action, in the clix games. */
import { type Loss, labelled, totalLosses, type Upshot, weightOf } from "../../engine/contract/odds-guide.ts";
import type { GameEvent } from "../../engine/table.ts";
import type { AttackReading } from "./attack-roll.ts";

export interface Words {
  name(figure: string): string;
  /** As they stood before the action. */
  figures: ReadonlyArray<{ id: string; side: number }>;
  /** The type of the event in which a figure runs out of dial. */
  fall: string;
  /** "is knocked out", and "to knock out". */
  fallen: string;
  toFell: string;
}

type Harm = GameEvent & { figure: string; taken?: number };

function lossesIn(events: readonly GameEvent[], { fall }: Words): Loss[] {
  return totalLosses(
    events
      .filter((event): event is Harm => event.type === "damaged" || event.type === fall)
      .map(({ type, figure, taken = 0 }) => ({ piece: figure, amount: taken, isFatal: type === fall })),
  );
}

function lossesInWords(losses: readonly Loss[], { name, fallen }: Words): string[] {
  return losses.map(({ piece, amount, isFatal }) =>
    isFatal ? `${name(piece)} ${fallen}` : `${name(piece)} takes ${amount} damage`,
  );
}

/** `rolls` are the attack rolls that stood. `evaded` counts the hits that were then turned into misses. */
export function attackUpshot(
  events: readonly GameEvent[],
  rolls: ReadonlyArray<AttackReading & { figure: string }>,
  evaded: number,
  words: Words,
): Upshot {
  const sideOf = (figure: string | undefined): number | undefined =>
    words.figures.find(({ id }) => id === figure)?.side;
  const side = sideOf(rolls[0]?.figure);
  const losses = lossesIn(events, words);
  const theirs = losses.filter(({ piece }) => sideOf(piece) !== side);
  const own = losses.filter(({ piece }) => sideOf(piece) === side);
  const hits = rolls.flatMap(({ targets }) => targets.filter(({ hit }) => hit)).length;
  const isHit = hits > evaded;
  const verdict = isHit ? (theirs.length > 0 ? "Hit" : "Hit, for no damage") : hits > 0 ? "Evaded" : "Miss";
  return {
    label: labelled(verdict, lossesInWords([...theirs, ...own], words)),
    goals: { "to hit": isHit, [words.toFell]: theirs.some(({ isFatal }) => isFatal) },
    rank: Number(isHit) + Math.sign(hits) + weightOf(theirs) - weightOf(own) / 1000,
  };
}

/** For a roll that works or does not: its goal, and its verdict either way. */
export interface Attempt {
  goal: string;
  success: string;
  failure: string;
}

export const BREAKING_AWAY: Attempt = { goal: "to break away", success: "Breaks away", failure: "Held" };

export function attemptUpshot(
  events: readonly GameEvent[],
  { goal, success, failure }: Attempt,
  works: boolean,
  words: Words,
): Upshot {
  const losses = lossesIn(events, words);
  return {
    label: labelled(works ? success : failure, lossesInWords(losses, words)),
    goals: { [goal]: works },
    rank: Number(works) - weightOf(losses) / 1000,
  };
}
