import { rulesIn } from "../../../../engine/rule.ts";

export const warbandSwitch = rulesIn("Warbands", "switch", "house");
export const priceList = rulesIn("Prices", "fixed");
