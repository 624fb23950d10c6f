import { eventKinds } from "../../../engine/events.ts";
import type { Teller } from "../../clix/log.ts";

export const { eventKind, describeEvent } = eventKinds<Teller>();
