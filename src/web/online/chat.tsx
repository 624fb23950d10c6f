import { type ReactNode, type SyntheticEvent, useState } from "react";
import type { Remark, SeatInfo } from "../../server/protocol.ts";
import { Card } from "../table/card.tsx";
import type { Session, SessionState } from "../table/session.ts";
import { playerName, SeatMark, seatsHere } from "../ui/seats.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function RemarkText({ remark, seats }: { remark: Remark; seats: readonly SeatInfo[] }): ReactNode {
  const { seat, text, isNotice, at } = remark;
  return (
    <span className={isNotice ? "muted" : undefined} title={WHEN.format(new Date(at))}>
      {seat !== null && <SeatMark seat={seat} />}{" "}
      <strong>{seat === null ? "The host" : playerName(seats, seat)}</strong>
      {isNotice ? " " : ": "}
      <bdi>{text}</bdi>
    </span>
  );
}

export function Chat({
  session,
  state: { chat, snapshot },
}: {
  session: Session;
  state: SessionState;
}): ReactNode {
  const [text, setText] = useState("");

  async function say(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await session.send({ type: "say", text }))) setText(text);
  }

  return (
    <Card title="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reachable by keyboard */}
      <section className="chat" aria-label="Messages" aria-live="polite" tabIndex={0}>
        <ol>
          {chat.map((remark) => (
            <li key={remark.number}>
              <RemarkText remark={remark} seats={snapshot.seats} />
            </li>
          ))}
        </ol>
      </section>
      {(snapshot.isHost || seatsHere(snapshot.seats).length > 0) && (
        <form className="chat-form" onSubmit={say}>
          <input
            aria-label="Message"
            placeholder="Say something"
            maxLength={500}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="submit" className="button">
            Send
          </button>
        </form>
      )}
    </Card>
  );
}

/** The latest remark from elsewhere, shown over the board for a moment, since the chat may be out of sight. */
export function ChatToast({ state: { chat, snapshot, presence } }: { state: SessionState }): ReactNode {
  const remark = chat.at(-1);
  const [known, setKnown] = useState<number>();
  // The chat so far comes before the first word of who is present.
  if (known === undefined && presence) setKnown(remark?.number ?? 0);
  if (!remark || remark.number <= (known ?? Infinity)) return null;
  // A request has the prompt bar.
  if (remark.number === snapshot.request?.number) return null;
  if (remark.seat === null ? snapshot.isHost : seatsHere(snapshot.seats).includes(remark.seat)) return null;
  return (
    <p key={remark.number} className="chat-toast" aria-hidden="true">
      <RemarkText remark={remark} seats={snapshot.seats} />
    </p>
  );
}
