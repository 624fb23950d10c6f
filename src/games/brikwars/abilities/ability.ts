import { type Rule, type RuleSpec, rulesIn } from "../../../engine/rule.ts";
import { setting } from "../../../engine/settings.ts";
import { ABILITIES, type AbilityId } from "../terms/ability-list.ts";

type Spec = Omit<RuleSpec<Record<never, never>>, "id" | "name" | "settings">;

/** A maker of the abilities under one heading, each with its name and its price from the list. */
export function abilitiesIn(
  section: string,
  origin: "base" | "house" = "house",
): (id: AbilityId, spec: Spec) => Rule {
  const make = rulesIn(section, "ability", origin);
  return (id, spec) => {
    const { name, cost } = ABILITIES[id];
    return make({
      ...spec,
      id,
      name,
      settings: { cost: setting.number("Price in CP", cost, { min: 0, max: 20 }) },
    });
  };
}
