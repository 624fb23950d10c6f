import { eventKinds } from "../../../engine/events.ts";
import type { Teller } from "../../../engine/teller.ts";

export const { eventKind, describeEvent } = eventKinds<Teller>();
