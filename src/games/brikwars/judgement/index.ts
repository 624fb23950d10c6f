import { distance, gap, nearest, type Point } from "../../../boards/open/geometry.ts";
import { type Judge, judge } from "../../../engine/judgement.ts";
import type { QuestionSpec } from "../../../engine/procedure.ts";
import { chooseCall, worthwhileCall } from "../abilities/brick-gods.ts";
import { chooseThrowDown } from "../abilities/combat.ts";
import { chooseRival } from "../abilities/duelist.ts";
import { chooseBlastPoint, chooseLanding, chooseMended, chooseSwept } from "../abilities/feat-plans.ts";
import { chooseToDodge } from "../abilities/feats.ts";
import { chooseNextThrow, chooseSecondTarget } from "../abilities/shooting.ts";
import { chooseHideout, chooseToWait } from "../abilities/speed.ts";
import { chooseBooty, chooseMark, chooseSwap } from "../abilities/switcheroo.ts";
import { homeGround, weaponGroup } from "../abilities/training.ts";
import { chooseDive, chooseDiver } from "../base/bail.ts";
import { chooseCounter } from "../base/counters.ts";
import { chooseFooting } from "../base/mounts.ts";
import { chooseRedShirt } from "../base/redshirts.ts";
import { chooseResponse, RESPONSE } from "../base/responses.ts";
import { choosePost, chooseRedeployed } from "../base/set-up.ts";
import { chooseRecruit } from "../base/squads.ts";
import { chooseToStand } from "../house/forced-rout.ts";
import type { Table } from "../model/state.ts";
import { enemiesOf, isMinifig } from "../model/units.ts";
import {
  chooseCover,
  chooseDistance,
  chooseFighter,
  chooseIntent,
  chooseObject,
  chooseOpponent,
  chooseSituation,
  chooseWeapon,
} from "../no-board/questions.ts";
import { ORDER_JUDGES } from "./orders.ts";
import { armWorth, attackWorth, blastWorth, gunRange, lifeWorth, placeRater } from "./worth.ts";

/** Likes the options in the order that they are listed. */
function firstListed<Option, About>(question: QuestionSpec<Table, Option, About>): Judge {
  return judge(question, (_table, _about, _seat, options) => (option) => -options.indexOf(option));
}

/** A Response to a move worth less than this, for each who fires, is kept for a better chance. */
const PATIENCE = 0.4;

export const JUDGES: Judge[] = [
  ...ORDER_JUDGES,
  judge(chooseRedeployed, () => (option) => Number(option === "ready")),
  judge(chooseRecruit, (table) => (option) => (option === "done" ? 0.5 : Number(isMinifig(table, option)))),
  judge(chooseResponse, (table, { isAttack }) => (option) => {
    if (option === "pass") return 0;
    if (option === "bail") return -1;
    const worth = attackWorth(
      table,
      { label: option.label, arms: option.arms, style: RESPONSE },
      option.target,
    );
    return worth - (isAttack || option.arms[0]?.manner === "close" ? -0.01 : PATIENCE * option.arms.length);
  }),
  judge(
    chooseDive,
    (_table, { danger }) =>
      (point) =>
        distance(danger, point),
  ),
  firstListed(chooseDiver),
  judge(chooseCounter, () => (answer) => ["pass", "parry", "riposte"].indexOf(answer)),
  judge(
    chooseRedShirt,
    (table, { hero }) =>
      (friend) =>
        friend === "nobody"
          ? 0
          : (Math.max(0.1, 7 - Math.ceil(gap(hero, friend))) / 6) *
            (lifeWorth(table, hero) - lifeWorth(table, friend)),
  ),
  judge(chooseHideout, (table, { unit }) => placeRater(table, { anchor: unit, movers: [unit] })),
  judge(chooseLanding, (table, { unit }) => {
    if (unit.foes.length === 0) return placeRater(table, { anchor: unit, movers: [unit] });
    const enemies = enemiesOf(table, unit.seat);
    return (point) => distance(point, nearest(point, enemies) ?? point);
  }),
  judge(
    chooseFooting,
    (table, { unit }) =>
      (point: Point) =>
        -distance(point, nearest(unit, enemiesOf(table, unit.seat)) ?? unit),
  ),
  judge(chooseBlastPoint, (table, _about, seat) => (point) => blastWorth(table, seat, point, () => 0.6)),
  judge(
    chooseSwept,
    (_table, unit) => (foe) => (foe === "done" ? Number.NEGATIVE_INFINITY : -gap(unit, foe)),
  ),
  judge(chooseMended, (table) => (unit) => lifeWorth(table, unit)),
  judge(
    chooseSecondTarget,
    (table, { arm }, _seat, [first]) =>
      (foe) =>
        armWorth(table, arm, foe, {}) * (foe === first ? 0.7 : 1),
  ),
  judge(
    chooseNextThrow,
    (table, { arm }) =>
      (foe) =>
        foe === "done" ? 0 : armWorth(table, arm, foe, {}),
  ),
  judge(chooseRival, (table) => (foe) => gunRange(table, foe) - foe.cost / 10),
  judge(chooseCall, (_table, omen) => (option) => Number(option === (worthwhileCall(omen) ?? "pass"))),
  judge(
    weaponGroup.question,
    (table, unit) => (group) => Number(group === (gunRange(table, unit) > 0 ? "ranged" : "close")),
  ),
  firstListed(homeGround.question),
  firstListed(choosePost),
  firstListed(chooseThrowDown),
  firstListed(chooseToDodge),
  firstListed(chooseToStand),
  firstListed(chooseToWait),
  firstListed(chooseMark),
  firstListed(chooseBooty),
  firstListed(chooseSwap),
  judge(chooseFighter, () => () => 0),
  judge(chooseIntent, () => (option) => Number("id" in option)),
  firstListed(chooseObject),
  judge(chooseOpponent, () => () => 0),
  judge(
    chooseWeapon,
    () =>
      ({ key }) =>
        Number(key !== "shove" && key !== "grab"),
  ),
  firstListed(chooseDistance),
  firstListed(chooseCover),
  firstListed(chooseSituation),
];
