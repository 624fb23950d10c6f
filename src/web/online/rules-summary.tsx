import type { ReactNode } from "react";
import {
  changesBetween,
  type RuleChange,
  type RuleChoices,
  rulesKnownTo,
} from "../../engine/rule-choices.ts";
import { settingText } from "../../engine/settings.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { RuleLink } from "../ui/rule-link.tsx";

/** The rules that a game is played under, for someone who did not choose them. */
export function RulesSummary({ game, rules }: { game: GameDetails; rules: RuleChoices }): ReactNode {
  const usual = game.ruleSets.find(({ id }) => id === game.defaultRuleSet);
  const known = rulesKnownTo(game.rules, rules);
  // The players' own rules are in no usual set, and make no difference while they are off.
  const changes = changesBetween(usual?.choices ?? {}, rules).filter(
    ({ rule, setting }) => usual?.choices[rule] ?? (rules[rule]?.on && setting === undefined),
  );
  const inPlay = known.filter(({ id, kind, house }) => house && kind !== "ability" && rules[id]?.on);

  function describe({ rule: id, setting, value }: RuleChange): string {
    const rule = known.find((each) => each.id === id);
    if (setting === undefined)
      return rule?.kind === "ability" && !value ? " is banned" : ` is ${settingText(value)}`;
    const was = usual?.choices[id]?.settings[setting];
    return `: ${rule?.settings[setting]?.label ?? setting} is ${settingText(value)}, not ${settingText(was ?? "")}`;
  }

  return (
    <section className="card stack tight">
      <h2>The rules</h2>
      <p>
        {changes.length === 0
          ? `The usual set, ${usual?.name}, with no changes.`
          : `These differ from the usual set, ${usual?.name}:`}
      </p>
      {changes.length > 0 && (
        <ul className="bullets" aria-label="Differences">
          {changes.map((change) => (
            <li key={`${change.rule}.${change.setting}`}>
              <RuleLink rule={change.rule}>{rules[change.rule]?.own?.name}</RuleLink>
              {describe(change)}
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>The {inPlay.length} house rules in play</summary>
        <ul className="bullets">
          {inPlay.map(({ id, name, summary }) => (
            <li key={id}>
              <strong>{name}.</strong> <span className="muted">{summary}</span>
            </li>
          ))}
        </ul>
      </details>
      <a href={`/games/${game.id}/rules`} target="_blank" rel="noreferrer">
        The whole rulebook
      </a>
    </section>
  );
}
