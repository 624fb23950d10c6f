import type { ComponentType } from "react";
import type { GameDetails } from "../../server/protocol.ts";

export interface SectionProps {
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
