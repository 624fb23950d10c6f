import icon from "icon:treasure-map";
import type { Fields } from "../../../engine/plain-data.ts";
import { drawingOf, resized } from "../../map-editor/drawings.ts";
import type { KindForm } from "../../workshop/contract.ts";

/** A new one is clear ground of this size, with these further fields. */
export function mapForm(width: number, height: number, fields: Fields): KindForm {
  return {
    ...{ kind: "maps", title: "Maps", noun: "map", icon },
    blurb: "Draw a map of your own, or trace one from your shelf.",
    blank: () => ({ name: "My map", terrain: drawingOf(resized([], [width, height], ".")), ...fields }),
    parts: { About: ["name", "look", "summary"] },
    wording: {},
  };
}
