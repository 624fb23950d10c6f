import type { Collecting, FigureKind } from "../../../engine/contract/collecting.ts";
import { STATS } from "../../clix/dial.ts";
import { slotText } from "../../clix/dial-file.ts";
import { type FigureFile, figureFields } from "../files/figure-file.ts";
import { startingLines } from "../files/starting-lines.ts";
import { allTexts } from "../model/content.ts";
import { forumCode } from "./forum-code.ts";
import { hcunitsSet, hcunitsTeam } from "./hcunits.ts";

const figures: FigureKind<FigureFile> = {
  fields: figureFields,
  dial: { slots: STATS, write: slotText },
  outline(figure) {
    const { name, points, dial, set = "", notes = [], "team-abilities": teams = [] } = figure;
    const texts = allTexts(figure);
    return {
      name,
      points,
      ...(figure["starting-lines"] && { costs: startingLines(figure).map((line) => line.points) }),
      clicks: dial.length,
      set,
      tags: [...figure.keywords, ...figure["generic-keywords"]],
      words: [
        ...dial.flat().flatMap(({ power }) => power ?? []),
        ...texts.flatMap((text) => [text.name, ...text.powers]),
        ...figure.symbols,
        ...teams,
        ...(["unique", "prime", "bystander"] as const).filter((flag) => figure[flag]),
      ],
      unenforced: notes.length + teams.length > 0 || texts.some(({ text }) => text),
    };
  },
};

export const collecting: Collecting = { kinds: { figures }, readers: [hcunitsTeam, hcunitsSet, forumCode] };
