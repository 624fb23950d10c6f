import "./pass-screen.css";
import hidden from "icon:sight-disabled";
import type { ReactNode } from "react";
import type { Seat } from "../../engine/table.ts";
import type { SeatInfo } from "../../server/protocol.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { SeatMark, seatName } from "../ui/seats.tsx";

interface PassScreenProps {
  seats: readonly SeatInfo[];
  seat: Seat;
  /** The server has yet to answer. */
  waiting: boolean;
  onConfirm(): void;
}

function focus(button: HTMLElement | null): void {
  button?.focus();
}

export function PassScreen({ seats, seat, waiting, onConfirm }: PassScreenProps): ReactNode {
  const name = seatName(seats, seat);
  return (
    <Page>
      <div className="pass-screen stack">
        <Icon outline={hidden} />
        <h1>
          Pass the device to <SeatMark seat={seat} /> {name}
        </h1>
        <p className="muted">Everyone else, look away: the next screen shows their secrets.</p>
        <button
          ref={focus}
          type="button"
          className="button primary large"
          disabled={waiting}
          onClick={onConfirm}
        >
          I am {name}
        </button>
      </div>
    </Page>
  );
}
