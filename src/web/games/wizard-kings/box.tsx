import cubes from "icon:cubes";
import peaks from "icon:peaks";
import mapIcon from "icon:treasure-map";
import type { ReactNode } from "react";
import { HexLayout } from "../../../boards/hex/layout.ts";
import { joinMaps } from "../../../games/wizard-kings/content/board.ts";
import type { Scenario } from "../../../games/wizard-kings/content/scenario.ts";
import { HEX_TERRAINS } from "../../../games/wizard-kings/content/terrain.ts";
import { drawingOf, resized } from "../../map-editor/drawings.ts";
import { mapSection } from "../../map-editor/map-editor.tsx";
import type { Section } from "../../workshop/contract.ts";
import { kindSection } from "../../workshop/item-page.tsx";
import { scenarioSection, seatWords } from "../../workshop/scenario-section.tsx";
import { BLOCK_WORDING, FOOT } from "./block-wording.ts";
import { EmptyBoard, MAP_KIT } from "./map-kit.tsx";
import { RADIUS } from "./scene.ts";

const maps = mapSection(
  {
    ...{ kind: "maps", title: "Maps", noun: "map", icon: mapIcon },
    blurb: "Paint a realm, or trace one from your shelf. Maps of one size join side by side.",
    blank: () => ({
      name: "My realm",
      hexes: drawingOf(resized([], [6, 8], "."), " "),
      cities: [{ name: "Hearth", at: "C4", value: 3 }],
    }),
    parts: { About: ["name", "cities"] },
    wording: {
      cities: { noun: "city", titledBy: ["name", "at"] },
      at: { label: "Hex" },
      value: { label: "Worth, in GP" },
    },
  },
  MAP_KIT,
);

function ScenarioPreview({ value }: { value: Scenario }): ReactNode {
  const board = joinMaps(value.maps);
  const { width, height } = new HexLayout(board.grid, RADIUS);
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The maps, joined">
      <EmptyBoard board={board} />
    </svg>
  );
}

const scenarios = scenarioSection<Scenario>({
  blank: {
    maps: [
      [
        { map: "amber-vale", home: 0 },
        { map: "cinder-march", home: 1 },
      ],
    ],
  },
  parts: { Ground: ["maps", "terrain", "border-gold"], Victory: ["turns", "goal"] },
  wording: {
    maps: { noun: "map", help: "Rows from the top, and each row from the left." },
    home: seatWords("Home of", "Nobody", 7),
    turned: { label: "Upside down" },
    terrain: { label: "Terrain table" },
    "border-gold": {
      label: "More GP for the hemmed in",
      none: "None",
      help: "At set-up, for a player with more neighbours than most.",
    },
    turns: { label: "Last turn", help: "After it, the most GP of cities wins." },
    goal: { label: "GP of cities that win at once", none: "The usual", help: "0 for none." },
    "seats.force": { label: "Army" },
    gold: { label: "GP to set up with" },
    blocks: {
      label: "Blocks that it has for nothing",
      noun: "hex",
      places: ["Hex", "Blocks"],
      help: "Each with its steps: Great castle(2), Archer(3).",
    },
    marks: { label: "Special hexes" },
    capital: { none: "Chosen in play" },
  },
  moments: {
    "deploy-where": "On deploying",
    "move-block": "On moving",
    "move-to": "On picking a block to move",
    "battle-begins": "When a battle begins",
    "combat-turn": "On a block's turn in battle",
    "round-begins": "When a battle reaches another round",
    casts: "When a spell is cast",
    "holds-reserves": "When blocks wait in reserve",
    wavers: "When a side checks its morale",
    "regroup-block": "On regrouping",
    "send-tribute": "On sending tribute",
    "build-where": "On building",
  },
  Preview: ScenarioPreview,
});

const blockSets = kindSection({
  ...{ kind: "blocks", title: "Sets of blocks", noun: "set", icon: cubes },
  blurb: "Castles, heroes, monsters and artifacts that several armies share.",
  blank: () => ({ name: "My blocks", blocks: [FOOT] }),
  parts: { Set: ["name"], Blocks: ["blocks"], Artifacts: ["artifacts"] },
  wording: BLOCK_WORDING,
});

const SIDE = { limit: 2, natives: 2 };

const terrain = kindSection({
  ...{ kind: "terrain", title: "Terrain tables", noun: "terrain table", icon: peaks },
  blurb: "How many blocks may cross each kind of hexside, and stand in each kind of hex.",
  blank: () => ({
    name: "My terrain table",
    ...Object.fromEntries(HEX_TERRAINS.map((each) => [each, { ...SIDE, stop: false, stack: 6 }])),
    ...{ river: SIDE, road: SIDE, pass: SIDE, flyers: 2, voyage: 6 },
  }),
  parts: { Table: ["name", "flyers", "voyage"], Hexes: HEX_TERRAINS, Hexsides: ["river", "road", "pass"] },
  wording: {
    limit: { label: "May cross" },
    natives: { label: "Counting natives" },
    stop: { label: "Ends a move" },
    stack: { label: "May stand in it" },
    bonus: { label: "Firepower that natives gain", none: "The usual" },
    pass: { label: "Road over mountains" },
    flyers: { label: "Flyers over any hexside" },
    voyage: { label: "Hexsides in a sea move" },
  },
});

/** The workshop's sections for what the game's box holds besides armies. */
export const BOX: readonly Section[] = [maps, scenarios, blockSets, terrain];
