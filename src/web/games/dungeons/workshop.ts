import type { Section } from "../../workshop/contract.ts";
import { BOX } from "./box.tsx";

export const sections: readonly Section[] = [...BOX];
