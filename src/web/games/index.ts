import tank from "icon:battle-tank";
import bricks from "icon:brick-pile";
import catapult from "icon:catapult";
import deadWood from "icon:dead-wood";
import dragon from "icon:dragon-head";
import gate from "icon:dungeon-gate";
import goblin from "icon:goblin-head";
import ironMask from "icon:iron-mask";
import chest from "icon:locked-chest";
import meeple from "icon:meeple";
import city from "icon:modern-city";
import ninja from "icon:ninja-mask";
import peaks from "icon:peaks";
import robot from "icon:robot-golem";
import spectre from "icon:spectre";
import swordsman from "icon:swordman";
import vampire from "icon:vampire-dracula";
import werewolf from "icon:werewolf";
import wizard from "icon:wizard-face";
import type { ComponentType } from "react";
import type { GameTitle } from "../../engine/contract/game.ts";
import { title as wizardKings } from "../../games/wizard-kings/title.ts";
import type { GameDetails } from "../../server/protocol.ts";
import type { CampaignPage } from "../campaign/contract.ts";
import type { GameTable } from "../table/contract.ts";
import type { CoverArt } from "../ui/cover.tsx";
import type { Section } from "../workshop/contract.ts";

export interface WebGame extends Pick<GameTitle, "id" | "name" | "roundName"> {
  cover: CoverArt;
  /** Fetches the game's table. */
  load(): Promise<GameTable>;
  /** The sections of its workshop, besides those that every game has. */
  workshop?(): Promise<readonly Section[]>;
  campaign?(): Promise<CampaignPage>;
  /** Its pages for building forces, and what the link to them says. */
  builder?: { label: string; load(): Promise<ComponentType<{ game: GameDetails; force?: string }>> };
}

/** The web app's only list of games. */
export const WEB_GAMES: readonly WebGame[] = [
  {
    id: "heroclix",
    name: "HeroClix",
    load: async () => (await import("./heroclix/table.tsx")).table,
    workshop: async () => (await import("./heroclix/workshop.ts")).sections,
    cover: {
      sky: ["#27306b", "#f0795a"],
      ground: "#cfc4ab",
      skyline: city,
      pieces: [robot, ironMask, ninja],
    },
  },
  {
    id: "horrorclix",
    name: "HorrorClix",
    cover: {
      sky: ["#140f26", "#5d8a72"],
      ground: "#3c4638",
      skyline: deadWood,
      pieces: [spectre, vampire, werewolf],
    },
    load: async () => (await import("./horrorclix/table.tsx")).table,
    workshop: async () => (await import("./horrorclix/workshop.ts")).sections,
  },
  {
    id: "dungeons",
    name: "Mage Knight Dungeons",
    load: async () => (await import("./dungeons/table.tsx")).table,
    workshop: async () => (await import("./dungeons/workshop.ts")).sections,
    campaign: async () => (await import("./dungeons/campaign.tsx")).campaign,
    cover: {
      sky: ["#1d1512", "#b8672a"],
      ground: "#6a6058",
      skyline: gate,
      pieces: [chest, goblin, swordsman],
    },
  },
  {
    id: "brikwars",
    name: "BrikWars",
    campaign: async () => (await import("./brikwars/campaign/campaign.tsx")).campaign,
    builder: {
      label: "Warbands",
      load: async () => (await import("./brikwars/warbands/builder.tsx")).Builder,
    },
    cover: {
      sky: ["#2a7fd0", "#bfe3f7"],
      ground: "#3f9b4b",
      skyline: bricks,
      pieces: [catapult, tank, meeple],
    },
    load: async () => (await import("./brikwars/table.tsx")).table,
    workshop: async () => (await import("./brikwars/workshop.ts")).sections,
  },
  {
    ...wizardKings,
    cover: {
      sky: ["#41306e", "#f2bf6b"],
      ground: "#8ea35c",
      skyline: peaks,
      pieces: [swordsman, dragon, wizard],
    },
    load: async () => (await import("./wizard-kings/table.tsx")).table,
    workshop: async () => (await import("./wizard-kings/workshop.ts")).sections,
  },
];

export function loadTable(id: string): Promise<GameTable> {
  const game = WEB_GAMES.find((each) => each.id === id);
  if (!game) throw new Error(`The browser has no table for ${id}.`);
  return game.load();
}
