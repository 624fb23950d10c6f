import { type Hook, type Rule, type RuleSpec, rulesIn } from "../../../engine/rule.ts";
import type { Settings } from "../../../engine/settings.ts";
import type { Action } from "../model/action.ts";
import { actions } from "../model/points.ts";
import { ABILITIES, type AbilityId } from "../terms/abilities.ts";

const SECTIONS = {
  speed: "Speed abilities",
  attack: "Attack abilities",
  defense: "Defence abilities",
  damage: "Damage abilities",
};

/** An ability's rule. Its name and heading come from the table of abilities. */
export function ability<S extends Settings = Record<never, never>>(
  id: AbilityId,
  spec: Omit<RuleSpec<S>, "id" | "name">,
  origin: "house" | "base" = "house",
): Rule {
  const { name, slot } = ABILITIES[id];
  return rulesIn(SECTIONS[slot], "ability", origin)<S>({ id, name, ...spec });
}

/** The hooks by which an ability gives its bearer these actions. */
export function offering(...offered: Action[]): Hook[] {
  return offered.map((action) => actions.give("figure", () => action));
}

/** The key, rule and name of an ability's own action. */
export function named(id: AbilityId): Pick<Action, "key" | "rule" | "name"> {
  return { key: id, rule: id, name: ABILITIES[id].name };
}
