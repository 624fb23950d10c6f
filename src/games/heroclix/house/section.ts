import { rulesIn } from "../../../engine/rule.ts";
import { setting } from "../../../engine/settings.ts";

const SECTION = "The 2017 keyword rules";

export const houseSwitch = rulesIn(SECTION, "switch", "house");
export const houseAbility = rulesIn(SECTION, "ability", "house");
export const houseRule = rulesIn(SECTION, "fixed", "house");

export const edition = setting.choice("Edition", ["2017", "2014"]);
