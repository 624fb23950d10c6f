import { rulesIn } from "../../../engine/rule.ts";

const SECTION = "The MKC rules";

export const houseSwitch = rulesIn(SECTION, "switch", "house");
export const houseRule = rulesIn(SECTION, "fixed", "house");
