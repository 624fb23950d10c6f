import { Terrain, terrainAt } from "../../../boards/square/grid.ts";
import type { Hook } from "../../../engine/rule.ts";
import { setting } from "../../../engine/settings.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { gridOf, squaresOf } from "../model/map.ts";
import {
  actsWhenSpent,
  closeReach,
  costedActionGiven,
  defenseValue,
  improvedMovement,
  improvedTargeting,
  passengerRoom,
} from "../model/points.ts";
import { AS_FLIGHT, Movement, Targeting } from "../terms/improvements.ts";
import { damageAfterwards } from "./aftermath.ts";
import { FROM_OTHER_EDITIONS, RECALLED, symbolRule } from "./sections.ts";

export const flight = symbolRule({
  id: "flight",
  name: "Flight",
  summary:
    "It moves over elevation, hindering terrain, outdoor walls and outdoor blocking terrain, and through and past enemies, though it must still break away. It can carry one friend of its own size who does not fly.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => [
    improvedMovement.give("figure", () => AS_FLIGHT),
    passengerRoom.clamp("figure", (_table, _context, _self, room) => Math.max(1, room)),
  ],
});

export const swim = symbolRule({
  id: "swim",
  name: "Swim",
  summary: "Water does not slow it, and while in water it has +1 defense against range attacks.",
  unconfirmed: RECALLED,
  settings: { defense: setting.number("Defense that water adds", 1, { min: 0, max: 3 }) },
  hooks: (settings) => [
    improvedMovement.give("figure", () => Movement.water),
    defenseValue.add("figure", (table, { figure, strike }) => {
      const swimming = squaresOf(table, figure).some(
        (square) => terrainAt(gridOf(table), square) === Terrain.water,
      );
      return swimming && strike?.kind === "range" ? settings.defense : undefined;
    }),
  ],
});

export const indomitable = symbolRule({
  id: "indomitable",
  name: "Indomitable",
  summary: "It has Willpower on every click.",
  unconfirmed: RECALLED,
});

export const tiny = symbolRule({
  id: "tiny",
  name: "Tiny",
  summary: "The smallest size. It has +1 defense against range attacks, and any larger friend can carry it.",
  hooks: () => [
    defenseValue.add("figure", (_table, { strike }) => (strike?.kind === "range" ? 1 : undefined)),
  ],
});

function towering(reach: number): Hook[] {
  return [
    closeReach.replace("figure", () => reach),
    improvedMovement.give("figure", () => AS_FLIGHT),
    improvedTargeting.give("figure", () => Targeting.adjacent),
  ];
}

export const giant = symbolRule({
  id: "giant",
  name: "Giant",
  summary:
    "Its close attacks reach 2 squares along a line of fire that ignores hindering terrain. It moves as a flier does, and may make range attacks while next to an enemy. Lines of fire to or from it ignore elevation, outdoor walls and blocking terrain, and all hindering terrain but the target's own square.",
  hooks: () => towering(2),
});

export const colossal = symbolRule({
  id: "colossal",
  name: "Colossal",
  summary:
    "As a giant, but its close attacks reach 3 squares. It may also be given a costed action when it has two tokens; it then takes 1 unavoidable damage and does not clear that turn.",
  hooks: () => [
    ...towering(3),
    actsWhenSpent.give("figure", () => true),
    costedActionGiven.on("figure", (table, { figure, action }) => {
      if (figure.tokens < MOST_TOKENS) return;
      figure.turn.gainedToken = true;
      damageAfterwards(table, action, "Colossal effort", {
        rule: "colossal",
        target: figure,
        amount: 1,
        kind: "unavoidable",
      });
    }),
  ],
});
