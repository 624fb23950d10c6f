import type { Hook } from "../../../engine/rule.ts";
import {
  blowWith,
  goesWith,
  MONSTER_POWER_IDS,
  MONSTER_POWERS,
  type MonsterPowerId,
} from "../../clix/monsters/powers.ts";
import { chooser, wordChoice } from "../base/choices.ts";
import type { Attack } from "../model/action.ts";
import { abilitiesOf, cardOf, nameOf } from "../model/figures.ts";
import { keeperOf } from "../model/keepers.ts";
import { attackDeclared } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { monsterRuleId } from "../terms/abilities.ts";
import { isVulnerable } from "./action-tokens.ts";

const choosePower = chooser("power");

export function blowOf(power: MonsterPowerId, target: Figure): ReturnType<typeof blowWith> {
  return blowWith(power, { tokens: target.actionTokens, vulnerable: isVulnerable(target) });
}

function powersFor(table: Table, { attacker, strike }: Attack): MonsterPowerId[] {
  const showing = abilitiesOf(table, attacker).filter((id) => table.rules.isOn(id));
  return MONSTER_POWER_IDS.filter((id) => goesWith(id, strike.kind) && showing.includes(monsterRuleId(id)));
}

/** A monster may make its attack with one of its combat powers. */
export function offerPowers(): Hook {
  return attackDeclared.on("always", function* (table, { attacker, attack }) {
    const [blow] = attack.blows;
    const powers = blow && !attack.power && cardOf(table, attacker).monster ? powersFor(table, attack) : [];
    if (!blow || powers.length === 0) return;
    const givesUpDamage = (id: MonsterPowerId): boolean =>
      blowOf(id, blow.target).instead !== undefined && !blowOf(id, blow.target).possesses;
    const choice = (id: MonsterPowerId): ReturnType<typeof wordChoice<string | undefined>> => ({
      ...wordChoice(id, MONSTER_POWERS[id].name, id),
      rule: monsterRuleId(id),
    });
    const choices = [
      ...powers.filter((id) => !givesUpDamage(id)).map(choice),
      wordChoice("none", "No power", undefined),
      ...powers.filter(givesUpDamage).map(choice),
    ];
    attack.power = yield* choosePower(keeperOf(table, attacker), choices, {
      text: `Choose a power for ${nameOf(table, attacker)}'s attack`,
      subject: attacker.id,
      target: blow.target,
    });
  });
}
