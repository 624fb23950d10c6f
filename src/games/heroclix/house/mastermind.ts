import type { Procedure } from "../../../engine/procedure.ts";
import type { Hook } from "../../../engine/rule.ts";
import { listed, say } from "../../../engine/sentence.ts";
import { always } from "../../clix/picking.ts";
import { dealDamage } from "../base/damage.ts";
import { figureQuestion } from "../base/picking.ts";
import type { Attack, Damage, Target } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { nameOf } from "../model/figures.ts";
import { adjacentFriends } from "../model/map.ts";
import { beingDamaged, cautions, hitStands } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { isCheaper, isCheaperOrKin } from "./keywords.ts";
import { edition, houseAbility } from "./section.ts";

const id = "mastermind";

export type Threat = { figure: Figure } & ({ attack: Attack } | { damage: Damage });

export const chooseScapegoat = figureQuestion<Threat, "nobody">({
  id,
  text: (table, threat) =>
    `Pass ${"attack" in threat ? "the hit" : `${threat.damage.amount} damage`} from ${nameOf(table, threat.figure)} to a friend?`,
  detail: () => "Mastermind: pick who takes it instead",
  interruption: { id, unasked: () => "nobody", couldHelp: always },
});

const passedOn = eventKind<{ figure: string; friend: string; what: "hit" | "damage" }>(
  "passed-on",
  ({ figure, friend, what }, tell) =>
    say`${tell.rule(id)}: ${tell.name(figure)} passes the ${what} to ${tell.name(friend)}.`,
);

type Standard = (table: Table, friend: Figure, figure: Figure) => boolean;

function underlings(table: Table, figure: Figure, qualifies: Standard): Figure[] {
  return adjacentFriends(table, figure).filter((friend) => qualifies(table, friend, figure));
}

function* offerToPass(
  table: Table,
  friends: readonly Figure[],
  threat: Threat,
): Procedure<Figure | undefined> {
  const { figure } = threat;
  const friend =
    friends.length > 0 ? yield* chooseScapegoat.ask(figure.side, [...friends, "nobody"], threat) : "nobody";
  if (friend === "nobody") return undefined;
  passedOn.emit(table, id, figure.side, {
    figure: figure.id,
    friend: friend.id,
    what: "attack" in threat ? "hit" : "damage",
  });
  return friend;
}

function* passHit(
  table: Table,
  { figure, target, attack }: { figure: Figure; target: Target; attack: Attack },
): Procedure {
  if (attack.attacker.side === figure.side || attack.strike.noDamage) return;
  const spared = underlings(table, figure, isCheaperOrKin).filter((friend) =>
    attack.targets.every((other) => other.figure !== friend || !(other.hit || other.passedOn)),
  );
  const friend = yield* offerToPass(table, spared, { figure, attack });
  if (!friend) return;
  target.hit = false;
  target.passedOn = true;
  attack.targets.push({ figure: friend, hindered: false, hit: true, certain: true, taken: 0 });
}

function* passDamage(table: Table, { figure, damage }: { figure: Figure; damage: Damage }): Procedure {
  const friend = yield* offerToPass(table, underlings(table, figure, isCheaper), { figure, damage });
  if (!friend) return;
  yield* dealDamage(table, { ...damage, target: friend });
  damage.amount = 0;
}

function warning(qualifies: Standard, what: string): Hook {
  return cautions.give("figure", (table, { figure, strike }) => {
    const names = strike.noDamage
      ? []
      : underlings(table, figure, qualifies).map((friend) => nameOf(table, friend));
    return names.length > 0 ? { rule: id, text: `can pass ${what} to ${listed(names, "or")}.` } : undefined;
  });
}

export const mastermind = houseAbility({
  id,
  name: "Mastermind",
  summary:
    "When an opponent's damaging attack is about to hit it, it may name an adjacent friend that the attack would not hit, and that costs fewer points or shares a keyword with it. That friend is hit instead, whether or not it was or could have been a target, and cannot use Shape Change, Super Senses or Mastermind. Only attacks can be passed on.",
  rulings: [
    "Once per attack means once for each figure with Mastermind that the attack would hit. One that has passed its own hit on cannot be handed another's.",
    "In the 2014 edition it passes damage, not hits: any damage dealt to it, pushing included, may go whole to an adjacent cheaper friend, and it remains the figure hit. Unavoidable damage stays where it is, and passed damage cannot be passed again.",
  ],
  settings: { edition },
  hooks: (settings) =>
    settings.edition === "2014"
      ? [beingDamaged.on("figure", passDamage), warning(isCheaper, "the damage")]
      : [hitStands.on("figure", passHit), warning(isCheaperOrKin, "this hit")],
});
