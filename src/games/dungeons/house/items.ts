import { slug } from "../../../engine/names.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Loot } from "../files/chest-file.ts";
import type { Order } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { abilitiesOf, isInside, isNoted, nameOf, note, slotIsFilled } from "../model/figures.ts";
import type { Item, Table } from "../model/state.ts";
import { ABILITIES } from "../terms/abilities.ts";

const switched = eventKind<{ figure: string; item: string; preferred: boolean }>(
  "item-switched",
  ({ figure, item, preferred }, tell) =>
    say`${tell.name(figure)} ${tell.rule("treasure", preferred ? "takes up" : "puts away")} the ${item}.`,
);

export function itemFrom({ gold: _, ...loot }: Loot, preferred: boolean): Item {
  return { ...loot, abilities: [...loot.abilities], preferred };
}

/** Before a Hero acts, its player may say whether an item's ability or the dial's fills a slot. */
export function switchesFor(table: Table, seat: Seat): Order[] {
  const ready = table.state.figures.filter(
    (hero) =>
      hero.side === seat &&
      hero.items.length > 0 &&
      isInside(hero) &&
      !table.state.turn.activated.includes(hero.id),
  );
  return ready.flatMap((hero) =>
    hero.items.flatMap((item, at): Order[] => {
      const isActive = item.abilities.every((id) => abilitiesOf(table, hero).includes(id));
      const displaces = item.abilities.some((id) => slotIsFilled(table, hero, ABILITIES[id].slot));
      if (
        item.abilities.length === 0 ||
        isNoted(table, hero, `item-${at}`) ||
        (isActive && !(item.preferred && displaces))
      )
        return [];
      const perform = (): void => {
        for (const other of hero.items)
          if (
            other.abilities.some((id) =>
              item.abilities.some((own) => ABILITIES[own].slot === ABILITIES[id].slot),
            )
          )
            other.preferred = false;
        item.preferred = !isActive;
        note(table, hero, `item-${at}`);
        switched.emit(table, "treasure", seat, {
          figure: hero.id,
          item: item.name,
          preferred: item.preferred,
        });
      };
      const copy = hero.items.findIndex(({ name }) => name === item.name) < at ? `-${at + 1}` : "";
      const label = `${nameOf(table, hero)}: ${isActive ? "put away" : "use"} ${item.name}`;
      return [{ key: `${hero.id}:${slug(item.name)}${copy}`, label, rule: "treasure", perform }];
    }),
  );
}
