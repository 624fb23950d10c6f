import type { Section } from "./contract.ts";

/** Those that every game has. They come after its own. */
export const SHARED_SECTIONS: readonly Section[] = [];
