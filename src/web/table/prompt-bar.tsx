import "./prompt-bar.css";
import type { ReactNode } from "react";
import type { Seat } from "../../engine/table.ts";
import { lookOf } from "../ui/seats.tsx";
import { digitFor, isOffBoard, OptionButton } from "./buttons.tsx";
import type { Decision, GameTable } from "./contract.ts";

export interface BarProps {
  /** Whose moment it is. */
  seat?: Seat | null;
  text: string;
  detail?: ReactNode;
  buttons?: ReactNode;
  /** It gives way to a prompt by itself, so its buttons must not lie where a late click would end a turn. */
  isFleeting?: boolean;
}

/** The one sentence under the board, and what can be done about it. It stays put, so that changes are read out. */
export function PromptBar({ seat, text, detail, buttons, isFleeting }: BarProps): ReactNode {
  return (
    <section
      className={isFleeting ? "prompt-bar fleeting" : "prompt-bar"}
      aria-label="Prompt"
      style={{ borderLeftColor: seat == null ? undefined : lookOf(seat).colour }}
    >
      <div className="prompt-words">
        <strong role="status">{text}</strong>
        {detail && <span className="muted">{detail}</span>}
      </div>
      <div className="prompt-buttons">{buttons}</div>
    </section>
  );
}

/** A button for each option that is not picked on the board. One with a letter of its own is the main one. */
export function OptionButtons({
  decision,
  shortcuts = {},
}: Pick<GameTable, "shortcuts"> & { decision: Decision }): ReactNode {
  return decision.prompt.options
    .filter(isOffBoard)
    .map((option, at) => (
      <OptionButton
        key={option.key}
        option={option}
        primary={option.key in shortcuts && !decision.prompt.setUp}
        shortcut={shortcuts[option.key] ?? digitFor(at)}
        onPress={() => decision.choose(option.key)}
      />
    ));
}
