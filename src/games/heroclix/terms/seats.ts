import type { Seat } from "../../../engine/table.ts";

export const SEATS: readonly Seat[] = [0, 1];
