import cape from "icon:cape";
import dolphin from "icon:dolphin";
import wing from "icon:feathered-wing";
import type { ReactNode } from "react";
import { slug } from "../../../engine/names.ts";
import type { RuleInfo } from "../../../engine/rule.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import type { FigureFile } from "../../../games/heroclix/files/figure-file.ts";
import { allTexts } from "../../../games/heroclix/model/content.ts";
import { isPower, POWERS } from "../../../games/heroclix/terms/powers.ts";
import type { CardProps } from "../../collection/contract.ts";
import { spoken } from "../../forms/wording.ts";
import { UnenforcedNotes } from "../../ui/not-enforced.tsx";
import { useRules } from "../../ui/rule-link.tsx";
import type { DialProps, PowerLook } from "../clix/dial.tsx";
import { PrintedCard, powersOnDial } from "../clix/printed-card.tsx";
import { CardTextLine, spaced, stillUnenforced, textInWords } from "./card-text.tsx";

/** How a figure's dial is drawn. */
export function dialLook(
  printed: FigureFile,
  ruleOf: (id: string) => RuleInfo | undefined,
): Pick<DialProps, "powerOf" | "icons"> {
  function powerOf(id: string): PowerLook {
    if (isPower(id)) return { ...POWERS[id], summary: ruleOf(id)?.summary ?? "" };
    const special = printed["special-powers"].find((text) => slug(text.name) === id);
    return {
      name: special?.name ?? id,
      colour: "white",
      summary: special ? textInWords(stillUnenforced(special, printed)) : "",
    };
  }
  const { symbols } = printed;
  return {
    powerOf,
    icons: { speed: symbols.includes("flight") ? wing : symbols.includes("swim") ? dolphin : undefined },
  };
}

/** What its card says on every click, besides its traits. */
export function Extras({ printed }: { printed: FigureFile }): ReactNode {
  const improved = (what: string, kinds: readonly string[]): string | false =>
    kinds.length > 0 && `Improved ${what}: ${listed(kinds.map(spaced))}.`;
  const lines = [
    printed.bystander && "A bystander: any damage knocks it out.",
    printed.passengers > 0 && `Carries ${counted(printed.passengers, "passenger")}.`,
    improved("Movement", printed["improved-movement"]),
    improved("Targeting", printed["improved-targeting"]),
  ].filter((line) => line !== false);
  return (
    <>
      {lines.map((line) => (
        <p key={line} className="muted">
          {line}
        </p>
      ))}
      <UnenforcedNotes notes={printed["team-abilities"]?.map((team) => `Team ability: ${team}.`)} />
    </>
  );
}

export function HeroCard({ figure, isPrinted }: CardProps<FigureFile>): ReactNode {
  const { keywords, "generic-keywords": generic, symbols, size, base, set } = figure;
  const granted = isPrinted ? allTexts(figure).flatMap(({ powers }) => powers) : [];
  const marks = [
    ...(["unique", "prime"] as const).filter((flag) => figure[flag]),
    ...symbols,
    ...(size === "standard" ? [] : [size]),
    ...(base[0] * base[1] > 1 ? [`${base.join(" by ")} base`] : []),
    ...(figure["starting-lines"] ?? []).map(({ points, click }) => `${points} points from click ${click}`),
  ].map(spoken);
  const about = (
    <>
      {keywords.join(", ")}
      {keywords.length > 0 && generic.length > 0 && ", "}
      <i>{generic.join(", ")}</i>
    </>
  );
  return (
    <PrintedCard
      {...dialLook(figure, useRules())}
      {...{ about, isPrinted }}
      printed={figure}
      dial={figure.dial}
      outline={cape}
      powers={[...powersOnDial(figure.dial).filter(isPower), ...granted]}
    >
      {(set || marks.length > 0) && <p className="muted">{[...marks, set].filter(Boolean).join(" · ")}</p>}
      {[...allTexts(figure).entries()].map(([key, text]) => (
        <CardTextLine
          key={key}
          text={stillUnenforced(text, figure)}
          kind={figure.traits.includes(text) ? "Trait" : "Special"}
        />
      ))}
      <Extras printed={figure} />
    </PrintedCard>
  );
}
