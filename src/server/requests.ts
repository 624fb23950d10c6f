/** What a request may hold. Each schema is checked against its type in the protocol. */
import * as z from "zod";
import { MOST_DICE } from "../engine/dice.ts";
import type {
  ClientMessage,
  Command,
  CommandRequest,
  HeldLink,
  JoinRequest,
  LinkHolder,
  NewTable,
  PreviewRequest,
} from "./protocol.ts";
import { asking, player, settingValues } from "./sitting/seating.ts";

const MOST_ITEMS = 500;

export const name = z.string().max(200);
const words = (most: number): z.ZodString => z.string().trim().min(1).max(most);
export const count = z.int().min(0);
export const keys = z.array(z.string().max(1000)).max(MOST_ITEMS);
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
  map: name.optional(),
  budget: count.max(1_000_000).optional(),
  players: z.array(player).max(MOST_ITEMS).optional(),
  ruleSet: name.optional(),
  changes: changes.optional(),
  ownDice: z.boolean().optional(),
  lobby: z.boolean().optional(),
});

const command: z.ZodType<Command> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("answer"), ticket: name, keys: keys.min(1) }),
  z.strictObject({ type: z.literal("roll"), ticket: name, faces: z.array(z.int()).max(MOST_DICE) }),
  z.strictObject({ type: z.literal("delegate"), ticket: name, all: z.boolean() }),
  z.strictObject({ type: z.literal("carry-on"), ticket: name }),
  z.strictObject({ type: z.literal("undo") }),
  z.strictObject({ type: z.literal("rewind"), line: count }),
  z.strictObject({ type: z.literal("edit"), edit: z.unknown() }),
  z.strictObject({ type: z.literal("change-rules"), changes }),
  z.strictObject({ type: z.literal("end-now") }),
  z.strictObject({ type: z.literal("set-asking"), interruption: name, asking }),
  z.strictObject({ type: z.literal("arm"), keys }),
  z.strictObject({ type: z.literal("set-own-dice"), ownDice: z.boolean() }),
  z.strictObject({
    type: z.literal("set-orders"),
    orders: z.strictObject({ settings: settingValues, once: z.boolean() }).nullable(),
  }),
  z.strictObject({ type: z.literal("resign") }),
  z.strictObject({ type: z.literal("say"), text: words(500) }),
  z.strictObject({ type: z.literal("reply"), request: count, accepts: z.boolean() }),
  z.strictObject({ type: z.literal("hand-over"), seat: count }),
  z.strictObject({ type: z.literal("take-back"), seat: count }),
]);

const bookmark = { cursor: name.optional(), seen: name.optional() };

export const commandRequest: z.ZodType<CommandRequest> = z.strictObject({
  seat: count.nullable(),
  cursor: name.optional(),
  command,
});

export const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("watch"), token: name.optional(), seat: count.nullable(), ...bookmark }),
  z.strictObject({ type: z.literal("command"), id: z.int(), command }),
  z.strictObject({ type: z.literal("ping") }),
]);

export const linkRequest: z.ZodType<{ holder: LinkHolder }> = z.strictObject({
  holder: z.union([count, z.enum(["spectators", "club"])]),
});

export const joinRequest: z.ZodType<JoinRequest> = z.strictObject({
  seat: count,
  person: words(30),
  force: name.optional(),
});

export const heldLinks: z.ZodType<HeldLink[]> = z
  .array(z.strictObject({ id: name, token: name }))
  .max(MOST_ITEMS);

export const previewRequest: z.ZodType<PreviewRequest> = z.strictObject({ seat: count, draft: keys });

export const countInAddress = z
  .string()
  .regex(/^\d{1,9}$/, "This must be a whole number.")
  .transform(Number);

export const viewerQuery = z.object({ seat: countInAddress.optional() });
export const snapshotQuery = viewerQuery.extend(bookmark);
export const logQuery = viewerQuery.extend({ before: countInAddress });
export const lineParams = z.object({ line: countInAddress });
