import { type Hook, type Rule, type RuleSpec, rulesIn } from "../../../engine/rule.ts";
import type { Settings } from "../../../engine/settings.ts";
import type { ActionOffer } from "../model/combat.ts";
import { actionsOffered } from "../model/points.ts";
import { POWERS, type PowerId } from "../terms/powers.ts";

const SECTIONS = {
  speed: "Speed powers",
  attack: "Attack powers",
  defense: "Defense powers",
  damage: "Damage powers",
};

/** A standard power's rule. Its name and heading come from the table of powers. */
export function power<S extends Settings>(id: PowerId, spec: Omit<RuleSpec<S>, "id" | "name">): Rule {
  const { name, slot } = POWERS[id];
  return rulesIn(SECTIONS[slot], "ability")({ id, name, ...spec });
}

/** The hooks by which a power gives its bearer these actions. */
export function offering(...offers: ActionOffer[]): Hook[] {
  return offers.map((offer) => actionsOffered.give("figure", () => offer));
}

/** The key, rule and name of a power's only action. */
export function named(id: PowerId): Pick<ActionOffer, "key" | "rule" | "name"> {
  return { key: id, rule: id, name: POWERS[id].name };
}
