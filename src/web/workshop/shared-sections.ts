import { RULE_SECTIONS } from "../rules/workshop-sections.tsx";
import type { Section } from "./contract.ts";

/** Those that every game has. They come after its own. */
export const SHARED_SECTIONS: readonly Section[] = RULE_SECTIONS;
