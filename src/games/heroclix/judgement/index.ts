import type { Judge } from "../../../engine/judgement.ts";

export const JUDGES: readonly Judge[] = [];
