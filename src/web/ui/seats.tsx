import type { ReactNode } from "react";
import { listed } from "../../engine/sentence.ts";
import type { Outcome, Seat } from "../../engine/table.ts";
import type { Player, SeatInfo } from "../../server/protocol.ts";

function polygon(radii: readonly number[], turn = 0): string {
  const corners = radii.map((radius, at) => {
    const angle = (2 * Math.PI * (at + turn)) / radii.length;
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  });
  return `M${corners.join("L")}Z`;
}

function regular(corners: number, radius: number, turn = 0): string {
  return polygon(Array(corners).fill(radius), turn);
}

function star(points: number): string {
  return polygon(Array.from({ length: 2 * points }, (_, at) => (at % 2 ? 0.86 : 1.18)));
}

interface SeatLook {
  colour: string;
  /** An SVG path about the origin, with a radius of about 1. */
  shape: string;
}

const CIRCLE: SeatLook = { colour: "#3b8bf0", shape: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0Z" };

const LOOKS: readonly SeatLook[] = [
  CIRCLE,
  {
    colour: "#f08c1a",
    shape: "M-.62-.96H.62Q.96-.96 .96-.62V.62Q.96 .96 .62 .96H-.62Q-.96 .96-.96 .62V-.62Q-.96-.96-.62-.96Z",
  },
  { colour: "#37b26c", shape: regular(6, 1.1) },
  { colour: "#c26be0", shape: regular(4, 1.22) },
  { colour: "#ef5350", shape: regular(5, 1.14) },
  { colour: "#e3cd2f", shape: star(8) },
  { colour: "#2cc3cf", shape: regular(5, 1.14, 0.5) },
  { colour: "#f58bb8", shape: star(6) },
  { colour: "#b9a58a", shape: star(12) },
];

/** Sides differ by shape as well as colour. */
export function lookOf(seat: Seat): SeatLook {
  return LOOKS[seat % LOOKS.length] ?? CIRCLE;
}

export function SeatMark({ seat }: { seat: Seat }): ReactNode {
  const { colour, shape } = lookOf(seat);
  return (
    <svg className="seat-mark" viewBox="-1.25 -1.25 2.5 2.5" aria-hidden="true">
      <path d={shape} fill={colour} />
    </svg>
  );
}

export const PLAYER_NAMES: Record<Player, string> = {
  here: "Someone at this screen",
  invited: "Someone invited by link",
  greedy: "Bot",
  search: "Strong bot, which takes its time",
  random: "Bot that plays at random",
};

export function seatsHere(seats: readonly SeatInfo[]): Seat[] {
  return seats.flatMap(({ player }, seat) => (player === "here" ? [seat] : []));
}

/** A seat's force, with its number if another seat has the same one. */
export function seatName(seats: readonly SeatInfo[], seat: Seat): string {
  const name = seats[seat]?.name ?? "Nobody";
  return seats.filter((other) => other.name === name).length > 1 ? `${name} ${seat + 1}` : name;
}

/** "you" for the only person at this screen, nothing for people who share it, and otherwise who it is. */
export function seatRole(seats: readonly SeatInfo[], seat: Seat): string | undefined {
  const info = seats[seat];
  if (info?.hasStandIn) return "bot";
  if (info?.player === "here") return seatsHere(seats).length === 1 ? "you" : undefined;
  if (info?.player !== "invited") return "bot";
  return info.person ?? (info.isEmpty ? "invited" : "host");
}

/** The name that its player gave, or else its force's. */
export function playerName(seats: readonly SeatInfo[], seat: Seat): string {
  return seats[seat]?.person ?? seatName(seats, seat);
}

export function SeatLabel({ seats, seat }: { seats: readonly SeatInfo[]; seat: Seat }): ReactNode {
  const role = seatRole(seats, seat);
  return (
    <span className="seat-label">
      <SeatMark seat={seat} />
      <span className="seat-name">{seatName(seats, seat)}</span>
      {role && (
        <span className="muted" data-role={role}>
          {" "}
          ({role})
        </span>
      )}
    </span>
  );
}

export function verdictOf(seats: readonly SeatInfo[], { winners }: Outcome): string {
  const [first] = winners;
  if (first === undefined) return seats.length === 1 ? "Defeat" : "A draw";
  if (winners.length === 1 && seatsHere(seats).join() === String(first)) return "You win!";
  return `Victory for ${listed(winners.map((seat) => seatName(seats, seat)))}`;
}
