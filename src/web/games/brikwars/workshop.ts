import type { Section } from "../../workshop/contract.ts";
import { BOX } from "./box.tsx";
import { COLLECTION } from "./collection.tsx";

export const sections: readonly Section[] = [...COLLECTION, ...BOX];
