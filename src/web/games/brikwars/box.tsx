import bricks from "icon:brick-pile";
import chest from "icon:locked-chest";
import type { Scenario } from "../../../games/brikwars/files/scenario-file.ts";
import { MapPicture, mapSection } from "../../map-editor/map-editor.tsx";
import { Glyph } from "../../ui/icon.tsx";
import type { Section } from "../../workshop/contract.ts";
import { scenarioSection, seatWords } from "../../workshop/scenario-section.tsx";
import { TERRAIN_TYPES } from "./baseplate.tsx";
import { TABLE_KIT } from "./map-kit.tsx";

const POINT = ["Across", "Down"];

/** The workshop's sections for what a battle needs besides warbands. */
export const BOX: readonly Section[] = [
  mapSection(
    {
      ...{ kind: "tables", title: "Tables", noun: "table", icon: bricks },
      blurb: "Lay out a battlefield, or trace a photo of the one that you built.",
      blank: () => ({ name: "My table", width: 36, height: 24 }),
      parts: { About: ["name", "look", "summary"], Pieces: ["terrain"] },
      wording: {
        terrain: {
          label: "Pieces",
          noun: "piece",
          titledBy: ["type", "kind"],
          blank: { kind: "tall", type: "wall", box: [1, 1, 4, 0.5] },
        },
        type: {
          label: "What it is",
          help: "Units can be at home in it.",
          suggestions: () => ["wall", ...TERRAIN_TYPES],
        },
        box: { label: "Inches", places: [...POINT, "Width", "Depth"], when: ({ corners }) => !corners },
        corners: { noun: "corner", places: POINT, when: () => false },
      },
    },
    TABLE_KIT,
  ),
  scenarioSection<Scenario>({
    blank: { table: "crater-station" },
    parts: { Ground: ["table", "gold"], Victory: ["rounds", "gold-to-win", "first"] },
    wording: {
      table: { none: "None: real bricks" },
      gold: {
        label: "Chests of gold",
        noun: "chest",
        places: POINT,
        blank: [6, 6],
        help: "In inches from the top left.",
      },
      "gold-to-win": { label: "Chests to win", help: "Held as an army's turn begins." },
      first: seatWords("First player", "Rolled for", 4),
      "seats.force": { label: "Warband" },
    },
    moments: {
      deploy: "On deploying",
      unit: "On picking a unit",
      order: "On giving an order",
      response: "When a Response is offered",
      counter: "When a parry is offered",
      redshirt: "When a RedShirt is offered",
      move: "After a move",
      attack: "After a roll to hit",
      damage: "After a roll for Damage",
      parry: "After a parry",
      feat: "After a feat",
      explosion: "After an explosion",
    },
    Preview: ({ value: { table, gold } }) =>
      table !== "none" && (
        <MapPicture kit={TABLE_KIT} map={table}>
          {gold.map(([x, y]) => (
            <Glyph key={`${x},${y}`} outline={chest} size={1.6} x={x} y={y} fill="#ffd43b" />
          ))}
        </MapPicture>
      ),
  }),
];
