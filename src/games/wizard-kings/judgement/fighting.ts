import { type Judge, judge } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import { slug } from "../../../engine/names.ts";
import { claimArtifact } from "../base/artifacts.ts";
import { lastRound, nextBattle } from "../base/battle.ts";
import { callBlock, withinCall } from "../base/calling.ts";
import { combatTurn, type Deed, nextBlock, shotOf } from "../base/combat-turn.ts";
import { DONE } from "../base/done.ts";
import { takeHit } from "../base/hits.ts";
import { forcedRetreat, type Retreat } from "../base/retreats.ts";
import {
  blowOf,
  type Casting,
  type Offering,
  offeringsOf,
  sacrificeSteps,
  spellTarget,
  targetsOf,
} from "../base/spell-effects.ts";
import { kindIn } from "../content/army.ts";
import { armyOf, kindOf, priceOf } from "../model/blocks.ts";
import { battleOf, opposing, troopsOf } from "../model/fighters.ts";
import type { Fighter, War } from "../model/state.ts";
import { holdingWorth, type Outlook, outlookOf } from "./outlook.ts";
import { mightOf, stepWorth, worthOf } from "./worth.ts";

/** Deeds are rated in hits dealt. This is what a typical step is worth, to turn might into hits. */
const STEP = 3.5;
/** What a block's last step is worth besides: while it has one, it can hold a city and be built up again. */
const KILL = 1;
const HOPELESS = { attack: 0.7, defence: 0.35 };

function best(ratings: readonly number[]): number {
  return Math.max(0, ...ratings);
}

function roundsLeft(war: War): number {
  return lastRound(war.rules.choices) - battleOf(war).round + 1;
}

/** The hits that a spell aimed at this block should be worth. */
function rateTarget(war: War, { spell }: Casting, block: Fighter): number {
  const kind = kindOf(war, block);
  if (spell.effect === "strengthen")
    return ((roundsLeft(war) - Number(block.fight.acted)) * kind.firepower) / 6;
  if (spell.effect === "repel") return worthOf(war, block) / STEP / 2;
  const spare = block.steps - Number(!blowOf(war, spell).lethal);
  const expected = spell.effect === "target" ? (spell.dice * spell.firepower) / 6 : spare;
  return (Math.min(spare, expected) * stepWorth(kind)) / STEP;
}

function rateOffering(war: War, casting: Casting, { block, steps }: Offering): number {
  const hits = casting.spell.effect === "sacrifice" ? steps * casting.spell.hits : 0;
  const { lethal } = blowOf(war, casting.spell);
  const dealt = best(
    targetsOf(war, casting).map(
      (target) =>
        rateTarget(war, casting, target) * Math.min(1, hits / target.steps) +
        (lethal && hits >= target.steps ? KILL : 0),
    ),
  );
  return dealt - (steps * stepWorth(kindOf(war, block))) / STEP;
}

function rateSpell(war: War, casting: Casting): number {
  const { caster, spell } = casting;
  const ratings = targetsOf(war, casting).map((block) => rateTarget(war, casting, block));
  switch (spell.effect) {
    case "spread":
      return Math.min(sum(ratings), (spell.dice * spell.firepower) / 6);
    case "strengthen":
      return spell.who === "all" ? sum(ratings) : best(ratings);
    case "summon":
      return (
        (spell.steps *
          stepWorth(kindIn(armyOf(war, caster.owner), slug(spell.block))) *
          (roundsLeft(war) - 1)) /
        STEP /
        2
      );
    case "call":
      return (
        (best(withinCall(war, caster.owner).map(({ block }) => worthOf(war, block))) * roundsLeft(war)) /
        STEP /
        4
      );
    case "sacrifice":
      return best(offeringsOf(war, casting).map((offering) => rateOffering(war, casting, offering)));
    default:
      return best(ratings);
  }
}

function rateRefuge(war: War, outlook: Outlook, { block, link, treasure }: Retreat): number {
  if (!link) return 0;
  const own = outlook.own[link.to] as number;
  const gain =
    holdingWorth(outlook, link.to, own + worthOf(war, block)) - holdingWorth(outlook, link.to, own);
  return gain + (own - outlook.threat(link.to)) / 10 + sum(treasure.map((chest) => priceOf(war, chest)));
}

/** Whether the block does better to leave now than to fire once more. */
function shouldFlee(war: War, outlook: Outlook, block: Fighter): boolean {
  const { side, origin } = block.fight;
  const { hex } = battleOf(war);
  const friends = troopsOf(war, side);
  const odds = mightOf(war, friends) / Math.max(1, mightOf(war, troopsOf(war, opposing(side))));
  const mustHold =
    side === "defence" && (outlook.prize[hex] as number) > (war.content.board.cityAt[hex]?.value ?? 0);
  return origin !== "summoned" && !mustHold && odds < HOPELESS[side];
}

function rateDeed(war: War, outlook: Outlook, block: Fighter, deed: Deed): number {
  if (deed.does === "pass") return 0;
  if (deed.does === "retreat")
    return (shouldFlee(war, outlook, block) ? 10 : -10) + rateRefuge(war, outlook, deed.way) / 100;
  if (deed.does === "fire") {
    const { strength, firepower } = shotOf(war, block);
    return (strength.value * firepower.value) / 6;
  }
  const { level } = deed.spell;
  const price = level * kindOf(war, block).cost * 0.2 + (level === block.steps ? 1 : 0);
  return rateSpell(war, { caster: block, spell: deed.spell }) - price;
}

export const FIGHTING_JUDGES: readonly Judge[] = [
  // The surest battle first, so that its winners can regroup out of the way of the others' retreats.
  judge(nextBattle, (war, _, seat) => {
    const { own, foe } = outlookOf(war, seat);
    return ({ contest: { hex } }) => (own[hex] as number) / Math.max(1, foe[hex] as number);
  }),
  judge(nextBlock, (war) => (block) => worthOf(war, block)),
  judge(combatTurn, (war, block, seat) => {
    const outlook = outlookOf(war, seat);
    return (deed) => rateDeed(war, outlook, block, deed);
  }),
  judge(takeHit, (war) => (block) => {
    const kind = kindOf(war, block);
    return block.fight.origin === "summoned" ? 0 : -kind.cost - (block.fight.acted ? 0 : kind.firepower / 3);
  }),
  judge(spellTarget, (war, casting) => (block) => rateTarget(war, casting, block)),
  judge(sacrificeSteps, (war, casting) => (offering) => rateOffering(war, casting, offering)),
  judge(callBlock, (war, _, seat) => {
    const { own, prize } = outlookOf(war, seat);
    return (option) => {
      if (option === DONE) return 0;
      const worth = worthOf(war, option.block);
      const isLastGuard = prize[option.block.hex] !== 0 && (own[option.block.hex] as number) - worth < 0.01;
      return isLastGuard ? -1 : worth;
    };
  }),
  judge(forcedRetreat, (war, _, seat) => {
    const outlook = outlookOf(war, seat);
    return (way) => priceOf(war, way.block) + rateRefuge(war, outlook, way) / 100;
  }),
  judge(claimArtifact, (war) => (block) => (block === DONE ? 0 : 1 + kindOf(war, block).firepower)),
];
