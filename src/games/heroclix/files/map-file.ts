import * as z from "zod";
import {
  areaField,
  areasOffLayout,
  layoutFields,
  layoutProblems,
} from "../../../boards/square/layout-file.ts";
import { parseArea } from "../../../boards/square/squares.ts";
import { longText, oneOf, shortText, tracingField } from "../../../engine/content/schemas.ts";

export const mapFile = z
  .strictObject({
    name: shortText.default("Open ground"),
    summary: longText.default(""),
    tracing: tracingField,
    look: oneOf("look", ["street", "rooftop", "indoors"]).default("street"),
    ...layoutFields,
    /** In order round the map, so that each is opposite the one halfway along the list. */
    starts: z
      .array(areaField)
      .max(8)
      .refine((areas) => areas.length % 2 === 0, "Starting areas come in opposite pairs.")
      .default([]),
  })
  .superRefine((map, context) => {
    for (const problem of [...layoutProblems(map), ...areasOffLayout(map, "starts", map.starts)]) {
      context.addIssue({ code: "custom", ...problem });
    }
    const squares = map.starts.flatMap((area) => parseArea(area) ?? []);
    if (new Set(squares).size < squares.length)
      context.addIssue({ code: "custom", path: ["starts"], message: "Starting areas must not overlap." });
  });

export type MapFile = z.output<typeof mapFile>;
