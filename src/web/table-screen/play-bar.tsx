/** What the prompt bar says and offers while the game goes on, and the board shown is the present one. */
import type { ReactNode } from "react";
import { counted, listed } from "../../engine/sentence.ts";
import type { GameDetails, Snapshot } from "../../server/protocol.ts";
import { HintButton, HintWords } from "../advice/hint.tsx";
import { standInBar } from "../online/bars.tsx";
import { digitFor, KeyButton } from "../table/buttons.tsx";
import type { Decision, GameTable, TableProps } from "../table/contract.ts";
import { DiceEntry } from "../table/dice-entry.tsx";
import { type BarProps, OptionButtons } from "../table/prompt-bar.tsx";
import type { Session } from "../table/session.ts";
import { isOpenToAll, waitedForHere } from "../table/sharing.ts";
import { playerName, SeatMark, seatName, seatRole } from "../ui/seats.tsx";

interface Play {
  session: Session;
  snapshot: Snapshot;
  game: GameDetails;
  table: GameTable;
  shared: TableProps;
  /** Given while there is something to give standing orders for. */
  giveOrders: (() => void) | undefined;
}

export function playBar(play: Play): BarProps {
  const { session, snapshot, shared } = play;
  const { seats, viewer } = snapshot;
  if (viewer !== null && seats[viewer]?.hasStandIn) return standInBar(session, snapshot, viewer);
  if (snapshot.roll) return rollBar(play, snapshot.roll);
  if (shared.decision) return decisionBar(play, shared.decision);
  if (snapshot.viewer === null && isOpenToAll(snapshot)) return anyoneBar(play);
  const names = listed(snapshot.waitingFor.map((seat) => playerName(seats, seat)));
  return {
    seat: snapshot.waitingFor[0],
    text: `Waiting for ${names || "the game"}…`,
    buttons: (
      <>
        {undoButton(play)}
        {ordersButton(play)}
      </>
    ),
  };
}

/** The viewer's name, if people share the screen and "you" would not say who. */
function addressee({ seats, viewer, inSight }: Snapshot): string | undefined {
  const seat = viewer ?? inSight;
  return seat === null || seatRole(seats, seat) ? undefined : seatName(seats, seat);
}

function addressed(whom: string, text: string): string {
  return `${whom}: ${text.replace(/^./, (first) => first.toLowerCase())}`;
}

function undoButton({ session, snapshot }: Play): ReactNode {
  return (
    snapshot.viewer !== null && (
      <KeyButton shortcut="Z" disabled={!snapshot.canUndo} onPress={() => session.send({ type: "undo" })}>
        {snapshot.undoNeedsAgreement ? "Ask to undo" : "Undo"}
      </KeyButton>
    )
  );
}

function ordersButton({ giveOrders }: Play): ReactNode {
  return giveOrders && <KeyButton onPress={giveOrders}>Standing orders</KeyButton>;
}

function anyoneBar({ session, snapshot }: Play): BarProps {
  return {
    text: addressed("Anyone", snapshot.moment?.text ?? ""),
    detail: snapshot.moment?.detail,
    buttons: (
      <>
        {waitedForHere(snapshot).map((seat, at) => (
          <KeyButton key={seat} shortcut={digitFor(at)} onPress={() => session.passTo(seat)}>
            <SeatMark seat={seat} /> {seatName(snapshot.seats, seat)} steps in
          </KeyButton>
        ))}
        <KeyButton
          primary
          shortcut="C"
          onPress={() => session.send({ type: "carry-on", ticket: snapshot.ticket })}
        >
          Carry on
        </KeyButton>
      </>
    ),
  };
}

function rollBar(play: Play, roll: NonNullable<Snapshot["roll"]>): BarProps {
  const { session, snapshot, game } = play;
  const { viewer, ticket, canUndo } = snapshot;
  const dice = roll.sides === 6 ? counted(roll.count, "die", "dice") : `${roll.count}d${roll.sides}`;
  const purpose = game.rules.find(({ id }) => id === roll.purpose)?.name ?? roll.purpose.replaceAll("-", " ");
  return {
    seat: viewer ?? snapshot.inSight,
    text: `${addressee(snapshot) ?? "Your dice"}: roll ${dice} (${purpose})`,
    detail: "Enter the faces that came up",
    buttons: (
      <>
        {canUndo && undoButton(play)}
        <DiceEntry
          key={ticket}
          roll={roll}
          onRoll={(faces) => session.send({ type: "roll", ticket, faces })}
        />
      </>
    ),
  };
}

function decisionBar(play: Play, decision: Decision): BarProps {
  const { session, snapshot, table, shared } = play;
  const { prompt, trail } = decision;
  const delegate = (all: boolean): unknown =>
    session.send({ type: "delegate", ticket: snapshot.ticket, all });
  return {
    seat: prompt.seat,
    text: addressed(addressee(snapshot) ?? "Your decision", prompt.text),
    detail: <HintWords>{[table.hint?.(shared), prompt.detail].filter(Boolean).join(" · ")}</HintWords>,
    buttons: (
      <>
        {trail.length > 0 ? (
          <KeyButton shortcut="Escape" onPress={() => decision.chooseFrom(trail.length - 1)}>
            Back
          </KeyButton>
        ) : (
          undoButton(play)
        )}
        {snapshot.viewer === null && (
          <KeyButton onPress={() => session.passTo(prompt.seat)}>Look in private</KeyButton>
        )}
        {!table.isToolOnly?.(shared.setup) && <HintButton />}
        {table.Buttons ? (
          <table.Buttons {...shared} decision={decision} />
        ) : (
          <OptionButtons decision={decision} shortcuts={table.shortcuts} />
        )}
        {ordersButton(play)}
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
      </>
    ),
  };
}
