import { type ComponentProps, type ReactNode, useContext } from "react";
import { Link, useParams } from "wouter";
import { must } from "../../engine/errors.ts";
import { listedRule } from "../../engine/own/own-rules.ts";
import { usualChoices, writeChanges } from "../../engine/rule-choices.ts";
import { MOST_IN_PLACE, OWN_RULES } from "../../formats/own-rules.ts";
import { changesSchema } from "../../formats/rule-sets.ts";
import { useIsHost } from "../club/caller.ts";
import { DefinitionList } from "../rules/own/definition-list.tsx";
import { tryReading } from "../rules/own/try-reading.ts";
import { RuleSwitches } from "../rules/rule-switches.tsx";
import { Alert } from "../ui/page.tsx";
import { GameContext } from "../ui/rule-link.tsx";
import type { EditorProps } from "./item-page.tsx";

type InPlace = ComponentProps<typeof DefinitionList>["value"];

export function RuleSetEditor({ draft, form }: EditorProps): ReactNode {
  const game = must(useContext(GameContext), "game");
  const { words } = game;
  const { id } = useParams();
  const isHost = useIsHost();
  const { data } = draft;
  const inPlace = data[OWN_RULES] as InPlace;
  const own = (inPlace ?? []).flatMap((value) => {
    if (!words) return [];
    const definition = tryReading(words, value, "rule");
    return typeof definition === "string" ? [] : listedRule(words, definition);
  });
  const rules = [...game.rules.filter((rule) => !own.some(({ id }) => id === rule.id)), ...own];
  const base = usualChoices(rules);
  for (const { id } of own) must(base[id], "choice").on = true;

  // One at a time, so that a rule which has gone does not take the others with it.
  const written = Object.entries(data.rules ?? {}).map(([rule, value]) => ({
    rule,
    changes: changesSchema(rules).safeParse({ [rule]: value }).data,
  }));
  const changes = written.flatMap((each) => each.changes ?? []);
  const lost = written.flatMap((each) => (each.changes ? [] : each.rule));
  const isSaved = !draft.isChanged && game.ruleSets.some((set) => set.id === id);
  return (
    <>
      {form(["rules", OWN_RULES])}
      {isSaved && (
        <p className="row">
          <Link className="button" href={`/games/${game.id}/handouts/${id}`}>
            Handout
          </Link>
          {isHost && (
            <Link className="button" href={`/games/${game.id}/lab?rules=${id}`}>
              Try it in the lab
            </Link>
          )}
        </p>
      )}
      {lost.length > 0 && (
        <div className="row">
          <Alert>It names what this server does not have: {lost.join(", ")}. A plugin may be missing.</Alert>
          <button
            type="button"
            className="button"
            onClick={() => draft.change({ ...data, rules: writeChanges(changes) })}
          >
            Leave that out
          </button>
        </div>
      )}
      <div className="card stack tight">
        <h2>Switches</h2>
        <RuleSwitches
          rules={rules}
          base={base}
          changes={changes}
          onChange={(next) => draft.change({ ...data, rules: writeChanges(next) })}
        />
      </div>
      {words && (
        <section className="stack tight">
          <h2>Rules written in this set</h2>
          <DefinitionList
            words={words}
            as="rule"
            most={MOST_IN_PLACE}
            value={inPlace}
            onChange={(next) => draft.change({ ...data, [OWN_RULES]: next })}
          />
        </section>
      )}
    </>
  );
}
