/** The JSON of the host's and members' links. */

/** GET /api/session. A server `isPrivate` if only its own computer can reach it. */
export type Caller =
  { role: "host"; isPrivate?: true } | { role: "member"; id: string; name: string } | { role: "visitor" };

/** GET /api/members gives one for each, by name. */
export interface ClubMember {
  id: string;
  name: string;
}

/** POST /api/members with `{ name }`, and POST /api/members/:id/link. The link cannot be asked for again. */
export interface IssuedLink extends ClubMember {
  /** A path on this server. */
  link: string;
}
