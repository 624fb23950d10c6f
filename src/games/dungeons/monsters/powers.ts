/** Ties each kind of effect in the shared table of HorrorClix powers to this game's movement and attacks. */
import { directionAway, type Square } from "../../../boards/square/squares.ts";
import { slug } from "../../../engine/names.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { type Hook, type Rule, rulesIn } from "../../../engine/rule.ts";
import {
  MONSTER_POWER_IDS,
  MONSTER_POWERS,
  type MonsterPowerId,
  type PowerEffect,
} from "../../clix/monsters/powers.ts";
import { offering } from "../abilities/ability.ts";
import { evade, isPierced } from "../abilities/defenses.ts";
import { regenerating } from "../abilities/healing.ts";
import { declared } from "../abilities/movers.ts";
import { resolveAttack } from "../base/attack.ts";
import { chooser, figureChoice, wordChoice } from "../base/choices.ts";
import { heal, takeClicks } from "../base/damage.ts";
import { carry } from "../base/move.ts";
import { isGiant } from "../base/paths.ts";
import { aimAtOne, PLAIN_CLOSE } from "../base/strikes.ts";
import { targetsOf } from "../base/targeting.ts";
import { type Attack, Footing } from "../model/action.ts";
import { abilitiesOf, canHold, cardOf, isImmovable, isInside } from "../model/figures.ts";
import { actorSeat, keeperOf } from "../model/keepers.ts";
import { areAdjacent, enemiesBeside, friendsBeside, isHindering, isVacant } from "../model/map.ts";
import * as at from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { monsterRuleId } from "../terms/abilities.ts";
import { giveActionToken } from "./action-tokens.ts";
import { blowOf } from "./dependent.ts";

interface Power {
  id: MonsterPowerId;
  rule: string;
  name: string;
  amount: number;
}

const chooseSecondTarget = chooser("rampage");

/** What a monster's own reducers leave of damage that is not an attack's. */
function reduced(table: Table, figure: Figure, damage: number): number {
  const reducers = MONSTER_POWER_IDS.filter(
    (id) => MONSTER_POWERS[id].effect === "reduces" && table.rules.isOn(monsterRuleId(id)),
  );
  const showing = reducers.filter((id) => abilitiesOf(table, figure).includes(monsterRuleId(id)));
  return Math.max(0, damage - Math.max(0, ...showing.map((id) => MONSTER_POWERS[id].amount)));
}

function* shove(table: Table, { attacker, blows: [blow] }: Attack, { rule, amount }: Power): Procedure {
  if (!blow?.hit || !isInside(blow.target)) return;
  if (isGiant(table, blow.target) || isImmovable(table, blow.target)) return;
  const step = directionAway(attacker.at, blow.target.at);
  const path: Square[] = [blow.target.at];
  for (
    let from = blow.target.at;
    path.length <= amount && areAdjacent(table, from, from + step) && isVacant(table, from + step);
    from += step
  ) {
    path.push(from + step);
  }
  if (path.length > 1) yield* carry(table, blow.target, path, rule);
}

function* rampage(table: Table, { attacker, blows }: Attack, { rule }: Power): Procedure {
  const targets = blows.some(({ target }) => !isInside(target))
    ? targetsOf(table, attacker, PLAIN_CLOSE)
    : [];
  if (targets.length === 0) return;
  const choices = [...targets.map((target) => figureChoice(table, target)), wordChoice("skip", "Stop", null)];
  const target = yield* chooseSecondTarget<Figure | null>(keeperOf(table, attacker), choices, {
    text: "Attack again?",
    subject: attacker.id,
  });
  if (target)
    yield* resolveAttack(table, {
      ...aimAtOne(table, attacker, { ...PLAIN_CLOSE, rule }, target),
      power: "none",
    });
}

/** Runs once an attack that was made with this power is over. */
function afterAttack(
  power: Power,
  act: (table: Table, attack: Attack, power: Power) => Procedure | undefined,
): Hook[] {
  return [
    at.attackResolved.on("always", (table, { attack }) =>
      attack.power === power.id ? act(table, attack, power) : undefined,
    ),
  ];
}

function changesBlow({ id, rule }: Power): Hook[] {
  return [
    at.hitStands.on("always", (table, { attacker, target, attack, blow }) => {
      if (attack.power !== id) return;
      const { instead, penetrating, givesToken, possesses } = blowOf(id, target);
      if (instead) blow.fixed = instead === "none" ? 0 : instead.unavoidable;
      if (penetrating || possesses)
        declared.emit(table, rule, actorSeat(table, attacker), { figure: attacker.id });
      if (penetrating) blow.penetrates = true;
      if (givesToken) attack.aftermath.push(() => void giveActionToken(table, target, rule));
      if (possesses)
        table.state.borrowed.push({
          figure: target.id,
          side: attacker.side,
          seat: keeperOf(table, attacker),
        });
    }),
    at.damageDealt.add("always", (_table, { target, attack, blow }) =>
      attack.power === id && blow.hit ? blowOf(id, target).bonus : undefined,
    ),
  ];
}

function sprints({ rule, name, amount }: Power): Hook[] {
  return [
    ...offering({
      key: "sprint",
      name: `${name} into a frenzy`,
      rule,
      kind: "other",
      cost: 0,
      aim: "none",
      timing: "first",
      isPossible: (table, { figure }) => at.isBlooded.first(table, { figure }) === true,
      perform(table, { figure, activation }) {
        activation.points += amount;
        activation.speed += amount;
        return void declared.emit(table, rule, actorSeat(table, figure), { figure: figure.id });
      },
    }),
    at.forbids.give("always", (_table, { activation, action }) =>
      activation.done.includes("sprint") &&
      action.kind !== "move" &&
      action.kind !== "end" &&
      action.key !== "frenzy"
        ? "It is in a frenzy."
        : undefined,
    ),
  ];
}

function cabalOf(table: Table, figure: Figure): string {
  return slug(cardOf(table, figure).monster?.cabal ?? "");
}

const GIANT_REACH = 2;
const OVER_EVERYTHING = Footing.leaps | Footing.flies;

const EFFECTS: Record<PowerEffect, (power: Power) => Hook[]> = {
  holds: ({ amount }) => [
    at.breakAwayRoll.clamp("anyone", (table, { figure }, self, needs) =>
      enemiesBeside(table, figure).includes(self) && canHold(table, self) && !isGiant(table, figure)
        ? Math.max(needs, amount)
        : undefined,
    ),
  ],
  aura: ({ rule, amount }) => [
    at.sideBegins.on("anyone", function* (table, { side }, self) {
      const enemies = self.side === side && isInside(self) ? enemiesBeside(table, self) : [];
      for (const enemy of enemies)
        yield* takeClicks(table, enemy, reduced(table, enemy, amount), { rule, by: self });
    }),
  ],
  leaps: () => [at.footing.give("figure", () => OVER_EVERYTHING)],
  "passes-walls": () => [at.footing.give("figure", () => OVER_EVERYTHING | Footing.passesWalls)],
  sprints,
  regenerates: ({ id, rule, name, amount }) => offering(regenerating({ key: id, rule, name }, amount)),
  blow: changesBlow,
  shoves: (power) => afterAttack(power, shove),
  drains: (power) =>
    afterAttack(power, (table, { attacker, blows }, { rule, amount }) => {
      if (blows.some(({ taken }) => taken > 0) && attacker.click > 0)
        heal(table, attacker, amount, { rule, furthest: 0 });
      return undefined;
    }),
  rampages: (power) => afterAttack(power, rampage),
  reduces: ({ amount }) => [
    at.damageTaken.reduce("target", (table, { attack }, _self, damage) =>
      isPierced(table, attack) ? undefined : Math.min(amount, damage),
    ),
  ],
  evades: ({ rule, amount }) => [
    at.beingHit.on("target", (table, { attack, blow }) =>
      attack.strike.kind === "close" ? evade(table, blow, rule, amount) : undefined,
    ),
  ],
  conceals: ({ name }) => [
    at.untargetable.give("target", (_table, { hindered }) =>
      hindered ? `It has ${name}, and the line of fire is hindered.` : undefined,
    ),
  ],
  retaliates: ({ rule, amount }) => [
    at.beingDamaged.on("target", (table, { attacker, target, attack }) => {
      if (attack.strike.kind === "close")
        attack.aftermath.push(() =>
          takeClicks(table, attacker, reduced(table, attacker, amount), { rule, by: target }),
        );
    }),
  ],
  feeds: ({ rule, amount }) => [
    at.victimTaken.on("figure", (table, { figure, slain }) => {
      if (slain && figure.click > 0) heal(table, figure, amount, { rule, furthest: 0 });
    }),
  ],
  ambushes: ({ amount }) => [
    at.attackValue.add("attacker", (table, { attacker }) =>
      isHindering(table, attacker.at) ? amount : undefined,
    ),
    at.damageDealt.add("attacker", (table, { attacker, blow }) =>
      blow.hit && isHindering(table, attacker.at) ? amount : undefined,
    ),
  ],
  "always-blooded": () => [at.isBlooded.give("figure", () => true)],
  "gangs-up": ({ amount }) => [
    at.attackValue.add(
      "anyone",
      (
        table,
        {
          attacker,
          attack: {
            blows: [blow],
          },
        },
        self,
      ) => {
        const isMember = (figure: Figure): boolean =>
          figure.side === self.side && cabalOf(table, figure) === cabalOf(table, self);
        return blow && isInside(self) && isMember(attacker)
          ? amount * friendsBeside(table, attacker, blow.target.at).filter(isMember).length
          : undefined;
      },
      { unique: true },
    ),
  ],
};

/** How a power reads in a dungeon, where that needs saying. */
const RULINGS: Partial<Record<PowerEffect, string>> = {
  leaps: "A dungeon's walls are indoors, so it cannot cross them.",
  "passes-walls":
    "It passes through a dungeon's rock and shut doors as if they were clear, but cannot stop in rock or leave the map.",
  reduces: "It reduces the damage of attacks and of HorrorClix powers, and Pierce ignores it.",
  sprints: "It declares the frenzy as its activation starts.",
};

const monsterPower = rulesIn("HorrorClix powers", "ability", "house");

export const MONSTER_RULES: Rule[] = [
  ...MONSTER_POWER_IDS.map((id) => {
    const { name, summary, unconfirmed, effect, amount } = MONSTER_POWERS[id];
    const rule = monsterRuleId(id);
    const ruling = RULINGS[effect];
    const hooks = (): Hook[] => EFFECTS[effect]({ id, rule, name, amount });
    return monsterPower({
      id: rule,
      name,
      summary,
      unconfirmed,
      rulings: ruling ? [ruling] : [],
      needs: ["mixed-forces"],
      hooks,
    });
  }),
  monsterPower({
    id: monsterRuleId("giant"),
    name: "Giant",
    summary:
      "It treats hindering terrain as clear, and moves past and over figures of ordinary size without being stopped. It must still break away as a move starts, but Trap and Shove do nothing to it. Its close attacks reach 2 squares.",
    rulings: [
      "At 2 squares it needs a line of fire, which hindering terrain does not affect. Sweep, theft and attacks on doors still need it to be adjacent.",
    ],
    needs: ["mixed-forces"],
    hooks: () => [
      at.footing.give("figure", () => Footing.strides),
      at.closeReach.replace("figure", () => GIANT_REACH),
    ],
  }),
];
