/** The tips that would suit this moment, the most pressing first. */
import type { GameDetails, Snapshot } from "../../server/protocol.ts";
import type { TableProps } from "../table/contract.ts";
import type { Tip } from "./progress.ts";

const LINES_WORTH_READING = 12;

export function dueTips(game: GameDetails, props: TableProps, snapshot: Snapshot): Tip[] {
  const { setup, rules, decision, log } = props;
  const written = setup.tips.filter(({ rule }) => rule === undefined || rules[rule]?.on !== false);
  const happened = new Set(log.lines.slice(0, log.shown).map((line) => line?.event?.type));
  return [
    ...[
      ...written.filter(({ when }) => when === decision?.prompt.id),
      ...written.filter(({ when }) => happened.has(when)),
    ].map(({ text }) => ({ id: text, text })),
    ...(setup.name === game.scenarios[0]?.name ? aboutTheTable(props, snapshot) : []),
  ];
}

/** These go with every game's first scenario, and wait for a lull between actions. */
function aboutTheTable({ decision, log }: TableProps, { canUndo, round }: Snapshot): Tip[] {
  if (!decision || decision.trail.length > 0 || decision.prompt.setUp || decision.prompt.interruption)
    return [];
  const tips = [
    canUndo && { id: "undo", text: "Try things out: Undo takes you back as far as the last die or secret." },
    {
      id: "panning",
      text: matchMedia("(pointer: coarse)").matches
        ? "Drag the board to look around, and pinch to zoom. The cards and the log are further down."
        : "Scroll over the board to zoom in, and drag it to look around.",
    },
    round > 1 && { id: "hint", text: "Not sure what to do? Hint shows what the strong bot would play." },
    round > 1 &&
      log.shown >= LINES_WORTH_READING && {
        id: "log",
        text: "Missed something? Pick a line of the log to see the board as it was, or a rule's name to read it.",
      },
  ];
  return tips.filter((tip) => tip !== false);
}
