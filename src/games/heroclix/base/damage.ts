import { NOWHERE } from "../../../boards/square/squares.ts";
import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { turnBack } from "../../clix/dial.ts";
import { type Healing, tellHealing, tellWound, type Wound } from "../../clix/log.ts";
import { removeMarkers } from "../../clix/terrain.ts";
import type { Damage, Reducer } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { clicksLeft, clicksLost, isOnMap, nameOf, pointsOf } from "../model/figures.ts";
import { beingDamaged, damageTaken, reducers } from "../model/points.ts";
import { type Figure, opponentOf, type Table } from "../model/state.ts";
import { dropObject } from "./dropping.ts";
import { endLapsedEffects } from "./effects.ts";
import { combatRule, FROM_OTHER_EDITIONS } from "./sections.ts";
import { isShelteredFrom } from "./targeting.ts";

const damaged = eventKind<Wound>("damaged", tellWound);

const knockedOut = eventKind<{ figure: string; points: number }>(
  "knocked-out",
  (event, tell) =>
    say`${tell.name(event.figure)} is knocked out: ${counted(event.points, "point")} to ${tell.side(event.seat)}.`,
);

const healed = eventKind<Healing>("healed", tellHealing);

export const chooseReducer = question<Table, Reducer, Damage>({
  id: "reducer",
  key: ({ rule }) => rule,
  text: (table, { target, amount }) => `Choose how ${nameOf(table, target)} reduces ${amount} damage`,
  show: (_table, { name, rule }) => ({ label: name, rule }),
  subject: ({ target }) => target.id,
});

export function reducersAgainst(table: Table, figure: Figure, kind: Damage["kind"]): Reducer[] {
  if (kind !== "normal" && kind !== "penetrating") return [];
  const all = reducers.all(table, { figure });
  // A limit on damage taken holds whichever reducer is used.
  const mostTaken = all.find((reducer) => reducer.mostTaken !== undefined)?.mostTaken;
  return all
    .filter((reducer) => kind === "normal" || reducer.evenPenetrating)
    .map((reducer) => (reducer.mostTaken === mostTaken ? reducer : { ...reducer, mostTaken }));
}

/** What a reducer leaves, apart from any roll. */
export function afterReducer(amount: number, { by, mostTaken }: Reducer): number {
  return Math.min(Math.max(0, amount - by), mostTaken ?? amount);
}

/** Gives the number of clicks that the target takes. */
export function* dealDamage(table: Table, damage: Damage): Procedure<number> {
  const { target, source, attack, kind } = damage;
  if (!isOnMap(target) || (source && isShelteredFrom(table, target, source))) return 0;
  if (damage.amount > 0 && kind !== "unavoidable") yield* beingDamaged.run(table, { figure: target, damage });
  const dealt = damage.amount;
  if (dealt <= 0) return 0;

  const wound: Wound = { figure: target.id, dealt, taken: dealt, attack: !!attack, reducer: null, dice: [] };
  const available = reducersAgainst(table, target, kind);
  const reducer =
    available.length > 1 ? yield* chooseReducer.ask(target.side, available, damage) : available[0];
  if (reducer) {
    wound.reducer = reducer.rule;
    wound.taken = afterReducer(dealt, reducer);
    if (attack && reducer.negatesOn && wound.taken > 0) {
      const roll = yield* hits(
        "1d6",
        { from: reducer.negatesOn, to: 6 },
        { by: target.side, for: reducer.rule },
      );
      wound.dice = roll.dice;
      if (roll.hits > 0) wound.taken = 0;
    }
    if (attack) wound.taken = damageTaken.of(table, wound.taken, { attacker: attack.attacker, attack });
  }
  damaged.emit(table, damage.rule, (source ?? target).side, wound);
  if (wound.taken === 0) return 0;

  if (attack) attack.damagedSomeone = true;
  if (wound.taken >= clicksLeft(table, target)) knockOut(table, target);
  else target.click += wound.taken;
  endLapsedEffects(table);
  return wound.taken;
}

/** Takes a figure off the map, leaving behind what it held and taking its markers with it. */
export function removeFromMap(table: Table, figure: Figure, status: "ko" | "sideline"): void {
  dropObject(table, figure);
  removeMarkers(table, ({ source }) => source === figure.id);
  Object.assign(figure, { status, at: NOWHERE, tokens: 0, effects: [] } satisfies Partial<Figure>);
}

function knockOut(table: Table, figure: Figure): void {
  removeFromMap(table, figure, "ko");
  knockedOut.emit(table, "dials", opponentOf(figure.owner), {
    figure: figure.id,
    points: pointsOf(table, figure),
  });
}

export function heal(table: Table, figure: Figure, most: number, rule: string, dice: number[] = []): void {
  const clicks = isOnMap(figure) ? turnBack(figure, Math.min(most, clicksLost(table, figure))) : 0;
  if (clicks === 0) return;
  healed.emit(table, rule, figure.side, { figure: figure.id, clicks, dice });
  endLapsedEffects(table);
}

export const damageRule = combatRule({
  id: "damage",
  name: "Damage",
  summary:
    "A figure takes the damage dealt to it, less what one reducer of its player's choice removes. Penetrating damage ignores reducers, and unavoidable damage ignores everything. A fixed amount dealt in place of normal damage goes in full to each figure hit, and no damage modifier changes it. Attacking again in a turn carries no penalty.",
  unconfirmed: `${FROM_OTHER_EDITIONS} Fixed damage and repeat attacks are recalled, not confirmed.`,
});
