import { type ReactNode, useState } from "react";
import { must } from "../../engine/errors.ts";
import type { RuleChange } from "../../engine/rule-choices.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { RuleSwitches } from "../rules/rule-switches.tsx";
import { Select, TextField } from "../ui/fields.tsx";
import { useLoaded, useOpener } from "../ui/hooks.ts";
import { Alert, Page, Pending } from "../ui/page.tsx";
import { campaignApi } from "./api.ts";

export function NewCampaign({ game }: { game: string }): ReactNode {
  const { value, error } = useLoaded(game, api.game);
  return value ? <Founding game={value} /> : <Pending error={error} />;
}

function Founding({ game }: { game: GameDetails }): ReactNode {
  const [name, setName] = useState(`Our ${game.name} campaign`);
  const [ruleSet, setRuleSet] = useState(must(game.ruleSets[0], "rule set"));
  const [changes, setChanges] = useState<RuleChange[]>([]);
  const opener = useOpener("/campaigns");
  const create = (): void =>
    opener.open(() => campaignApi.create({ game: game.id, name, ruleSet: ruleSet.id, changes }));
  return (
    <Page title={`New ${game.name} campaign`}>
      <h1>A new {game.name} campaign</h1>
      <div className="card row">
        <TextField label="Name" value={name} onChange={setName} />
        <Select
          label="Rule set"
          value={ruleSet.id}
          options={game.ruleSets}
          onChange={(id) => {
            setRuleSet(game.ruleSets.find((set) => set.id === id) ?? ruleSet);
            setChanges([]);
          }}
        />
      </div>
      <section className="stack tight">
        <h2>Rules</h2>
        <div className="card">
          <RuleSwitches rules={game.rules} base={ruleSet.choices} changes={changes} onChange={setChanges} />
        </div>
      </section>
      <div className="start-bar row">
        <span className="muted push">The rules can be changed later, between games.</span>
        <Alert>{opener.error}</Alert>
        <button
          type="button"
          className="button primary large"
          disabled={opener.busy || !name.trim()}
          onClick={create}
        >
          Start the campaign
        </button>
      </div>
    </Page>
  );
}
