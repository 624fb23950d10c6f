import type { Square } from "../../../boards/square/squares.ts";
import { NOWHERE } from "../../../boards/square/squares.ts";
import { must } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Click, Stat } from "../../clix/dial.ts";
import { slotOf } from "../../clix/dial.ts";
import type { CardText } from "../files/figure-file.ts";
import type { Card, Showing } from "./content.ts";
import { showingOn } from "./content.ts";
import type { Figure, GameObject, Scene, Table } from "./state.ts";

const NONE: readonly never[] = [];

export function cardOf({ content }: Scene, figure: Figure): Card {
  return content.cards[figure.index] as Card;
}

export function nameOf(scene: Scene, figure: Figure): string {
  return cardOf(scene, figure).name;
}

export function figureById({ state }: Scene, id: string): Figure {
  return must(
    state.figures.find((figure) => figure.id === id),
    `figure ${id}`,
  );
}

export function isOnMap(figure: Figure): boolean {
  return figure.at !== NOWHERE;
}

export function figuresOnMap({ state }: Scene): Figure[] {
  return state.figures.filter(isOnMap);
}

/** Those on the map that fight for this seat. */
export function figuresOf({ state }: Scene, side: Seat): Figure[] {
  return state.figures.filter((figure) => figure.side === side && isOnMap(figure));
}

export function enemiesOf({ state }: Scene, { side }: Figure): Figure[] {
  return state.figures.filter((figure) => figure.side !== side && isOnMap(figure));
}

export function startingForce(scene: Scene, seat: Seat): Figure[] {
  return scene.state.figures.filter((figure) => figure.owner === seat && !cardOf(scene, figure).sidelined);
}

export function clickOf(scene: Scene, figure: Figure): Click {
  return cardOf(scene, figure).printed.dial[figure.click - 1] as Click;
}

export function printedValue(scene: Scene, figure: Figure, stat: Stat): number {
  return slotOf(clickOf(scene, figure), stat).value;
}

/** How much damage would knock it out. */
export function clicksLeft(scene: Scene, figure: Figure): number {
  const { dial, "ko-after": breaks } = cardOf(scene, figure).printed;
  return (breaks?.find((click) => click >= figure.click) ?? dial.length) - figure.click + 1;
}

/** How far healing could turn it back: to its first click, or to the first after a KO that it has been turned past. */
export function clicksLost(scene: Scene, figure: Figure): number {
  const breaks = cardOf(scene, figure).printed["ko-after"];
  return figure.click - 1 - (breaks?.findLast((click) => click < figure.click) ?? 0);
}

export function pointsOf(scene: Scene, figure: Figure): number {
  return cardOf(scene, figure).printed.points;
}

/** The points of the enemy figures that are knocked out, whoever did it. */
export function scoreOf(scene: Scene, seat: Seat): number {
  const fallen = scene.state.figures.filter(({ owner, status }) => owner !== seat && status === "ko");
  return sum(fallen.map((figure) => pointsOf(scene, figure)));
}

export function heldObject({ state }: Scene, figure: Figure): GameObject | undefined {
  return state.objects.find(({ holder }) => holder === figure.id);
}

export function lostPowers({ effects }: Figure): readonly string[] {
  let lost: readonly string[] = NONE;
  for (const { change } of effects) if ("loses" in change) lost = [...lost, change.loses];
  return lost;
}

function showingOf(scene: Scene, figure: Figure): Showing {
  const card = cardOf(scene, figure);
  const lost = figure.effects.length === 0 ? NONE : lostPowers(figure);
  if (lost.length === 0) return card.clicks[figure.click - 1] as Showing;
  const key = `${figure.click} ${lost}`;
  const showing = card.outwitted.get(key) ?? showingOn(card.printed, clickOf(scene, figure), lost);
  card.outwitted.set(key, showing);
  return showing;
}

/** The ids of the rules that it bears just now, banned ones included. */
export function abilitiesOf(scene: Scene, figure: Figure): readonly string[] {
  return figure.suppressed || !isOnMap(figure) ? NONE : showingOf(scene, figure).abilities;
}

export function canUse(table: Table, figure: Figure, ability: string): boolean {
  return abilitiesOf(table, figure).includes(ability) && table.rules.isOn(ability);
}

/** Its traits, and the special powers that it can use just now. */
export function textsOf(scene: Scene, figure: Figure): readonly CardText[] {
  return figure.suppressed ? NONE : showingOf(scene, figure).texts;
}

/** A table on which the figure stands elsewhere. The real one is left alone. */
export function suppose(table: Table, real: Figure, at: Square): [Table, Figure] {
  const figure = { ...real, at };
  return [
    { ...table, state: { ...table.state, figures: table.state.figures.with(real.index, figure) } },
    figure,
  ];
}
