import { hits } from "../../../engine/dice.ts";
import { slug } from "../../../engine/names.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, listed, say } from "../../../engine/sentence.ts";
import { kindIn } from "../content/army.ts";
import { type Spell, type SpellOf, spellText } from "../content/spell.ts";
import { addBlock, armyOf, eliminate, kindOf, labelOf, leftInPool } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { battleOf, enlist, frontLine, noteLoss, opposing, tagOf } from "../model/fighters.ts";
import { repelling, spellEliminates, strength } from "../model/points.ts";
import type { Fighter, War } from "../model/state.ts";
import { join, withinCall } from "./calling.ts";
import { type Blow, spreadHits, strike } from "./hits.ts";
import { magicRule } from "./sections.ts";
import { chaos, spells } from "./spell-lore.ts";

export const strengthBonus = magicRule({
  id: "strength-bonus",
  name: "Strength bonus",
  summary:
    "A block with +1 Strength rolls one more die when it fires, until the battle ends. Two such bonuses do not add up.",
  unconfirmed: "How long it lasts, and that it does not add up, are our reading.",
  hooks: () => [strength.add("always", (_, { block }) => (block.fight.strengthened ? 1 : undefined))],
});

export interface Casting<S extends Spell = Spell> {
  caster: Fighter;
  spell: S;
}

export const spellTarget = question<War, Fighter, Casting>({
  id: "spell-target",
  inSight: true,
  key: tagOf,
  text: (_, { spell }) => `Choose a block for ${spell.name}`,
  detail: (_, { spell }) => `${spellText(spell)}.`,
  subject: ({ caster }) => caster.fight.tag ?? undefined,
  show: (war, block) => ({ label: labelOf(war, block), piece: tagOf(block), kind: "target" }),
});

export interface Offering {
  block: Fighter;
  steps: number;
}

export const sacrificeSteps = question<War, Offering, Casting<SpellOf<"sacrifice">>>({
  id: "sacrifice-steps",
  inSight: true,
  key: ({ block, steps }) => `take-${steps}-${tagOf(block)}`,
  text: (_, { spell }) => `Choose the steps to give up for ${spell.name}`,
  subject: ({ caster }) => tagOf(caster),
  show: (_, { block, steps }, { spell }) => ({
    label: `Give ${counted(steps, "step")} for ${counted(steps * spell.hits, "hit")}`,
    piece: tagOf(block),
    kind: "offering",
  }),
  narrows: () => true,
});

export const casts = openEvent<{ tag: string; block: string; spell: string; level: number; dies: boolean }>(
  "casts",
  ({ block, spell, level, dies, rule }, tell) =>
    say`${block} casts ${tell.rule(rule, spell)}, paying ${dies ? "with its life" : counted(level, "step")}.`,
);

export const spellRolls = openEvent<{
  spell: string;
  target: string | null;
  dice: number[];
  firepower: number;
  hits: number;
}>(
  "spell-rolls",
  ({ spell, target, dice, firepower, hits }) =>
    say`${spell}${target ? ` at ${target}` : ""}: ${{ dice }} at F${firepower}, ${counted(hits, "hit")}.`,
);

const strengthens = openEvent<{ blocks: string[] }>(
  "strengthens",
  ({ blocks, rule }, tell) =>
    say`${listed(blocks)} ${blocks.length === 1 ? "gains" : "gain"} ${tell.rule(rule, "+1 Strength")}.`,
);

const repels = openEvent<{ block: string }>("repels", ({ block }) => say`${block} is commanded to retreat.`);

const sacrifices = openEvent<{ block: string; steps: number; dies: boolean }>(
  "sacrifices",
  ({ block, steps, dies, rule }, tell) =>
    say`${block} gives up ${counted(steps, "step")}${dies ? say` and is ${tell.rule(rule, "eliminated")}` : ""}.`,
);

export function blowOf(war: War, spell: Spell): Blow {
  const rule = spellEliminates.first(war, { spell });
  return { rule: rule ?? spells.id, lethal: rule !== undefined };
}

/** The blocks that a spell could do something to. */
export function targetsOf(war: War, { caster, spell }: Casting): Fighter[] {
  const { side } = caster.fight;
  if (spell.effect === "strengthen") {
    return frontLine(war, side).filter(
      (block) => !block.fight.strengthened && kindOf(war, block).firepower > 0,
    );
  }
  const foes = frontLine(war, opposing(side));
  if (spell.effect === "repel")
    return foes.filter((block) => !kindOf(war, block).isFort && !block.fight.ordered);
  const { lethal } = blowOf(war, spell);
  const isForForts = spell.effect === "target" && spell.only === "forts";
  return foes.filter((block) => (lethal || block.steps > 1) && (!isForForts || kindOf(war, block).isFort));
}

export function offeringsOf(war: War, { caster, spell }: Casting): Offering[] {
  const kept = blowOf(war, spell).lethal ? 0 : 1;
  return frontLine(war, caster.fight.side)
    .filter((block) => block !== caster && block.owner === caster.owner)
    .flatMap((block) => Array.from({ length: block.steps - kept }, (_, at) => ({ block, steps: at + 1 })));
}

export function hasEffect(war: War, casting: Casting): boolean {
  const { caster, spell } = casting;
  switch (spell.effect) {
    case "bridge":
      return false;
    case "summon":
      return leftInPool(war, caster.owner, kindIn(armyOf(war, caster.owner), slug(spell.block))) > 0;
    case "call":
      return withinCall(war, caster.owner).length > 0;
    case "sacrifice":
      return targetsOf(war, casting).length > 0 && offeringsOf(war, casting).length > 0;
    default:
      return targetsOf(war, casting).length > 0;
  }
}

/** Whether the caster is asked something before paying, and so may still think again. */
export function isAimed(spell: Spell): boolean {
  return (
    spell.effect === "target" ||
    spell.effect === "sacrifice" ||
    (spell.effect === "strengthen" && spell.who === "one")
  );
}

export function* cast(war: War, caster: Fighter, spell: Spell): Procedure {
  const casting = { caster, spell };
  const { owner, fight } = caster;
  const { timing } = kindOf(war, caster);
  const offering =
    spell.effect === "sacrifice"
      ? yield* sacrificeSteps.ask(owner, offeringsOf(war, casting), { caster, spell })
      : undefined;
  const target = isAimed(spell) ? yield* spellTarget.ask(owner, targetsOf(war, casting), casting) : undefined;
  pay(war, casting);
  switch (spell.effect) {
    case "target":
    case "spread":
      return yield* bombard(war, { caster, spell }, target);
    case "strengthen":
      return strengthen(war, caster, target ? [target] : targetsOf(war, casting));
    case "repel":
      return yield* repel(war, { caster, spell });
    case "summon": {
      const block = addBlock(
        war.state,
        owner,
        kindIn(armyOf(war, owner), slug(spell.block)),
        spell.steps,
        caster.hex,
      );
      return yield* join(war, enlist(block, fight.side, "summoned"), timing);
    }
    case "call":
      battleOf(war).calling = { seat: owner, left: spell.blocks, timing, crossed: {} };
      return;
    case "sacrifice":
      if (offering && target) sacrifice(war, spell, offering, target);
  }
}

function pay(war: War, { caster, spell }: Casting): void {
  const rule = kindOf(war, caster).power === spell ? chaos.id : spells.id;
  const { name, level } = spell;
  const dies = caster.steps === level;
  casts.emit(war, rule, caster.owner, {
    tag: tagOf(caster),
    block: labelOf(war, caster),
    spell: name,
    level,
    dies,
  });
  noteLoss(war, caster, "spells", level);
  caster.steps -= level;
  if (dies) eliminate(war, caster);
}

function* bombard(
  war: War,
  { caster, spell }: Casting<SpellOf<"target" | "spread">>,
  target?: Fighter,
): Procedure {
  const { name, firepower } = spell;
  const roll = yield* hits(
    `${spell.dice}d6`,
    { from: 1, to: firepower },
    { by: caster.owner, for: spells.id },
  );
  const aim = target ? labelOf(war, target) : null;
  spellRolls.emit(war, spells.id, caster.owner, { spell: name, target: aim, firepower, ...roll });
  if (target) strike(war, target, roll.hits, blowOf(war, spell));
  else yield* spreadHits(war, opposing(caster.fight.side), roll.hits, blowOf(war, spell));
}

function strengthen(war: War, caster: Fighter, blocks: readonly Fighter[]): void {
  for (const { fight } of blocks) fight.strengthened = true;
  if (blocks.length > 0)
    strengthens.emit(war, strengthBonus.id, caster.owner, {
      blocks: blocks.map((block) => labelOf(war, block)),
    });
}

function* repel(war: War, casting: Casting<SpellOf<"repel">>): Procedure {
  const { caster, spell } = casting;
  const order = { blocks: spell.blocks };
  yield* repelling.run(war, { player: caster.owner, spell, order });
  for (let left = Math.min(order.blocks, targetsOf(war, casting).length); left > 0; left--) {
    const block = yield* spellTarget.ask(caster.owner, targetsOf(war, casting), casting);
    block.fight.ordered = { rule: spells.id, orElse: "stays" };
    repels.emit(war, spells.id, caster.owner, { block: labelOf(war, block) });
  }
}

function sacrifice(war: War, spell: SpellOf<"sacrifice">, { block, steps }: Offering, target: Fighter): void {
  const blow = blowOf(war, spell);
  const dies = steps === block.steps;
  sacrifices.emit(war, blow.rule, block.owner, { block: labelOf(war, block), steps, dies });
  noteLoss(war, block, "spells", steps);
  block.steps -= steps;
  if (dies) eliminate(war, block);
  strike(war, target, steps * spell.hits, blow);
}
