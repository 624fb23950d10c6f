import gate from "icon:dungeon-gate";
import chest from "icon:locked-chest";
import token from "icon:token";
import type { ReactNode } from "react";
import type { Scenario } from "../../../games/dungeons/files/scenario-file.ts";
import { MapPicture, mapSection } from "../../map-editor/map-editor.tsx";
import { lookOf } from "../../ui/seats.tsx";
import type { Section } from "../../workshop/contract.ts";
import { kindSection } from "../../workshop/item-page.tsx";
import { scenarioSection, seatWords } from "../../workshop/scenario-section.tsx";
import { MarkedArea } from "../clix/map-kit.tsx";
import { MAP_KIT } from "./map-kit.tsx";
import { RecruitControl } from "./recruit-control.tsx";

const TWO_ROOMS = `
# # # # # # # # # # # # # # # # # # # # # # # #
# # # # # # # # # # # # # # # # # # # # # # # #
# # # # # . . . . . # # # # . . . . . # # # # #
# # # # # . . . . . # # # # . . . . . # # # # #
# # # # # . . . . . # # # # . . . . . # # # # #
. . . . . . . . . . . . . . . . . . . . . . . .
# # # # # . . . . . # # # # . . . . . # # # # #
# # # # # . . . . . # # # # . . . . . # # # # #
# # # # # . . . . . # # # # . . . . . # # # # #
# # # # # # # # # # # # # # # # # # # # # # # #
# # # # # # # # # # # # # # # # # # # # # # # #
# # # # # # # # # # # # # # # # # # # # # # # #
# # # # # # # # # # # # # # # # # # # # # # # #
# # # # # # # # # # # # # # # # # # # # # # # #
`.trimStart();

const dungeons = mapSection(
  {
    ...{ kind: "dungeons", title: "Dungeons", noun: "dungeon", icon: gate },
    blurb: "Dig a dungeon of your own, or trace one from your shelf.",
    blank: () => ({
      name: "My dungeon",
      terrain: TWO_ROOMS,
      chambers: ["F3:J9", "O3:S9"],
      hallways: ["A5:E7", "K5:N7", "T5:X7"],
      entrances: ["A6", "X6"],
    }),
    parts: { About: ["name", "summary"] },
    wording: {},
  },
  MAP_KIT,
);

function ScenarioPreview({
  value: { dungeon, chests = [], tokens = [], victims, artifacts, seats },
}: {
  value: Scenario;
}): ReactNode {
  if (!dungeon) return <p className="card muted">With no dungeon, tiles are laid as the game begins.</p>;
  const pieces = { chest: chests, token: tokens, victim: victims, artifact: artifacts.map((at) => ({ at })) };
  return (
    <MapPicture kit={MAP_KIT} map={dungeon}>
      {Object.entries(pieces).flatMap(([label, all]) =>
        all.map(({ at }) => <MarkedArea key={at} area={at} colour="#a8700f" label={label} />),
      )}
      {[...seats.entries()].map(
        ([seat, { entrance }]) =>
          entrance && (
            <MarkedArea key={seat} area={entrance} colour={lookOf(seat).colour} label={String(seat + 1)} />
          ),
      )}
    </MapPicture>
  );
}

const hasDungeon = ({ dungeon }: { dungeon?: unknown }): boolean => dungeon !== undefined;
const MUSTER = { count: { label: "Spawn" }, cap: { label: "Worth at most" } };

const scenarios = scenarioSection<Scenario>({
  blank: {
    dungeon: "sunken-crypt",
    "chest-pool": ["oak-coffer", "iron-strongbox", "sea-trunk", "bone-casket"],
  },
  parts: {
    Dungeon: ["dungeon", "set-up", "tiles", "seed", "tables", "furniture", "spares"],
    Victory: ["points", "rounds", "first"],
    Pools: ["chest-pool", "token-pool", "victim-pool", "minion-pool"],
    "Already in place": ["chests", "tokens", "victims", "artifacts"],
  },
  wording: {
    "seats.force": {
      copyIn: "Change its Heroes or Spawn pool here",
      help: "A force is a team, and its share of the Spawn pool.",
    },
    heroes: { noun: "Hero", Item: RecruitControl },
    spawn: { label: "Its share of the Spawn pool", noun: "Spawn", Item: RecruitControl },
    plays: { choices: { heroes: "Heroes", monsters: "The monsters" } },
    entrance: { none: "Chosen in play" },
    exit: { none: "Chosen in play" },
    dungeon: { none: "Laid from tiles" },
    "set-up": { label: "Set up by", choices: { players: "The players", generated: "Chance" } },
    tiles: { when: (scenario) => !hasDungeon(scenario), help: "In a dungeon made by chance, or laid alone." },
    seed: {
      none: "Rolled",
      help: "The same seed gives the same set-up.",
      when: (scenario) => scenario["set-up"] === "generated",
    },
    tables: { label: "Token tables" },
    furniture: { label: "Pieces put down before play" },
    spares: { label: "Pieces kept for the dungeon to grow with" },
    points: { label: "Build total" },
    rounds: {
      label: "Last round",
      help: "Whoever is inside after it is lost. The most gold carried out wins.",
    },
    first: seatWords("First player", "Rolled for", 5),
    "chest-pool": { label: "Chests", help: "Placed in this order. The rest wait for the dungeon to grow." },
    "token-pool": { label: "Its own mix of wandering monster tokens" },
    "victim-pool": { label: "Victims" },
    "minion-pool": { label: "Minions", noun: "minion" },
    chests: { noun: "chest", titledBy: ["at"], help: "With none here, the players place them." },
    tokens: { noun: "token", titledBy: ["at"], help: "With none here, the players place them." },
    victims: { noun: "victim", titledBy: ["at"] },
    artifacts: { noun: "artifact", none: "C4" },
    at: { label: "Square", none: "C4" },
    treasure: { label: "Treasure tumbler", none: "Spun blind" },
    colour: { none: "Drawn" },
  },
  moments: {
    activate: "On activating a Hero",
    action: "On choosing what a figure does",
    moved: "When a piece moves",
    explored: "When a new tile is explored",
    attacked: "When an attack is made",
    damaged: "When a figure is damaged",
    gold: "On choosing who holds gold",
    "marks-cleared": "When the marks clear",
    spawn: "On choosing which Spawn appear",
    "trap-exposed": "When a trap is exposed",
    "chest-opened": "When a chest is opened",
    converted: "When a token turns into Spawn",
    "spawn-activations": "When the Spawn act",
    "exit-chosen": "When an exit is chosen",
  },
  Preview: ScenarioPreview,
});

const chests = kindSection({
  ...{ kind: "chests", title: "Chests", noun: "chest", icon: chest },
  blurb: "The traps and treasures on a chest's two tumblers.",
  blank: () => ({
    name: "My chest",
    traps: Array(5).fill("blank"),
    treasures: Array(6).fill({ name: "Gold", gold: 100 }),
  }),
  parts: { Chest: ["name"], "Trap tumbler": ["traps"], "Treasure tumbler": ["treasures"] },
  wording: {
    traps: {
      label: "Trap tumbler",
      help: "It starts on a blank, before these.",
      noun: "position",
      none: "No trap",
      blank: { name: "Trap", disarm: 7 },
    },
    treasures: {
      label: "Treasure tumbler",
      noun: "position",
      none: "Another trap",
      blank: { name: "Gold", gold: 100 },
    },
    disarm: { label: "Roll to disarm" },
    spawn: { label: "It lets out Spawn", blank: { count: 1, cap: 20 } },
    ...MUSTER,
    "traps.attack": { label: "It attacks", blank: { type: "H", value: 8, damage: 1 } },
    type: { label: "Whom", choices: { H: "The Hero", T: "The whole tile", R: "All in range" } },
    value: { label: "Attack value" },
    range: { when: ({ type }) => type === "R" },
    speed: { label: "Speed bonus" },
    attack: { label: "Attack bonus" },
    defense: { label: "Defense bonus" },
    abilities: { noun: "ability" },
    potion: { label: "It is a potion" },
  },
});

const tokenFace = [{ "up-to": 12, count: 1, cap: 20 }];
const ROWS = { noun: "row", help: "By a roll of 2d6. The rows rise, and the last is 12." };

const tables = kindSection({
  ...{ kind: "tables", title: "Tokens and artifacts", noun: "set of tables", icon: token },
  blurb: "What each colour of wandering monster token turns into, and what an artifact does.",
  blank: () => ({
    name: "My tables",
    tokens: { yellow: tokenFace, blue: tokenFace, red: tokenFace },
    artifact: [{ "up-to": 12, gold: 50 }],
  }),
  parts: { Tables: ["name"], Tokens: ["tokens"], Artifacts: ["artifact"] },
  wording: {
    ...{ yellow: ROWS, blue: ROWS, red: ROWS, ...MUSTER },
    artifact: { ...ROWS, label: "Artifacts" },
    "up-to": { label: "On a roll up to" },
    heal: { label: "Clicks healed" },
    revives: { label: "Revives a Hero" },
  },
});

/** The workshop's sections for what the game's box holds besides figures. */
export const BOX: readonly Section[] = [dungeons, scenarios, chests, tables];
