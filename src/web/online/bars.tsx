/** What the prompt bar says when the table waits for something outside the game. */
import { listed } from "../../engine/sentence.ts";
import type { Seat } from "../../engine/table.ts";
import type { RequestView, Snapshot } from "../../server/protocol.ts";
import { KeyButton } from "../table/buttons.tsx";
import type { BarProps } from "../table/prompt-bar.tsx";
import type { Session } from "../table/session.ts";
import { playerName, seatsHere } from "../ui/seats.tsx";
import { SentenceText } from "../ui/sentence-text.tsx";

export function isAskedHere({ request, seats }: Snapshot): boolean {
  return seatsHere(seats).some((seat) => request?.waitingFor.includes(seat));
}

export function requestBar(session: Session, snapshot: Snapshot, request: RequestView): BarProps {
  const { seats } = snapshot;
  const reply = (accepts: boolean): unknown =>
    session.send({ type: "reply", request: request.number, accepts });
  const asks = `${playerName(seats, request.seat)} asks to ${request.wish}`;
  const lines = request.lines.flatMap((sentence) => [...sentence, " "]);
  const detail = lines.length > 0 && <SentenceText sentence={lines} />;
  if (isAskedHere(snapshot)) {
    const buttons = (
      <>
        <KeyButton onPress={() => reply(false)}>Decline</KeyButton>
        <KeyButton primary onPress={() => reply(true)}>
          Accept
        </KeyButton>
      </>
    );
    return { seat: request.seat, text: asks, detail, buttons };
  }
  const isOwn = seatsHere(seats).includes(request.seat);
  return {
    seat: request.waitingFor[0],
    text: `Waiting for ${listed(request.waitingFor.map((seat) => playerName(seats, seat)))} to agree…`,
    detail: isOwn ? detail : asks,
    buttons: isOwn && <KeyButton onPress={() => reply(false)}>Withdraw the request</KeyButton>,
  };
}

export function standInBar(session: Session, { seats }: Snapshot, seat: Seat): BarProps {
  if (seats[seat]?.hasResigned)
    return { seat, text: "You have resigned, and a bot is playing your pieces out" };
  return {
    seat,
    text: "A bot is playing your seat",
    buttons: (
      <KeyButton primary onPress={() => session.send({ type: "take-back", seat })}>
        Take my seat back
      </KeyButton>
    ),
  };
}
