/** How a greedy player runs the Spawn: as they would run themselves, but with the use of their abilities. */
import { distancesToPrey, planForSpawn } from "../base/spawn-tactics.ts";
import type { Actor, Deed, Offer } from "../model/action.ts";
import { isEngaged } from "../model/map.ts";
import type { Table } from "../model/state.ts";
import { takeVictim } from "./detours.ts";
import { fight, hurry, plainDeed, regenerate, reinforce, thaw } from "./tactics.ts";

export function planForKeeper(table: Table, actor: Actor, offers: readonly Offer[]): Deed {
  const { figure, activation } = actor;
  const isSafe = !isEngaged(table, figure);
  const isFarOff = distancesToPrey(table, activation.seat, figure)(figure.at) > activation.speed;
  // With no activation to pay for it, only Quickness is on offer.
  const isUnpaid = offers.every(({ action }) => action.isFree || action.kind === "end");
  return (
    thaw(actor, offers) ??
    (isSafe ? reinforce(table, actor, offers) : undefined) ??
    fight(table, actor, offers) ??
    regenerate(table, actor, offers) ??
    (isFarOff || isUnpaid ? hurry(offers) : undefined) ??
    (isFarOff
      ? (takeVictim(table, actor, offers) ?? plainDeed(offers, "heal-self", "magic-heal-self"))
      : undefined) ??
    planForSpawn(table, actor, offers)
  );
}
