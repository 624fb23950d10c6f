import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import {
  amendRules,
  changesBetween,
  type RuleChange,
  type RuleChoices,
  usualChoices,
  writeChanges,
} from "../../engine/rule-choices.ts";
import type { ContentListing } from "../../server/content/protocol.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { messageOf } from "../api.ts";
import { useIsHost } from "../club/caller.ts";
import { contentApi } from "../content-api.ts";
import { TextField } from "../ui/fields.tsx";
import { Alert } from "../ui/page.tsx";

interface SaveProps {
  game: GameDetails;
  base: RuleChoices;
  changes: readonly RuleChange[];
}

function ruleSetOf({ game, base, changes }: SaveProps, name: string): object {
  const { choices } = amendRules(game.rules, base, changes);
  const usual = usualChoices(game.rules);
  // A rule set may have its own wording of a rule that is also on the shelf.
  const inPlace = Object.keys(choices).filter(
    (id) => choices[id]?.on && JSON.stringify(choices[id].own) !== JSON.stringify(usual[id]?.own),
  );
  return {
    name,
    rules: writeChanges(
      changesBetween(usual, choices).filter(({ rule }) => rule in usual && !inPlace.includes(rule)),
    ),
    ...(inPlace.length > 0 && { "own-rules": inPlace.map((id) => choices[id]?.own?.definition) }),
  };
}

/** Keeps the switches as they stand, under a name. */
export function SaveRuleSet(props: SaveProps): ReactNode {
  const [name, setName] = useState("");
  const [status, setStatus] = useState<{ saved?: ContentListing; error?: string }>({});
  const workshop = `/games/${props.game.id}/workshop`;
  if (!useIsHost()) return null;

  async function save(): Promise<void> {
    try {
      setName("");
      setStatus({ saved: await contentApi(props.game.id, "rule-sets").create(ruleSetOf(props, name)) });
    } catch (error) {
      setName(name);
      setStatus({ error: messageOf(error) });
    }
  }

  return (
    <div className="row">
      <TextField label="Name these rules" value={name} onChange={setName} />
      <button type="button" className="button" disabled={name.trim() === ""} onClick={save}>
        Save the rule set
      </button>
      <p role="status" className="push">
        {status.saved && (
          <>
            Saved.{" "}
            <Link href={`${workshop}/rule-sets/${status.saved.id}`}>Share or print {status.saved.name}</Link>
          </>
        )}
      </p>
      <Link href={`${workshop}/rules/new`}>Make a rule of your own</Link>
      <Alert>{status.error}</Alert>
    </div>
  );
}
