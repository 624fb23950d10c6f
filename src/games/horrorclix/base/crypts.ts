import type { Objection } from "../../../engine/contract/game.ts";
import { sum } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question, together } from "../../../engine/question.ts";
import { counted } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Twist } from "../model/content.ts";
import { cryptSize, objections, refusesCard } from "../model/points.ts";
import { playerAt, type Table } from "../model/state.ts";
import { cardRule, unconfirmed } from "./sections.ts";
import { twistOf } from "./twists.ts";

export const CRYPT_SIZE = 6;

function roomIn(table: Table, seat: Seat): number {
  const monsters = table.content.scenario.seats[seat]?.force.monsters ?? [];
  const bonus = sum(monsters.map((monster) => monster["crypt-bonus"]));
  return cryptSize.of(table, CRYPT_SIZE + bonus, { seat }) - playerAt(table, seat).crypt.length;
}

/** The cards that any crypt may hold. */
export function admittedCards(table: Table): Twist[] {
  return [...table.content.twists.values()].filter((twist) => !refusesCard.first(table, { twist }));
}

export const chooseCard = question<Table, Twist>({
  id: "crypt",
  key: ({ id }) => id,
  text: () => "Pick cards for your crypt",
  detail: (table, _about, seat) => `${roomIn(table, seat)} to go. Each is secret, and is played once`,
  show: (_table, { id, name }) => ({ label: name, kind: "crypt-card", data: { card: id } }),
  setUp: true,
  secret: true,
});

function* fillCrypt(table: Table, seat: Seat): Procedure<string[]> {
  const { crypt } = playerAt(table, seat);
  let cards = admittedCards(table);
  while (roomIn(table, seat) > 0) {
    const hasSubplot = crypt.some((id) => twistOf(table, id).kind === "subplot");
    cards = cards.filter(({ id, kind }) => !crypt.includes(id) && !(hasSubplot && kind === "subplot"));
    if (cards.length === 0) break;
    crypt.push((yield* chooseCard.ask(seat, cards, null)).id);
  }
  return crypt;
}

export function* buildCrypts(table: Table): Procedure {
  for (const { seat, plan } of yield* together(table.content.seats, fillCrypt))
    playerAt(table, seat).crypt = plan;
  table.state.phase = "first-player";
}

function objectionsToCrypts(table: Table): Objection[] {
  if (table.state.phase !== "crossroads") return [];
  return table.content.scenario.seats.flatMap(({ force }, seat) => [
    ...force.crypt.flatMap((id) => refusesCard.first(table, { twist: twistOf(table, id) }) ?? []),
    ...(roomIn(table, seat) < 0
      ? [{ rule: "crypts", reason: `${force.name} has ${counted(-roomIn(table, seat), "card")} too many.` }]
      : []),
  ]);
}

export const crypts = cardRule({
  id: "crypts",
  name: "The crypt",
  summary:
    "Each player picks a crypt of 6 face-down cards, and more if their monsters grant a bonus. It holds no card twice and at most one subplot. Everyone may know how many cards are in it. Its owner can play any of them; nothing is drawn.",
  unconfirmed: unconfirmed({ recalled: "that the whole crypt is playable, with no drawing" }),
  hooks: () => [objections.give("always", objectionsToCrypts)],
});
