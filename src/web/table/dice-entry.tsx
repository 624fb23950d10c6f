import { numbersFrom } from "../../engine/numbers.ts";
import "./dice-entry.css";
import { type ReactNode, useState } from "react";
import type { Snapshot } from "../../server/protocol.ts";

const MOST_FACE_BUTTONS = 12;

interface DiceEntryProps {
  roll: NonNullable<Snapshot["roll"]>;
  onRoll(faces: number[]): void;
}

/** Takes the faces of real dice, typed or tapped. */
export function DiceEntry({ roll: { count, sides }, onRoll }: DiceEntryProps): ReactNode {
  const [typed, setTyped] = useState("");
  // With single-digit dice, "35" can only mean a 3 and a 5.
  const faces = (typed.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  const possible = faces.length <= count && faces.every((face) => face >= 1 && face <= sides);
  const offered = sides <= MOST_FACE_BUTTONS ? numbersFrom(1, sides) : [];
  return (
    <form
      className="dice-entry"
      onSubmit={(event) => {
        event.preventDefault();
        onRoll(faces);
      }}
    >
      {offered.map((face) => (
        <button
          key={face}
          type="button"
          className="die"
          aria-label={`Rolled a ${face}`}
          onClick={() => setTyped([...(faces.length < count ? faces : []), face].join(" "))}
        >
          {face}
        </button>
      ))}
      <input
        ref={focusUnlessTouch}
        aria-label="Faces rolled"
        aria-invalid={!possible}
        inputMode="numeric"
        autoComplete="off"
        placeholder={count === 1 ? "1 face" : `${count} faces`}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <button type="submit" className="button primary" disabled={!possible || faces.length < count}>
        Use this roll
      </button>
    </form>
  );
}

/** On a touch screen, focus would raise a keyboard over the board. */
function focusUnlessTouch(input: HTMLInputElement | null): void {
  if (!matchMedia("(pointer: coarse)").matches) input?.focus({ preventScroll: true });
}
