import "./strike-tip.css";
import type { ReactNode } from "react";
import { listed } from "../../../engine/sentence.ts";
import type { Explained } from "../../../engine/values.ts";
import type { StrikePreview } from "../../../games/clix/targets.ts";
import { OddsPanel } from "../../advice/odds.tsx";
import { Modifiers } from "../../ui/modifiers.tsx";
import { useRules } from "../../ui/rule-link.tsx";
import type { Offer } from "./offers.ts";

function damageInWords({ fixedDamage, damage, penetrating }: StrikePreview): string {
  return `${(fixedDamage ?? damage.value) || "no"} ${penetrating ? "penetrating " : ""}damage`;
}

function rollInWords({ needs }: StrikePreview): string {
  return needs < 12 ? `${needs}+` : "12";
}

export function strikeInBrief(strike: StrikePreview): string {
  return `Needs ${rollInWords(strike)} · ${damageInWords(strike)}`;
}

interface StrikeTipProps {
  target: string;
  strike: StrikePreview;
  /** The answers that make the attack. */
  keys: readonly string[];
  /** The other ways of attacking the same target. */
  others: readonly Offer[];
}

/** What an attack needs and may come to, and where each number comes from. */
export function StrikeTip({ target, strike, keys, others }: StrikeTipProps): ReactNode {
  const ruleOf = useRules();
  const means = strike.rule === "attacks" ? `${strike.kind} attack` : ruleOf(strike.rule)?.name;
  const alternatives = [...new Set(others.map(({ label }) => label.replace(/:.*/, "")))];
  return (
    <div className="strike-tip">
      <strong className="sentence">
        {means} on {target}
      </strong>
      <p className="muted">
        Needs {rollInWords(strike)} on two dice · {damageInWords(strike)}
      </p>
      <OddsPanel of={{ keys }} />
      <dl>
        <Value name="Attack" value={strike.attack} />
        <Value name="Defense" value={strike.defense} />
        {strike.fixedDamage === null && strike.damage.parts.length > 0 && (
          <Value name="Damage" value={strike.damage} />
        )}
      </dl>
      {strike.notes.map(({ rule, text }) => (
        <p key={rule} className="muted">
          <span className="rule-name">{ruleOf(rule)?.name}</span> {text}
        </p>
      ))}
      {alternatives.length > 0 && <p className="alternatives">Also on offer: {listed(alternatives)}.</p>}
    </div>
  );
}

export function Value({ name, value: { base, parts } }: { name: string; value: Explained }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>{base}</dd>
      <Modifiers parts={parts} />
    </>
  );
}
