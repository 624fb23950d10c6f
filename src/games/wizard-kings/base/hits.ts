import { must } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { eliminate, kindOf, labelOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { frontLine, leaderOf, noteLoss, tagOf } from "../model/fighters.ts";
import type { Fighter, Side, War } from "../model/state.ts";
import { combatRule } from "./sections.ts";

export const hitsRule = combatRule({
  id: "hits",
  name: "Firing",
  summary:
    "A block that fires rolls a die for each of its steps, and each die at or under its firepower hits: a B2 hits on 1 or 2. Hits land at once and one at a time, each taking a step from the enemy block that then has the most. Its owner decides ties. A block with no steps goes back to its owner's pool.",
  rulings: ["Nobody is asked about a tie when every answer would come to the same."],
  unconfirmed: "Where hits land, and the return to the pool, are recalled and not confirmed.",
});

/** Where some hits come from. */
export interface Blow {
  rule: string;
  /** It may take a block's last step. */
  lethal: boolean;
}

export const TIES = { id: "ties", name: "Which block takes a tied hit (unasked, the cheapest)" };

export const takeHit = question<War, Fighter, { left: number }>({
  id: "take-hit",
  inSight: true,
  key: tagOf,
  text: () => "Choose which block takes the hit",
  detail: (_, { left }) => `They tie for most steps. ${counted(left, "hit")} still to land.`,
  show: (war, block) => ({ label: labelOf(war, block), piece: tagOf(block), kind: "hit" }),
  interruption: { id: TIES.id, unasked: ([cheapest]) => must(cheapest, "tied block"), couldHelp: () => true },
});

export const takesHits = openEvent<{ tag: string; block: string; hits: number; steps: number }>(
  "takes-hits",
  ({ block, hits, steps, rule }, tell) =>
    steps > 0
      ? say`${block} takes ${counted(hits, "hit")}, and has ${counted(steps, "step")} left.`
      : say`${block} takes ${counted(hits, "hit")} and is ${tell.rule(rule, "eliminated")}.`,
);

const hitsLost = openEvent<{ hits: number }>(
  "hits-lost",
  ({ hits, rule }, tell) =>
    say`${counted(hits, "hit is", "hits are")} lost, since ${tell.rule(rule, "spells do not eliminate")}.`,
);

function wound(war: War, block: Fighter, hits: number, rule: string): void {
  takesHits.emit(war, rule, block.owner, {
    tag: tagOf(block),
    block: labelOf(war, block),
    hits,
    steps: block.steps - hits,
  });
  noteLoss(war, block, "hits", hits);
  block.steps -= hits;
  if (block.steps === 0) eliminate(war, block);
}

export function strike(war: War, block: Fighter, hits: number, { rule, lethal }: Blow): void {
  const landed = Math.min(hits, lethal ? block.steps : block.steps - 1);
  if (landed > 0) wound(war, block, landed, rule);
  if (landed < hits && !lethal) hitsLost.emit(war, rule, null, { hits: hits - landed });
}

export function* spreadHits(war: War, side: Side, hits: number, { rule, lethal }: Blow): Procedure {
  // Hits wait here until somebody must be asked, so that the log has a line for a block and not for each hit.
  const waiting = new Map<Fighter, number>();
  const stepsOf = (block: Fighter): number => block.steps - (waiting.get(block) ?? 0);
  const land = (): void => {
    for (const [block, count] of waiting) wound(war, block, count, rule);
    waiting.clear();
  };

  let left = hits;
  for (; left > 0; left--) {
    const line = frontLine(war, side);
    const most = Math.max(0, ...line.map(stepsOf));
    if (most <= (lethal ? 0 : 1)) break;
    const tied = line.filter((block) => stepsOf(block) === most);
    let block = must(tied[0], "block with most steps");
    if (left < tied.length && tied.some((other) => !isAlike(block, other))) {
      land();
      tied.sort((a, b) => kindOf(war, a).cost - kindOf(war, b).cost);
      block = yield* takeHit.ask(must(leaderOf(war, side), "leader"), tied, { left });
    }
    waiting.set(block, (waiting.get(block) ?? 0) + 1);
  }
  land();
  if (left > 0 && !lethal) hitsLost.emit(war, rule, null, { hits: left });
}

function isAlike(a: Fighter, b: Fighter): boolean {
  return (
    a.owner === b.owner &&
    a.kind === b.kind &&
    a.artifact === b.artifact &&
    a.fight.acted === b.fight.acted &&
    a.fight.origin === b.fight.origin &&
    a.fight.strengthened === b.fight.strengthened
  );
}
