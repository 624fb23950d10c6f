import type { Section } from "../../workshop/contract.ts";

export const sections: readonly Section[] = [];
