/** What the prompt bar says and offers while nobody is being asked to play. */
import type { LogLine } from "../../engine/record/chronicle.ts";
import type { Outcome } from "../../engine/table.ts";
import type { SeatInfo } from "../../server/protocol.ts";
import { KeyButton } from "../table/buttons.tsx";
import type { BarProps } from "../table/prompt-bar.tsx";
import { seatName, verdictOf } from "../ui/seats.tsx";
import { SentenceText } from "../ui/sentence-text.tsx";

export function playbackBar(
  seats: readonly SeatInfo[],
  line: LogLine | undefined,
  skip: () => void,
): BarProps {
  const seat = line?.seat ?? null;
  return {
    seat,
    isFleeting: true,
    text: seat === null ? "Play goes on" : seatName(seats, seat),
    detail: line && <SentenceText sentence={line.sentence} plain />,
    buttons: (
      <KeyButton shortcut="S" onPress={skip}>
        Skip ahead
      </KeyButton>
    ),
  };
}

interface Past {
  line: LogLine | undefined;
  at: number;
  shown: number;
  lookBack(line: number): void;
  /** A spectator cannot. */
  rewind: (() => void) | undefined;
  leave(): void;
}

export function pastBar({ line, at, shown, lookBack, rewind, leave }: Past): BarProps {
  return {
    text: "The board as it was",
    detail: line && <SentenceText sentence={line.sentence} plain />,
    buttons: (
      <>
        <KeyButton shortcut="," disabled={at === 0} onPress={() => lookBack(at - 1)}>
          Earlier
        </KeyButton>
        <KeyButton shortcut="." disabled={at >= shown - 1} onPress={() => lookBack(at + 1)}>
          Later
        </KeyButton>
        {rewind && <KeyButton onPress={rewind}>Rewind to here</KeyButton>}
        <KeyButton primary shortcut="Escape" onPress={leave}>
          Back to now
        </KeyButton>
      </>
    ),
  };
}

export function resultBar(seats: readonly SeatInfo[], outcome: Outcome, show: () => void): BarProps {
  return {
    seat: outcome.winners[0],
    text: verdictOf(seats, outcome),
    detail: outcome.reason,
    buttons: (
      <KeyButton primary onPress={show}>
        Show the result
      </KeyButton>
    ),
  };
}

export function refereeBar(endNow: () => void, leave: () => void): BarProps {
  return {
    text: "Referee mode",
    detail: "Pick something on the board to change it. Every change is logged.",
    buttons: (
      <>
        <KeyButton onPress={endNow}>End the game now</KeyButton>
        <KeyButton primary shortcut="Escape" onPress={leave}>
          Back to play
        </KeyButton>
      </>
    ),
  };
}
