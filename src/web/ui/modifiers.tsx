import "./modifiers.css";
import type { ReactNode } from "react";
import { signed } from "../../engine/sentence.ts";
import type { Part } from "../../engine/values.ts";
import { useRules } from "./rule-link.tsx";

/** Rows of a description list: each rule that changes a value, and by how much. */
export function Modifiers({ parts }: { parts: readonly Part[] }): ReactNode {
  const ruleOf = useRules();
  return [...parts.entries()].map(([key, { rule, change }]) => (
    <div key={key}>
      <dt className="modifier">{ruleOf(rule)?.name ?? rule}</dt>
      <dd>{signed(change)}</dd>
    </div>
  ));
}
