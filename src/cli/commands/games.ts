import { counted } from "../../engine/sentence.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { styled } from "../terminal.ts";

export async function games({ terminal, libraries }: Context, { json }: OutputOptions): Promise<number> {
  const listing = libraries.listings().map((library) => ({
    id: library.game.id,
    name: library.game.name,
    ruleSets: library.ruleSetIds(),
    scenarios: library.scenarios().map(({ id, name, seats }) => ({ id, name, seats })),
  }));
  if (json) {
    terminal.json(listing);
    return EXIT.success;
  }
  for (const [at, game] of listing.entries()) {
    if (at > 0) terminal.line();
    terminal.line(styled("bold", game.name));
    terminal.table(
      game.scenarios.map(({ id, name, seats }) => [
        styled("cyan", `${game.id}/${id}`),
        name,
        counted(seats, "seat"),
      ]),
    );
    terminal.paragraph(
      2,
      `Rule sets: ${game.ruleSets.map((id, at) => (at === 0 ? `${id} (the default)` : id)).join(", ")}`,
    );
  }
  return EXIT.success;
}
