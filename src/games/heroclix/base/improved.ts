import type { MoveStyle, Reach } from "../model/combat.ts";
import { cardOf } from "../model/figures.ts";
import { improvedMovement, improvedTargeting, isGrounded } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { combined } from "../terms/improvements.ts";
import { symbolRule } from "./sections.ts";

function unlessGrounded(table: Table, figure: Figure, bits: number): number {
  return bits !== 0 && isGrounded.first(table, { figure }) ? 0 : bits;
}

export function movementOf(table: Table, figure: Figure, style?: MoveStyle): number {
  const printed = figure.suppressed ? 0 : cardOf(table, figure).movement;
  const granted = combined(improvedMovement.all(table, { figure }));
  return unlessGrounded(table, figure, printed | granted | (style?.movement ?? 0));
}

export function targetingOf(table: Table, figure: Figure, reach?: Reach): number {
  const printed = figure.suppressed ? 0 : cardOf(table, figure).targeting;
  const granted = combined(improvedTargeting.all(table, { figure }));
  return unlessGrounded(table, figure, printed | granted | (reach?.targeting ?? 0));
}

export const improvedMovementRule = symbolRule({
  id: "improved-movement",
  name: "Improved Movement",
  summary:
    "Elevated, Hindering, Water, Blocking and Outdoor Blocking each let a mover ignore that terrain, though it can never stop in blocking terrain. Destroy Blocking also wrecks the walls and blocking squares that it crosses. Move Through lets it pass enemies and go by them without stopping, once it has broken away; Characters does the same and breaks away without a roll.",
  rulings: [
    "Hindering covers water too, and Blocking covers walls.",
    "Destroy Blocking cannot slip diagonally through a blocked corner. Its player may name a square to go by, to choose what is wrecked.",
  ],
  unconfirmed: "Characters is confirmed only in the 2014 and later editions.",
});

export const improvedTargetingRule = symbolRule({
  id: "improved-targeting",
  name: "Improved Targeting",
  summary:
    "Hindering, Elevated, Blocking and Characters each let a figure's lines of fire ignore that. With Destroy Blocking, one line of a range attack may cross one wall or blocking square, which is then destroyed. Adjacent lets it make range attacks, at anyone, while next to an enemy.",
  unconfirmed: "All but Adjacent are confirmed only in the 2014 and later editions.",
});
