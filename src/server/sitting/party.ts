/** Who somebody is at one table. It is worked out afresh at every use, so a replaced link stops at once. */
import type { FastifyRequest } from "fastify";
import { InputError } from "../../engine/errors.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import { Refusal } from "../refusal.ts";
import { hashOf } from "../tokens.ts";
import { type Seating, seatsWhere } from "./seating.ts";

export type TableRequest = FastifyRequest<{ Params: { id: string } }>;

/** The hash of a table link's token; or with none, whether the caller is the host. */
export type Credentials = { link: string } | { isHost: boolean };

/** The people behind one screen. */
export interface Party {
  isHost: boolean;
  seats: Seat[];
  /** The empty seats that they may take. */
  mayClaim: Seat[];
}

/** A party, and which of its seats it is looking through, if any. */
export interface Eyes {
  party: Party;
  viewer: Viewer;
}

/** Whoever shows a link is its holder and nothing more, even the host. */
export function credentialsOf(
  { caller, headers }: FastifyRequest,
  token = headers["x-table-token"],
): Credentials {
  return typeof token === "string" ? { link: hashOf(token) } : { isHost: caller.role === "host" };
}

export function findParty(seating: Seating, credentials: Credentials): Party | undefined {
  const guest = { isHost: false, seats: [], mayClaim: [] };
  if ("isHost" in credentials) {
    if (!credentials.isHost) return undefined;
    return { ...guest, isHost: true, seats: seatsWhere(seating, ({ player }) => player === "here") };
  }
  const { link } = credentials;
  const seat = seating.chairs.findIndex((chair) => chair.link === link);
  if (seat >= 0) return { ...guest, [seating.chairs[seat]?.hasJoined ? "seats" : "mayClaim"]: [seat] };
  if (link === seating.links.spectators) return guest;
  if (link !== seating.links.club) return undefined;
  // The club's code is on the wall, so it never opens a seat that has had a player, and their secrets.
  const mayClaim = seatsWhere(seating, (chair) => chair.player === "invited" && chair.person === null);
  return { ...guest, mayClaim };
}

export function admit(seating: Seating, credentials: Credentials, viewer: Viewer): Eyes {
  const party = findParty(seating, credentials);
  if (!party) throw new Refusal(403, "link" in credentials ? SPENT_LINK : NO_LINK);
  if (viewer === null || party.seats.includes(viewer)) return { party, viewer };
  const last = seating.chairs.length - 1;
  if (viewer > last) throw new InputError(`There is no seat ${viewer}: the seats are 0 to ${last}.`);
  throw new Refusal(403, `Seat ${viewer} is not yours.`);
}

const NO_LINK = "This game takes a link from its host.";
const SPENT_LINK =
  "This link no longer works: it was replaced, or somebody has joined with it. If that was you, use your own " +
  "link, which is under Players on the device where you joined. Otherwise ask the host for a new one.";
