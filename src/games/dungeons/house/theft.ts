import { total } from "../../../engine/dice.ts";
import { say } from "../../../engine/sentence.ts";
import type { Explained } from "../../../engine/values.ts";
import { gainGold } from "../base/gold.ts";
import { ATTACK_COST } from "../base/strikes.ts";
import { explainStat, plus, statOf } from "../base/values.ts";
import type { AimedAction } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { isHero, isIntangible } from "../model/figures.ts";
import { enemiesBeside } from "../model/map.ts";
import { actions } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { houseSwitch } from "./section.ts";

const WARINESS = 2;
const PRIZE = 50;

export const theftAttempted = eventKind<{
  figure: string;
  target: string;
  dice: number[];
  attack: number;
  defense: number;
  stolen: boolean;
}>(
  "theft",
  ({ figure, target, dice, attack, defense, stolen }, tell) =>
    say`${tell.name(figure)} tries to ${tell.rule("theft", "rob")} ${tell.name(target)}: ${{ dice }} + ${attack} against ${defense}. ${stolen ? `It gains ${PRIZE} gold` : "It fails"}.`,
);

function guardOf(table: Table, target: Figure): Explained {
  return plus(explainStat(table, target, "defense"), "theft", WARINESS);
}

const STEAL: AimedAction<Figure> = {
  key: "steal",
  name: "Steal",
  rule: "theft",
  kind: "close",
  cost: ATTACK_COST,
  strike: { rule: "theft", kind: "close", isNoAttack: true },
  aim: "thing",
  isPossible: (table, { figure }) => isHero(table, figure),
  targets: (table, { figure }) =>
    enemiesBeside(table, figure).filter((enemy) => isHero(table, enemy) && !isIntangible(table, enemy)),
  prospect(table, { figure }, target) {
    const [attack, defense] = [explainStat(table, figure, "attack"), guardOf(table, target)];
    return {
      attack,
      defense,
      needs: Math.max(2, defense.value - attack.value),
      clicks: 0,
      effect: `${PRIZE} gold`,
      line: [figure.at, target.at],
    };
  },
  *perform(table, { figure, activation }, target) {
    activation.hasAttacked = true;
    const [attack, defense] = [statOf(table, figure, "attack"), guardOf(table, target).value];
    const { dice, total: rolled } = yield* total("2d6", { by: figure.side, for: "theft" });
    const stolen = rolled + attack >= defense;
    theftAttempted.emit(table, "theft", figure.side, {
      figure: figure.id,
      target: target.id,
      dice,
      attack,
      defense,
      stolen,
    });
    if (stolen) yield* gainGold(table, figure, PRIZE);
  },
};

export const theft = houseSwitch({
  id: "theft",
  name: "Theft",
  summary:
    "In place of a close attack on an adjacent rival Hero, a Hero may roll 2d6 plus its attack against that Hero's defence plus 2. If it succeeds it gains 50 gold, and the target loses nothing. A theft costs 4 speed points and does not end the thief's movement.",
  rulings: ["Treasure bonuses count, but abilities and criticals do not."],
  unconfirmed: "That a theft uses up the activation's attack is our reading.",
  hooks: () => [actions.give("always", ({ content }) => (content.teams.length > 1 ? STEAL : undefined))],
});
