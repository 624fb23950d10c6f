import { NOWHERE } from "../../../boards/square/squares.ts";
import { must } from "../../../engine/errors.ts";
import type { Seat } from "../../../engine/table.ts";
import { type Click, STATS, type Stat, slotOf } from "../../clix/dial.ts";
import type { MonsterSlot } from "../../clix/monsters/monster-file.ts";
import { ABILITIES, type AbilityId, isAbility, monsterRuleId } from "../terms/abilities.ts";
import { clickAtLevel, costAtLevel, TOP_LEVEL } from "../terms/levels.ts";
import type { Card, Face } from "./content.ts";
import type { Figure, Scene, Side } from "./state.ts";

export function cardOf({ content }: Scene, figure: Figure): Card {
  return content.cards[figure.card] as Card;
}

export function faceOf(scene: Scene, figure: Figure): Face {
  return cardOf(scene, figure).faces[figure.flipped ? 1 : 0] as Face;
}

export function nameOf(scene: Scene, figure: Figure): string {
  return cardOf(scene, figure).name;
}

export function figureById({ state }: Scene, id: string): Figure {
  return must(
    state.figures.find((figure) => figure.id === id),
    `figure "${id}"`,
  );
}

export function freshFigure(card: Card, side: Side): Figure {
  return {
    id: card.id,
    card: card.index,
    side,
    status: "waiting",
    at: NOWHERE,
    click: card.level === null ? card.start : clickAtLevel(card.level),
    level: card.level,
    flipped: card.startsFlipped,
    gold: 0,
    items: [],
    victims: 0,
    actionTokens: 0,
    conditions: [],
  };
}

export function startClickOf(scene: Scene, figure: Figure): number {
  return figure.level === null ? cardOf(scene, figure).start : clickAtLevel(figure.level);
}

export function clicksLeft(scene: Scene, figure: Figure): number {
  return faceOf(scene, figure).dial.length - figure.click;
}

export function isWounded(scene: Scene, figure: Figure): boolean {
  return figure.click > startClickOf(scene, figure);
}

export function pointsOf({ points }: Card, level: number | null = null): number {
  return costAtLevel(points, level ?? TOP_LEVEL);
}

export function clickOf(scene: Scene, figure: Figure): Click {
  return faceOf(scene, figure).dial[figure.click] as Click;
}

export function printedValue(scene: Scene, figure: Figure, stat: Stat): number {
  return slotOf(clickOf(scene, figure), stat).value;
}

/** Only a HorrorClix dial can. On speed it is immovable, on attack incapable, and on defence intangible. */
export function hasHourglassOn(scene: Scene, figure: Figure, stat: Stat): boolean {
  if (!cardOf(scene, figure).monster) return false;
  return (slotOf(clickOf(scene, figure), stat) as MonsterSlot).hourglass === true;
}

export function isIntangible(scene: Scene, figure: Figure): boolean {
  return hasHourglassOn(scene, figure, "defense");
}

export function isImmovable(scene: Scene, figure: Figure): boolean {
  return hasHourglassOn(scene, figure, "speed");
}

/** Its enemies have to stop beside it, and to break away from it. */
export function canHold(scene: Scene, figure: Figure): boolean {
  return !isIntangible(scene, figure) && !isImmovable(scene, figure);
}

export function isInside(figure: Figure): boolean {
  return figure.status === "inside";
}

/** Inside, or yet to come in. */
export function isInPlay(figure: Figure): boolean {
  return figure.status === "inside" || figure.status === "waiting";
}

/** A member of a team, and on that team's side just now. */
export function isHero(scene: Scene, figure: Figure): boolean {
  const { role, owner } = cardOf(scene, figure);
  return role === "hero" && owner === figure.side;
}

/** Whatever has become of them. */
export function heroesOf(scene: Scene, seat: Seat): Figure[] {
  return scene.state.figures.filter((figure) => {
    const { role, owner } = cardOf(scene, figure);
    return role === "hero" && owner === seat;
  });
}

/** Those who are out, or may yet get out. */
export function survivorsOf(scene: Scene, seat: Seat): Figure[] {
  return heroesOf(scene, seat).filter(({ status }) => status !== "eliminated");
}

export function enemiesOf({ state }: Scene, figure: Figure): Figure[] {
  return state.figures.filter((other) => other.side !== figure.side && isInside(other));
}

/** Itself excepted. */
export function friendsOf({ state }: Scene, figure: Figure): Figure[] {
  return state.figures.filter((other) => other.side === figure.side && other !== figure && isInside(other));
}

/** The Spawn that are not on the table. */
export function spawnPool({ state, content }: Scene): Card[] {
  return content.cards.filter(
    ({ role, index }) => role === "spawn" && !state.figures.some(({ card }) => card === index),
  );
}

const NONE: readonly string[] = [];

/** What its dial shows, with its items' abilities in the slots that they take. */
export function abilitiesOf(scene: Scene, figure: Figure): readonly string[] {
  if (!isInPlay(figure)) return NONE;
  const printed = faceOf(scene, figure).abilities[figure.click] ?? NONE;
  if (figure.items.length === 0 || figure.items.every(({ abilities }) => abilities.length === 0))
    return printed;
  const click = clickOf(scene, figure);
  const card = cardOf(scene, figure);
  let abilities = printed;
  for (const stat of STATS) {
    const own = slotOf(click, stat).power;
    const granted = grantedIn(figure, stat, own === undefined);
    if (!granted) continue;
    const displaced = own && card.monster ? monsterRuleId(own) : own;
    abilities = [...abilities.filter((id) => id !== displaced && id !== granted), granted];
  }
  return abilities;
}

function grantedIn({ items }: Figure, stat: Stat, isSlotEmpty: boolean): AbilityId | undefined {
  const fits = (id: string): boolean => isAbility(id) && ABILITIES[id].slot === stat;
  const offering = items.filter(({ abilities }) => abilities.some(fits));
  const item = offering.findLast(({ preferred }) => preferred) ?? (isSlotEmpty ? offering.at(-1) : undefined);
  return item?.abilities.find(fits);
}

export function setCondition(figure: Figure, word: string, isOn: boolean): void {
  figure.conditions = [...figure.conditions.filter((other) => other !== word), ...(isOn ? [word] : [])];
}

/** Remembers a word about a figure until the end of this player's run of activations. */
export function note({ state }: Scene, figure: Figure, word: string): void {
  state.turn.notes.push(`${figure.id}/${word}`);
}

export function isNoted({ state }: Scene, figure: Figure, word: string): boolean {
  return state.turn.notes.length > 0 && state.turn.notes.includes(`${figure.id}/${word}`);
}

export function slotIsFilled(scene: Scene, figure: Figure, stat: Stat): boolean {
  return slotOf(clickOf(scene, figure), stat).power !== undefined;
}
