/**
 * Under /api/games/:game/content/:kind. GET gives a ContentListing for each item, and POST saves a new one
 * from `{ data }`. POST to /check gives the Verdict on `{ data }`, and to /import saves a `FileSent`.
 */

import type { Field } from "../../formats/content/form.ts";
import type { ContentListing } from "../../formats/content/shelf.ts";
import type { Verdict } from "../../formats/documents.ts";

/** GET /api/games/:game/forms/:kind gives the Field from which its form is drawn. */
export type { ContentListing, Field, Verdict };

/**
 * GET /:id, which PUT changes with `{ data, revision }`. DELETE removes a user's own item, or takes back their
 * correction. GET /:id/download gives the YAML; with `?whole`, whatever it names is written in place.
 */
export type ContentItem = ContentListing &
  Verdict & {
    /** As its YAML file would be, without `version`. */
    data: Record<string, unknown>;
  };

/** What a POST or a PUT gives. */
export type SavedItem = ContentItem & { warnings: string[] };

/** What a member may have of their own. The rest shapes everybody's games, and is the host's to change. */
export const MEMBERS_KINDS: readonly string[] = ["forces", "figures", "monsters", "weapons"];

/** GET /api/icons?names=A,B or ?like=WORDS gives SVG paths by name; null for a name that is no icon's. */
export type Outlines = Record<string, string | null>;

/** In one reply. */
export const MOST_ICONS = 60;

// POST /api/pictures takes a `FileSent` and gives `{ id }`. GET /api/pictures/:id gives the picture.
