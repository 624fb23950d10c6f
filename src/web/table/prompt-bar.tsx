import type { ReactNode } from "react";
import { counted, listed } from "../../engine/sentence.ts";
import type { Seat } from "../../engine/table.ts";
import { useRules } from "../rules/rule-link.tsx";
import { lookOf, seatName, seatRole } from "../ui/seats.tsx";
import { digitFor, isOffBoard, KeyButton, OptionButton } from "./buttons.tsx";
import type { Decision, GameTable, TableProps } from "./contract.ts";
import { DiceEntry } from "./dice-entry.tsx";
import type { Session, SessionState } from "./session.ts";

interface BarProps {
  /** Whose moment it is. */
  seat?: Seat | null;
  text: string;
  detail?: ReactNode;
  children?: ReactNode;
}

/** The one sentence under the board, and what can be done about it. */
export function Bar({ seat, text, detail, children }: BarProps): ReactNode {
  return (
    <section
      className="prompt-bar"
      aria-label="Prompt"
      style={{ borderLeftColor: seat == null ? undefined : lookOf(seat).colour }}
    >
      <div className="prompt-words">
        <strong role="status">{text}</strong>
        {detail && <span className="muted">{detail}</span>}
      </div>
      <div className="prompt-buttons">{children}</div>
    </section>
  );
}

interface PromptBarProps {
  session: Session;
  state: SessionState;
  table: GameTable;
  shared: TableProps;
}

/** The bar while the game is going on, and the board shown is the present one. */
export function PromptBar({ session, state: { snapshot }, table, shared }: PromptBarProps): ReactNode {
  const { seats, viewer, roll, ticket, waitingFor } = snapshot;
  const { decision } = shared;
  const purpose = useRules()(roll?.purpose)?.name ?? roll?.purpose.replaceAll("-", " ");
  const who = viewer === null || seatRole(seats, viewer) ? "You" : seatName(seats, viewer);
  const undo = viewer !== null && (
    <KeyButton shortcut="Z" disabled={!snapshot.canUndo} onPress={() => session.send({ type: "undo" })}>
      Undo
    </KeyButton>
  );

  if (roll) {
    const dice = roll.sides === 6 ? counted(roll.count, "die", "dice") : `${roll.count}d${roll.sides}`;
    return (
      <Bar seat={viewer} text={`${who}: roll ${dice} for ${purpose}`} detail="Enter the faces that came up">
        {undo}
        <DiceEntry
          key={ticket}
          roll={roll}
          onRoll={(faces) => session.send({ type: "roll", ticket, faces })}
        />
      </Bar>
    );
  }
  if (!decision) {
    const names = listed(waitingFor.map((seat) => seatName(seats, seat)));
    return (
      <Bar seat={waitingFor[0]} text={`Waiting for ${names || "the game"}…`}>
        {undo}
      </Bar>
    );
  }

  const { prompt, trail } = decision;
  const delegate = (all: boolean): unknown => session.send({ type: "delegate", ticket, all });
  const text = `${who === "You" ? "Your decision" : who}: ${prompt.text.replace(/^./, (first) => first.toLowerCase())}`;
  return (
    <Bar seat={viewer} text={text} detail={[table.hint?.(shared), prompt.detail].filter(Boolean).join(" · ")}>
      {trail.length > 0 ? (
        <KeyButton shortcut="Escape" onPress={() => decision.chooseFrom(trail.length - 1)}>
          Back
        </KeyButton>
      ) : (
        undo
      )}
      {table.Buttons ? (
        <table.Buttons {...shared} decision={decision} />
      ) : (
        <OptionButtons decision={decision} shortcuts={table.shortcuts} />
      )}
      {prompt.setUp && (
        <>
          <KeyButton shortcut="D" onPress={() => delegate(false)}>
            Do it for me
          </KeyButton>
          <KeyButton primary onPress={() => delegate(true)}>
            Do all my set-up
          </KeyButton>
        </>
      )}
    </Bar>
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
