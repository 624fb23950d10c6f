import type { ComponentType } from "react";
import type { Fields } from "../../engine/plain-data.ts";
import type { GameDetails, NewTable } from "../../server/protocol.ts";
import type { Wording } from "../forms/contract.ts";
import type { FormParts } from "../forms/schema-form.tsx";

interface SectionProps {
  game: GameDetails;
  /** What follows the section in the address: the item that is open. */
  id?: string;
}

/** One part of a game's workshop: pages under /games/GAME/workshop/ID, or a link to pages elsewhere. */
export type Section = {
  id: string;
  title: string;
  blurb: string;
  /** From `import outline from "icon:NAME"`. */
  icon: string;
} & ({ Page: ComponentType<SectionProps> } | { href(game: string): string });

/** One kind of content that the workshop lists and edits. */
export interface KindWords {
  kind: string;
  title: string;
  /** One of them: "plot twist". */
  noun: string;
  blurb: string;
  icon: string;
}

export interface KindForm extends KindWords {
  /** What a new one starts as. */
  blank(game: GameDetails): Fields;
  parts: FormParts;
  wording: Wording;
  /** Its form has only the fields that `parts` lists. */
  isListedOnly?: boolean;
  /** It names other content, which a download can take along. */
  namesOthers?: boolean;
  /** How to play with the saved item at once. */
  table?(id: string, data: Fields): Omit<NewTable, "game">;
}
