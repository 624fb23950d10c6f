import { rulesIn } from "../../../engine/rule.ts";

export const dragulaRule = rulesIn("Dragula Racing", "switch", "house");
