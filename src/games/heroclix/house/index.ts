import type { Rule } from "../../../engine/rule.ts";
import { cardText } from "./card-text.ts";
import { keywords } from "./keywords.ts";
import { leadership } from "./leadership.ts";
import { mastermind } from "./mastermind.ts";
import { themedInitiative } from "./themed-initiative.ts";
import { themedRerolls } from "./themed-rerolls.ts";
import { themedTeam } from "./themed-team.ts";

export const HOUSE_RULES: readonly Rule[] = [
  keywords,
  cardText,
  themedTeam,
  themedInitiative,
  themedRerolls,
  leadership,
  mastermind,
];
