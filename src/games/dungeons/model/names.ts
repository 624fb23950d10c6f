import { whereInWords } from "../../../boards/square/squares.ts";
import type { Seat } from "../../../engine/table.ts";
import { tellerOf } from "../../../engine/teller.ts";
import type { Content } from "./content.ts";

const NAMELESS: Record<string, string> = { token: "a token", victim: "a victim", artifact: "an artifact" };

/** What a sentence calls any piece, by its id. */
export function pieceName({ cards, chests }: Content, id: string): string {
  const chest = chests.find((candidate) => candidate.id === id);
  if (chest) return `the ${chest.name}`;
  if (id.includes("|")) return `the door ${whereInWords(id)}`;
  return cards.find((card) => card.id === id)?.name ?? NAMELESS[id.split("-")[0] ?? ""] ?? id;
}

export function sideName(content: Content, seat: Seat): string {
  return tellerOf(String, content.scenario, []).side(seat);
}
