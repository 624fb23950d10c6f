/** What a request may hold. Each schema is checked against its type in the protocol. */
import * as z from "zod";
import { MOST_DICE } from "../engine/dice.ts";
import type {
  CarryOnRequest,
  Command,
  CommandRequest,
  InSightRequest,
  NewTable,
  PreviewRequest,
} from "./protocol.ts";
import { asking, player } from "./seating.ts";

const MOST_ITEMS = 500;

const name = z.string().max(200);
const count = z.int().min(0);
const keys = z.array(z.string().max(1000)).max(MOST_ITEMS);
export const changes = z
  .array(
    z.strictObject({
      rule: name,
      setting: name.optional(),
      value: z.union([z.string().max(2000), z.number(), z.boolean()]),
    }),
  )
  .max(MOST_ITEMS * 4);

export const newTable: z.ZodType<NewTable> = z.strictObject({
  game: name,
  scenario: name.optional(),
  forces: z.array(name.nullable()).max(MOST_ITEMS).optional(),
  players: z.array(player).max(MOST_ITEMS).optional(),
  ruleSet: name.optional(),
  changes: changes.optional(),
  ownDice: z.boolean().optional(),
});

const answer = z.strictObject({ type: z.literal("answer"), ticket: name, keys: keys.min(1) });
const delegate = z.strictObject({ type: z.literal("delegate"), ticket: name, all: z.boolean() });
const roll = z.strictObject({
  type: z.literal("roll"),
  ticket: name,
  faces: z.array(z.int()).max(MOST_DICE),
});

const command: z.ZodType<Command> = z.discriminatedUnion("type", [
  answer,
  roll,
  delegate,
  z.strictObject({ type: z.literal("undo") }),
  z.strictObject({ type: z.literal("rewind"), line: count }),
  z.strictObject({ type: z.literal("edit"), edit: z.unknown() }),
  z.strictObject({ type: z.literal("change-rules"), changes }),
  z.strictObject({ type: z.literal("end-now") }),
  z.strictObject({ type: z.literal("set-asking"), interruption: name, asking }),
  z.strictObject({ type: z.literal("arm"), keys }),
  z.strictObject({ type: z.literal("set-own-dice"), ownDice: z.boolean() }),
]);

export const commandRequest: z.ZodType<CommandRequest> = z.strictObject({
  seat: count,
  cursor: name.optional(),
  command,
});

export const carryOnRequest: z.ZodType<CarryOnRequest> = z.strictObject({
  ticket: name,
  cursor: name.optional(),
});

export const inSightRequest: z.ZodType<InSightRequest> = z.strictObject({
  cursor: name.optional(),
  command: z.discriminatedUnion("type", [answer, roll, delegate]),
});

export const previewRequest: z.ZodType<PreviewRequest> = z.strictObject({ seat: count, draft: keys });

export const countInAddress = z
  .string()
  .regex(/^\d{1,9}$/, "This must be a whole number.")
  .transform(Number);

export const viewerQuery = z.object({ seat: countInAddress.optional() });
export const snapshotQuery = viewerQuery.extend({ cursor: name.optional(), after: name.optional() });
export const lineParams = z.object({ line: countInAddress });
