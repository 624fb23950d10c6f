/** What this browser remembers of tables: the server keeps links only as hashes, and so cannot give them again. */
import type { Viewer } from "../../engine/table.ts";
import type { HeldLink, LinkHolder } from "../../server/protocol.ts";
import { recall, remember } from "../ui/storage.ts";

interface Seated extends HeldLink {
  /** What it was joined with, which the player may well click again. */
  invitation?: string;
}

const MOST_SEATS = 100;

export function addressOf({ id, token }: HeldLink, page = ""): string {
  return `/tables/${id}${page}#${token}`;
}

/** The links of the seats that have been played from here, latest first. */
export function seatsKept(): Seated[] {
  return recall<Seated[]>("seats", []);
}

export function keepSeat(link: Seated): void {
  const isSame = ({ id, token }: HeldLink): boolean => id === link.id && token === link.token;
  const kept = seatsKept();
  remember(
    "seats",
    [{ ...kept.find(isSame), ...link }, ...kept.filter((each) => !isSame(each))].slice(0, MOST_SEATS),
  );
}

type Tokens = Partial<Record<LinkHolder, string>>;

/** The tokens that the host has been issued here. */
export function linksKept(id: string): Tokens {
  return recall(`links:${id}`, {});
}

export function keepLinks(id: string, tokens: Tokens): void {
  remember(`links:${id}`, { ...linksKept(id), ...tokens });
}

/** How far the log had been watched, so that coming back replays the rest. */
export function placeKept(id: string, viewer: Viewer): string | undefined {
  return recall<string | undefined>(`place:${id}:${viewer}`, undefined);
}

export function keepPlace(id: string, viewer: Viewer, cursor: string): void {
  remember(`place:${id}:${viewer}`, cursor);
}
