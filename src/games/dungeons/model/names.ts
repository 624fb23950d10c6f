import type { Seat } from "../../../engine/table.ts";
import type { Content } from "./content.ts";

const NAMELESS: Record<string, string> = { token: "a token", victim: "a victim", artifact: "an artifact" };

/** What a sentence calls any piece, by its id. */
export function pieceName({ cards, chests }: Content, id: string): string {
  const chest = chests.find((candidate) => candidate.id === id);
  if (chest) return `the ${chest.name}`;
  if (id.includes("|")) return `the door at ${id}`;
  return cards.find((card) => card.id === id)?.name ?? NAMELESS[id.split("-")[0] ?? ""] ?? id;
}

export function sideName({ scenario: { seats } }: Content, seat: Seat | null): string {
  const name = seat === null ? undefined : seats[seat]?.force.name;
  if (seat === null || name === undefined) return "The dungeon";
  return seats.filter(({ force }) => force.name === name).length > 1 ? `${name} ${seat + 1}` : name;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
