import { rulesIn } from "../../../engine/rule.ts";

const SECTION = "Chinchar house rules";

export const houseRule = rulesIn(SECTION, "switch", "house");
export const fixedHouseRule = rulesIn(SECTION, "fixed", "house");
