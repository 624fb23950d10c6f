import "./forces.css";
import { type ReactNode, useMemo, useState } from "react";
import type { Appraisal } from "../../engine/contract/appraisal.ts";
import { listed } from "../../engine/sentence.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { messageOf } from "../api.ts";
import { collectionApi, type Listed } from "../collection/api.ts";
import { FigureSearch } from "../collection/figure-search.tsx";
import { withField } from "../forms/wording.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { useSettled } from "../ui/use-settled.ts";
import { NEW } from "../workshop/content-list.tsx";
import type { EditorProps } from "../workshop/item-page.tsx";
import type { ForceKit, Offer } from "./contract.ts";
import { LabLink, type Match, MatchFields } from "./match.tsx";
import { Members, membersIn } from "./members.tsx";
import { PrintButton } from "./print-button.tsx";
import { RunningTotal } from "./running-total.tsx";

export interface Workbench {
  game: GameDetails;
  kit: ForceKit;
  id: string;
  match: Match;
  setMatch(match: Match): void;
}

export function ForceEditor({
  game,
  kit,
  id,
  match,
  setMatch,
  draft,
  form,
}: EditorProps & Workbench): ReactNode {
  const { data } = draft;
  const [typed, setTyped] = useState("");
  const [failure, setFailure] = useState<string>();
  const collection = useLoaded(game.id, async () =>
    (await Promise.all([game.id, ...(kit.guests ?? [])].map(collectionApi.list))).flat(),
  );
  const entries = useMemo(
    () => collection.value?.filter((entry) => !entry.problem && kit.offers(entry).length > 0),
    [collection.value, kit],
  );
  const request = {
    force: data,
    scenario: match.scenario,
    ruleSet: match.ruleSet || undefined,
    budget: data["build-total"],
  };
  const verdict = useLoaded(useSettled(JSON.stringify(request)), (text) =>
    collectionApi.appraise(game.id, JSON.parse(text)),
  );
  const priced = verdict.value?.force ? verdict.value : undefined;
  const set = (field: string, value: unknown): void => draft.type(withField(data, field, value));

  async function add(entry: Listed, { list, member }: Offer): Promise<void> {
    try {
      const joining = member ?? (await collectionApi.figure(entry));
      draft.change({ ...data, [list]: [...membersIn(data, list), joining] });
      setFailure(undefined);
    } catch (cause) {
      setFailure(messageOf(cause));
    }
  }

  const actions = (entry: Listed): ReactNode =>
    kit.offers(entry).map((offer) => (
      <button
        key={offer.label}
        type="button"
        className="button"
        aria-label={`${offer.label}: ${entry.name}`}
        onClick={() => add(entry, offer)}
      >
        {offer.label}
      </button>
    ));

  return (
    <div className="builder">
      <section className="card stack tight builder-force" aria-label="The force">
        <div className="builder-naming">
          <label className="form-field">
            <span>Name</span>
            <input
              type="text"
              maxLength={80}
              value={String(data.name ?? "")}
              onChange={({ target }) => set("name", target.value)}
            />
          </label>
          {kit.buildTotal && (
            <label className="form-field">
              <span>Build total</span>
              <input
                type="number"
                {...kit.buildTotal}
                placeholder={String(priced?.appraisal.budget ?? "")}
                value={String(data["build-total"] ?? "")}
                onChange={({ target }) =>
                  set("build-total", target.value === "" ? undefined : target.valueAsNumber)
                }
              />
            </label>
          )}
        </div>
        <Members {...{ game: game.id, kit, draft }} entries={collection.value ?? []} />
        {priced && <Standing appraisal={priced.appraisal} onSearch={setTyped} />}
        <Alert>{failure ?? verdict.error ?? collection.error}</Alert>
        <MatchFields game={game} match={match} onChange={setMatch} />
        <div className="row">
          {priced && (
            <PrintButton
              label="Print cards"
              name={String(data.name)}
              total={`${priced.appraisal.cost} ${priced.appraisal.unit}`}
            >
              <div className="printed-cards">
                <kit.Cards force={priced.force as never} />
              </div>
            </PrintButton>
          )}
          <LabLink
            game={game.id}
            scenario={match.scenario}
            force={id === NEW || draft.isChanged ? undefined : id}
          />
        </div>
      </section>
      <div className="stack builder-rest">
        <section className="stack tight" aria-label="The collection">
          <div className="builder-total">
            {priced ? (
              <RunningTotal {...priced.appraisal} broken={priced.appraisal.problems.length} />
            ) : (
              <p className="muted">Find figures here, and press a name to see its card.</p>
            )}
          </div>
          {entries ? (
            <FigureSearch {...{ entries, typed, actions }} lookOf={kit.lookOf} onType={setTyped} />
          ) : (
            <p className="muted">Loading the collection…</p>
          )}
        </section>
        {form(["name", "build-total", ...Object.keys(kit.lists)])}
      </div>
    </div>
  );
}

function Standing({
  appraisal,
  onSearch,
}: {
  appraisal: Appraisal;
  onSearch(typed: string): void;
}): ReactNode {
  const { problems, warnings, themes } = appraisal;
  return (
    <>
      {[...new Set(problems)].map((text) => (
        <p key={text} className="finding broken">
          {text}
        </p>
      ))}
      {warnings.map((text) => (
        <p key={text} className="finding">
          {text}
        </p>
      ))}
      {themes && (
        <section aria-label="Themes">
          <h2 className="eyebrow">Themes</h2>
          {themes.length === 0 && (
            <p className="muted">None yet. It takes two or more characters who all share a keyword.</p>
          )}
          {themes.map(({ name, kind, gives }) => (
            <div key={name} className="builder-line">
              <p className="push">
                <strong>{name}</strong> <span className="badge">{kind}</span>
                <br />
                <span className="muted">{listed(gives) || "Nothing, under these rules"}</span>
              </p>
              <button
                type="button"
                className="button quiet"
                aria-label={`Find more: ${name}`}
                onClick={() => onSearch(name)}
              >
                Find more
              </button>
            </div>
          ))}
        </section>
      )}
    </>
  );
}
