import type { Scenario } from "../../../games/heroclix/files/scenario-file.ts";
import { MapPicture, mapSection } from "../../map-editor/map-editor.tsx";
import { lookOf } from "../../ui/seats.tsx";
import type { Section } from "../../workshop/contract.ts";
import { scenarioSection, seatWords } from "../../workshop/scenario-section.tsx";
import { mapForm } from "../clix/map-form.ts";
import { MarkedArea } from "../clix/map-kit.tsx";
import { MAP_KIT } from "./map-kit.tsx";

/** The workshop's sections for what the game's box holds besides figures. */
export const BOX: readonly Section[] = [
  mapSection(mapForm(24, 16, { starts: ["A5:B12", "W5:X12"] }), MAP_KIT),
  scenarioSection<Scenario>({
    blank: { maps: ["fish-market"] },
    parts: {
      Ground: ["maps", "objects-each", "objects"],
      Victory: ["points", "sideline", "rounds", "first"],
    },
    wording: {
      maps: { help: "The first player picks one of these." },
      points: { label: "Build total" },
      sideline: { label: "Sideline size", help: "Left empty, 3 for each 100 points." },
      first: seatWords("First player", "Rolled for", 2),
      "objects-each": { label: "Objects for each to place" },
      objects: { label: "Objects already down", noun: "object", titledBy: ["at"] },
      at: { label: "Square", none: "C4" },
      "seats.squares": {
        label: "Starting squares",
        noun: "square",
        help: "One for each figure, in order. With none, the player deploys.",
      },
    },
    moments: {
      figure: "On picking a figure",
      action: "On picking an action",
      moved: "After a move",
      attacked: "After an attack",
      damaged: "After damage",
      reroll: "When a reroll is offered",
      "break-away": "On breaking away",
      "passed-on": "When a hit is passed on",
      leadership: "When a leader rolls",
      object: "When an object is handled",
      outwitted: "After an Outwit",
    },
    Preview: ({ value: { maps, objects, seats } }) =>
      [...maps.entries()].map(([at, map]) => (
        <MapPicture key={at} kit={MAP_KIT} map={map}>
          {objects.map(({ at: square, weight }) => (
            <MarkedArea key={square} area={square} colour="#b9803f" label={weight} />
          ))}
          {seats.flatMap(({ squares }, seat) =>
            squares.map((square, place) => (
              <MarkedArea key={square} area={square} colour={lookOf(seat).colour} label={String(place + 1)} />
            )),
          )}
        </MapPicture>
      )),
  }),
];
