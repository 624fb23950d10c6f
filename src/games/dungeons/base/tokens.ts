import { type Square, squareName } from "../../../boards/square/squares.ts";
import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { COLOURS, type Colour, rowFor } from "../files/tables-file.ts";
import { eventKind } from "../model/events.ts";
import { isInside } from "../model/figures.ts";
import { opponentOf } from "../model/keepers.ts";
import { areAdjacent } from "../model/map.ts";
import { goesUnnoticed, rouses } from "../model/points.ts";
import { type Figure, SPAWN, type Table, type Token, type Wanderer } from "../model/state.ts";
import { drawFrom } from "./choices.ts";
import { dungeonRule } from "./sections.ts";
import { musterSpawn } from "./spawning.ts";

export interface Conversion {
  token: string;
  at: Square;
  colour: Colour;
  dice: number[];
  count: number;
  cap: number;
  reveals: true;
}

export const converted = eventKind<Conversion>("converted", ({ at, colour, dice, count, cap }, tell) => {
  const muster = count === 0 ? "nothing" : `${count} Spawn, ${cap} points at most`;
  return say`The ${tell.rule("tokens", "token")} on ${squareName(at)} is ${colour}: ${{ dice }} gives ${muster}.`;
});

export function placeWanderer({ state }: Table, at: Square, colour: Colour | null = null): Wanderer {
  const token: Wanderer = { id: `token-${++state.serial}`, kind: "wanderer", at, colour };
  state.tokens.push(token);
  return token;
}

export function removeToken({ state }: Table, token: Token): void {
  state.tokens = state.tokens.filter((other) => other !== token);
}

function* colourOf(table: Table, token: Wanderer, by: Seat): Procedure<Colour> {
  if (token.colour !== null) return token.colour;
  const { colours } = table.state.supply;
  const left = COLOURS.flatMap((colour) => Array<Colour>(colours[colour]).fill(colour));
  const colour = left.length === 0 ? COLOURS[0] : yield* drawFrom(left, by, "token-colour");
  colours[colour] = Math.max(0, colours[colour] - 1);
  return colour;
}

/** Turns a token into Spawn, against the team in this seat. */
export function* convert(table: Table, token: Wanderer, against: Seat): Procedure<Figure[]> {
  const { turn } = table.state;
  const opponent = opponentOf(table, against);
  const by = opponent ?? against;
  const colour = yield* colourOf(table, token, by);
  const { dice, total: rolled } = yield* total("2d6", { by, for: "tokens" });
  const { count, cap } = rowFor(table.content.scenario.tables.tokens[colour], rolled);
  removeToken(table, token);
  table.state.serial++;
  converted.emit(table, "tokens", null, {
    token: token.id,
    at: token.at,
    colour,
    dice,
    count,
    cap,
    reveals: true,
  });
  const spawn = count === 0 ? [] : yield* musterSpawn(table, { count, cap }, [token.at], opponent);
  if (turn.activated.includes(token.id)) turn.barred.push(...spawn.map(({ id }) => id));
  return spawn;
}

/** A token that is due to convert, and the figure that has disturbed it. */
export function disturbedToken(table: Table): { token: Wanderer; figure: Figure } | undefined {
  const figures: Figure[] = [];
  for (const figure of table.state.figures) if (figure.side > SPAWN && isInside(figure)) figures.push(figure);
  for (const token of table.state.tokens) {
    if (token.kind !== "wanderer") continue;
    const rousers = rouses.first(table, { figures, token });
    for (const figure of figures) {
      const isNoticed = rousers?.includes(figure) && !goesUnnoticed.first(table, { figure });
      if (isNoticed || areAdjacent(table, figure.at, token.at)) return { token, figure };
    }
  }
  return undefined;
}

export function* convertDisturbed(table: Table): Procedure {
  for (let due = disturbedToken(table); due; due = disturbedToken(table))
    yield* convert(table, due.token, due.figure.side);
}

export const tokens = dungeonRule({
  id: "tokens",
  name: "Wandering Monster Tokens",
  summary:
    "A token lies face down, and is yellow (weak), blue (standard) or red (tough). It is activated like a Spawn, with 4 speed points, and can only move. It converts when a Hero is adjacent or the two meet on a tile: a token's move ends there, and a Hero may carry on. The opponent turns it over and rolls 2d6 on its table, which says how many Spawn appear and what they may cost.",
  rulings: [
    "A token's colour is drawn from the pool as it turns over, so nobody can know it sooner, unless the scenario has fixed it.",
    "Tokens do not open doors, and a converted token does not go back to the pool.",
  ],
  unconfirmed:
    "The three tables are stand-ins on the scale of the printed ones. The workshop can correct them.",
});
