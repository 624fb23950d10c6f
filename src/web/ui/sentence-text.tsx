import type { ReactNode } from "react";
import type { Sentence } from "../../engine/sentence.ts";
import { RuleLink } from "./rule-link.tsx";

function Dice({ faces }: { faces: readonly number[] }): ReactNode {
  return (
    <span className="dice" role="img" aria-label={`dice: ${faces.join(", ")}`}>
      {[...faces.entries()].map(([key, face]) => (
        <span key={key} className="die">
          {face}
        </span>
      ))}
    </span>
  );
}

/** With `plain`, rules are named but not linked. */
export function SentenceText({ sentence, plain }: { sentence: Sentence; plain?: boolean }): ReactNode {
  return [...sentence.entries()].map(([key, phrase]) => {
    if (typeof phrase === "string") return phrase;
    if ("dice" in phrase) return <Dice key={key} faces={phrase.dice} />;
    if (plain) return phrase.text;
    return (
      <RuleLink key={key} rule={phrase.rule}>
        {phrase.text}
      </RuleLink>
    );
  });
}
