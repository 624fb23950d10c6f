/** The JSON of the host's and members' links. */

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
