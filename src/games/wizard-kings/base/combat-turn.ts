import { hits } from "../../../engine/dice.ts";
import { must } from "../../../engine/errors.ts";
import type { OptionDisplay, Procedure, QuestionSpec } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, type Sentence, say, signed } from "../../../engine/sentence.ts";
import type { Explained, Part } from "../../../engine/values.ts";
import { TIMINGS } from "../content/army.ts";
import { type Spell, spellText } from "../content/spell.ts";
import { kindOf, labelOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { frontLine, opposing, tagOf } from "../model/fighters.ts";
import { firepower, strength } from "../model/points.ts";
import { type Battle, type Fighter, SIDES, type War } from "../model/state.ts";
import { hitsRule, spreadHits } from "./hits.ts";
import {
  isRoomSecret,
  type Retreat,
  retreat,
  retreatKey,
  retreatsOf,
  showRetreat,
  whyNoRetreat,
} from "./retreats.ts";
import { combatRule } from "./sections.ts";
import { cast, hasEffect, isAimed } from "./spell-effects.ts";
import { spells, spellsReady } from "./spell-lore.ts";

export const combatTurns = combatRule({
  id: "combat-turns",
  name: "Combat turns",
  summary:
    "In a round each block has one turn, in the order A+, A, B+, B, C. Within a letter the defender goes first, and each player orders their own blocks. On its turn a block fires, casts a spell, retreats or passes.",
  unconfirmed: "The order of letters is confirmed. The rest is recalled.",
});

export type Deed =
  { does: "fire" } | { does: "pass" } | { does: "cast"; spell: Spell } | { does: "retreat"; way: Retreat };

/** What the battle board shows of a shot before it is taken. */
export interface ShotData {
  strength: Explained;
  firepower: Explained;
}

export function shotOf(war: War, block: Fighter): ShotData {
  return {
    strength: strength.explain(war, block.steps, { block }),
    firepower: firepower.explain(war, kindOf(war, block).firepower, { block }),
  };
}

/** "1 to 3". */
export function hitFaces(firepower: number): string {
  return firepower > 1 ? `1 ${firepower > 2 ? "to" : "or"} ${Math.min(6, firepower)}` : "1";
}

const nextBlockSpec: QuestionSpec<War, Fighter, string> = {
  id: "next-block",
  key: tagOf,
  text: (_, letter) => `Choose which of your ${letter} blocks acts next`,
  detail: () => "Give an order to the marked block, or pick another on the battle board.",
  show: (war, block) => ({ label: labelOf(war, block), piece: tagOf(block), kind: "actor" }),
  narrows: () => true,
};

export const nextBlock = question({ ...nextBlockSpec, inSight: true });
const nextBlockInSecret = question(nextBlockSpec);

const combatTurnSpec: QuestionSpec<War, Deed, Fighter> = {
  id: "combat-turn",
  key(deed) {
    if (deed.does === "cast") return deed.spell.id;
    return deed.does === "retreat" ? `retreat-${retreatKey(deed.way)}` : deed.does;
  },
  text: (war, block) => `Act with ${labelOf(war, block)}`,
  detail: (war, block) => {
    if (kindOf(war, block).firepower === 0)
      return "A wizard has no ordinary attack, and pays for spells in steps.";
    return `Each die that shows ${hitFaces(shotOf(war, block).firepower.value)} takes a step from their largest block.`;
  },
  subject: tagOf,
  show: showDeed,
  narrows: (deed) => deed.does === "cast" && isAimed(deed.spell),
  whyNot: whyNoRetreat,
};

export const combatTurn = question({ ...combatTurnSpec, inSight: true });
const combatTurnInSecret = question({ ...combatTurnSpec, secret: true });

function showDeed(war: War, deed: Deed, block: Fighter): OptionDisplay {
  if (deed.does === "retreat") return showRetreat(war, deed.way);
  if (deed.does === "pass") return { label: "Pass", kind: "pass" };
  if (deed.does === "cast") {
    const { name, level } = deed.spell;
    return {
      label: `${name} (${level === block.steps ? "its life" : counted(level, "step")})`,
      kind: "cast",
      rule: spells.id,
      data: spellText(deed.spell),
    };
  }
  const data = shotOf(war, block);
  return {
    label: `Fire ${counted(data.strength.value, "die", "dice")} at F${data.firepower.value}`,
    kind: "fire",
    data,
  };
}

export const fires = openEvent<{
  tag: string;
  block: string;
  dice: number[];
  firepower: number;
  hits: number;
  bonuses: Record<keyof ShotData, Part[]>;
}>("fires", ({ block, dice, firepower, hits, bonuses }, tell) => {
  const helped = (parts: Part[]): Sentence =>
    parts.flatMap(({ rule, change }) => say` (${signed(change)}, ${tell.rule(rule)})`);
  const result = hits === 0 ? "no hits" : counted(hits, "hit");
  return say`${block} fires ${{ dice }}${helped(bonuses.strength)} at F${firepower}${helped(bonuses.firepower)}: ${result}.`;
});

const passes = openEvent<{ block: string }>("passes", ({ block }) => say`${block} passes.`);

/** The blocks of one player that come next in the firing order; none when the round is over. */
export function nextToAct(war: War, { parties }: Battle): Fighter[] {
  const waiting = SIDES.flatMap((side) => frontLine(war, side)).filter(({ fight }) => !fight.acted);
  const places = waiting.map((block) => {
    const arrival = parties.findIndex(({ seat }) => seat === block.owner);
    return (
      (kindOf(war, block).timing * SIDES.length + SIDES.indexOf(block.fight.side)) * parties.length + arrival
    );
  });
  const first = Math.min(...places);
  return waiting.filter((_, at) => places[at] === first);
}

function deedsOf(war: War, block: Fighter): Deed[] {
  const deeds: Deed[] = [];
  if (kindOf(war, block).firepower > 0 && frontLine(war, opposing(block.fight.side)).length > 0)
    deeds.push({ does: "fire" });
  for (const spell of spellsReady(war, block)) {
    if (hasEffect(war, { caster: block, spell })) deeds.push({ does: "cast", spell });
  }
  for (const way of retreatsOf(war, block)) deeds.push({ does: "retreat", way });
  deeds.push({ does: "pass" });
  return deeds;
}

/** What a block can summon or call, and where it can retreat, may depend on its owner's hidden blocks. */
function hasSecretDeeds(war: War, block: Fighter): boolean {
  const fetches = spellsReady(war, block).some(({ effect }) => effect === "summon" || effect === "call");
  return fetches || (!kindOf(war, block).isFort && isRoomSecret(war, block.owner));
}

export function* takeTurn(war: War, ready: readonly Fighter[]): Procedure {
  const first = must(ready[0], "block to act");
  const letter = must(TIMINGS[kindOf(war, first).timing], "letter");
  const choose = ready.some((each) => hasSecretDeeds(war, each)) ? nextBlockInSecret : nextBlock;
  const block = ready.length === 1 ? first : yield* choose.ask(first.owner, ready, letter);
  const order = hasSecretDeeds(war, block) ? combatTurnInSecret : combatTurn;
  const deed = yield* order.ask(block.owner, deedsOf(war, block), block);
  if (deed.does === "retreat") return retreat(war, deed.way);
  if (deed.does === "cast") yield* cast(war, block, deed.spell);
  else if (deed.does === "fire") yield* fire(war, block);
  else passes.emit(war, combatTurns.id, block.owner, { block: labelOf(war, block) });
  block.fight.acted = true;
}

function* fire(war: War, block: Fighter): Procedure {
  const shot = shotOf(war, block);
  const to = Math.min(6, shot.firepower.value);
  const roll = yield* hits(
    `${shot.strength.value}d6`,
    { from: 1, to },
    { by: block.owner, for: hitsRule.id },
  );
  fires.emit(war, hitsRule.id, block.owner, {
    tag: tagOf(block),
    block: labelOf(war, block),
    firepower: to,
    bonuses: { firepower: shot.firepower.parts, strength: shot.strength.parts },
    ...roll,
  });
  yield* spreadHits(war, opposing(block.fight.side), roll.hits, { rule: hitsRule.id, lethal: true });
}
