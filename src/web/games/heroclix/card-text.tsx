import type { ReactNode } from "react";
import { slug } from "../../../engine/names.ts";
import { listed, signed } from "../../../engine/sentence.ts";
import type {
  CardText,
  FigureFile,
  KeywordChange,
  Modifier,
} from "../../../games/heroclix/files/figure-file.ts";
import { POWERS } from "../../../games/heroclix/terms/powers.ts";
import { NotEnforced } from "../../ui/not-enforced.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";

export function spaced(id: string): string {
  return id.replaceAll("-", " ");
}

function modifierInWords({ value, by, for: group, keyword }: Modifier): string {
  const whom = group === "self" ? "" : ` for ${spaced(group)}`;
  return `${signed(by)} ${spaced(value)}${whom}${keyword ? ` with the ${keyword} keyword` : ""}.`;
}

function keywordChangeInWords(verb: string, { keyword, for: group, when }: KeywordChange): string {
  const moment = when === "game-start" ? "At the start of the game" : "While the force is built";
  return `${moment}, ${group === "self" ? `it ${verb}s` : `${group} ${verb}`} the ${keyword} keyword.`;
}

/** All that is enforced of a trait or special power, apart from the standard powers that it grants. */
function effectsInWords(text: CardText): string[] {
  return [
    ...text.modifiers.map(modifierInWords),
    ...text["grants-keywords"].map((change) => keywordChangeInWords("gain", change)),
    ...text["removes-keywords"].map((change) => keywordChangeInWords("lose", change)),
  ];
}

/** A power of the figure's own that has the same name takes the place of the printed words. */
export function stillUnenforced(text: CardText, printed: FigureFile): CardText {
  const isRebuilt = printed["own-powers"]?.some(({ name }) => slug(name) === slug(text.name));
  return isRebuilt ? { ...text, text: undefined } : text;
}

export function textInWords(text: CardText): string {
  const powers = text.powers.map((id) => POWERS[id].name);
  return [
    ...(powers.length > 0 ? [`Can use ${listed(powers)}.`] : []),
    ...effectsInWords(text),
    ...(text.text ? [`Not enforced: ${text.text}`] : []),
  ].join(" ");
}

export function CardTextLine({ text, kind }: { text: CardText; kind: "Trait" | "Special" }): ReactNode {
  return (
    <p className="card-text">
      <span className="badge">{kind}</span> <strong>{text.name}.</strong>{" "}
      {text.powers.map((id, at) => (
        <span key={id}>
          {at === 0 && "Can use "}
          <RuleLink rule={id} />
          {at < text.powers.length - 1 ? ", " : ". "}
        </span>
      ))}
      {effectsInWords(text).join(" ")} {text.text && <NotEnforced>{text.text}</NotEnforced>}
    </p>
  );
}
