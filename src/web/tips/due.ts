/** The tips that would suit this moment, the most pressing first. */
import type { GameDetails, Snapshot } from "../../server/protocol.ts";
import type { GameTable, TableProps } from "../table/contract.ts";
import type { Tip } from "./progress.ts";

const LINES_WORTH_READING = 12;

export function dueTips(game: GameDetails, table: GameTable, props: TableProps, snapshot: Snapshot): Tip[] {
  const { setup, decision, log } = props;
  const isTeaching = setup.name === game.scenarios[0]?.name;
  const written = setup.tips.map(({ when, text }) => ({ id: text, text, when }));
  const hasHappened = (type: string): boolean =>
    log.lines.some((line, at) => at < log.shown && line.event?.type === type);
  const ofGame = [
    ...written.filter(({ when }) => when === decision?.prompt.id),
    ...(isTeaching ? (table.lessons ?? []).filter((lesson) => lesson.isDue(props)) : []),
    ...written.filter(({ when }) => hasHappened(when)),
  ];
  return [
    ...ofGame.map(({ id, text }) => ({ id: `${game.id}/${id}`, text })),
    ...(isTeaching ? aboutTheTable(props, snapshot) : []),
  ];
}

/** They are the same for every game, so each is shown only once in all, and never in the middle of an action. */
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
