import * as z from "zod";
import { BOT_IDS, type BotId } from "../../bots/bots.ts";
import type { Prompt } from "../../engine/procedure.ts";
import type { Intervention } from "../../engine/record/record.ts";
import type { GameEvent, Seat } from "../../engine/table.ts";
import type { Asking, Player } from "../protocol.ts";

export const player = z.enum(["here", "invited", ...BOT_IDS]) satisfies z.ZodType<Player>;
export const asking = z.enum(["always", "when-it-helps", "never"]) satisfies z.ZodType<Asking>;
export const settingValues = z.record(
  z.string().max(200),
  z.union([z.string().max(200), z.number(), z.boolean()]),
);

const tokenHash = z.string().nullable().default(null);

const chair = z.object({
  player,
  asking: z.record(z.string(), asking).default({}),
  /** The keys of options to be taken for its player, at an interruption that they let go by. */
  armed: z.array(z.string()).default([]),
  /** How many moves its player has made, undone or not. It is what makes each ticket good only once. */
  moves: z.int().default(0),
  /** "Do it for me": the one kind of set-up prompt that was handed over, or null for all of them. */
  delegated: z.object({ prompt: z.string().nullable(), begun: z.boolean() }).nullable().default(null),
  /** Standing orders, and the one occasion that they are for, or null for all. */
  orders: z.object({ settings: settingValues, occasion: z.string().nullable() }).nullable().default(null),
  /** An invited seat's link: the invitation until somebody has joined, and then their own. */
  link: tokenHash,
  hasJoined: z.boolean().default(false),
  /** The name of whoever last joined. */
  person: z.string().nullable().default(null),
  /** A bot plays for its person. */
  hasStandIn: z.boolean().default(false),
  hasResigned: z.boolean().default(false),
  /** When the game began to wait for its person, in milliseconds since 1970. */
  awaitedSince: z.number().nullable().default(null),
});

/** What a player may do only if the people elsewhere agree. */
export type Motion =
  | { kind: "undo" }
  | { kind: "rewind"; entries: number }
  | { kind: "own-dice" }
  | { kind: "intervene"; cause: Intervention; events: GameEvent[] };

const proposal = z.object({
  number: z.int(),
  seat: z.int(),
  motion: z.custom<Motion>(),
  accepted: z.array(z.int()),
  /** How long the record was. It lapses if that changes. */
  entries: z.int(),
});

/** Who sits where and how they like to play. It is stored, so a new field needs a default. */
export const seating = z.object({
  ownDice: z.boolean(),
  chairs: z.array(chair),
  /** The id of the campaign that it was started from. */
  campaign: z.string().nullable().default(null),
  links: z.object({ spectators: tokenHash, club: tokenHash }).prefault({}),
  /** Until the game begins: what it is set up from, so that those who join can choose their forces. */
  lobby: z
    .object({
      scenario: z.string().optional(),
      map: z.string().optional(),
      budget: z.number().optional(),
      forces: z.array(z.string().nullable()),
    })
    .nullable()
    .default(null),
  proposal: proposal.nullable().default(null),
  /** The id of the table that follows this one, where the same links work. */
  rematch: z.string().nullable().default(null),
});

export type Chair = z.output<typeof chair>;
export type Proposal = z.output<typeof proposal>;
export type Seating = z.output<typeof seating>;

export function seatsWhere({ chairs }: Seating, holds: (chair: Chair, seat: Seat) => boolean): Seat[] {
  return chairs.flatMap((chair, seat) => (holds(chair, seat) ? seat : []));
}

export function askingOf(chair: Chair | undefined, interruption: string): Asking {
  return chair?.asking[interruption] ?? "when-it-helps";
}

/** No person has it, or could come back to it. */
export function isBotSeat(chair: Chair): chair is Chair & { player: BotId } {
  return chair.player !== "here" && chair.player !== "invited";
}

function botIn(chair: Chair): BotId | undefined {
  if (isBotSeat(chair)) return chair.player;
  return chair.hasStandIn ? "greedy" : undefined;
}

export function isPlayedByPerson(chair: Chair): boolean {
  return botIn(chair) === undefined;
}

/** The seats that people play at the same screen as this one, itself included. */
export function seatsBeside(seating: Seating, seat: Seat): Seat[] {
  if (seating.chairs[seat]?.player !== "here") return [seat];
  return seatsWhere(seating, (chair) => chair.player === "here" && isPlayedByPerson(chair));
}

/** The seats that people play at other screens than this one's. */
export function seatsElsewhere(seating: Seating, seat: Seat): Seat[] {
  const beside = seatsBeside(seating, seat);
  return seatsWhere(seating, (chair, other) => isPlayedByPerson(chair) && !beside.includes(other));
}

/** The bot that answers this prompt; undefined if a person does. A bot finishes a choice that it began. */
export function botFor(chair: Chair, { question }: Prompt, isMidChoice: boolean): BotId | undefined {
  const { delegated } = chair;
  if (!delegated || !question.setUp) return botIn(chair);
  const isCovered = (delegated.prompt ?? question.id) === question.id || (delegated.begun && isMidChoice);
  return isCovered ? "greedy" : undefined;
}
