import type { ReactNode } from "react";
import type { RuleChoices } from "../../engine/rule-choices.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { Select, TextField } from "../ui/fields.tsx";
import { type Draft, type Pick, picksFor, settingOf } from "./drafts.ts";

interface Table {
  game: GameDetails;
  baseline: RuleChoices;
  /** The ids of the rule set and the forces that the baseline has, which there is no point in trying. */
  inBaseline: ReadonlyArray<string | null>;
  seats: Pick[];
}

const KINDS: Record<Draft["kind"], string> = {
  switch: "Switch",
  setting: "Setting",
  "rule-set": "Rule set",
  force: "Force",
};

export function Variations({
  drafts,
  onChange,
  ...table
}: Table & { drafts: Draft[]; onChange(drafts: Draft[]): void }): ReactNode {
  function add(kind: Draft["kind"], picks: Pick[]): void {
    const taken = [...table.inBaseline, ...drafts.map(({ id }) => id)];
    const { id = "" } = picks.find((pick) => !taken.includes(pick.id)) ?? picks[0] ?? {};
    onChange([...drafts, { key: Math.max(0, ...drafts.map(({ key }) => key)) + 1, kind, id, seat: 0 }]);
  }
  return (
    <>
      {drafts.map((draft, at) => (
        <fieldset key={draft.key} className="card row lab-fields" aria-label={`Variation ${at + 1}`}>
          <DraftFields {...table} draft={draft} onChange={(next) => onChange(drafts.with(at, next))} />
          <button type="button" className="button quiet" onClick={() => onChange(drafts.toSpliced(at, 1))}>
            Remove
          </button>
        </fieldset>
      ))}
      <div className="row">
        {(Object.keys(KINDS) as Array<Draft["kind"]>).map((kind) => {
          const picks = picksFor(kind, table.game, table.baseline);
          return (
            <button
              key={kind}
              type="button"
              className="button"
              disabled={picks.length === 0}
              onClick={() => add(kind, picks)}
            >
              Vary a {KINDS[kind].toLowerCase()}
            </button>
          );
        })}
      </div>
    </>
  );
}

function DraftFields({
  game,
  baseline,
  seats,
  draft,
  onChange,
}: Table & { draft: Draft; onChange(draft: Draft): void }): ReactNode {
  const setting = draft.kind === "setting" && settingOf(draft, game, baseline);
  return (
    <>
      <Select
        label={KINDS[draft.kind]}
        value={draft.id}
        options={picksFor(draft.kind, game, baseline)}
        onChange={(id) => onChange({ ...draft, id, values: undefined })}
      />
      {setting && (
        <TextField
          label={`Values to try${setting.now && ` (the baseline has ${setting.now})`}`}
          value={draft.values ?? setting.suggested}
          onChange={(values) => onChange({ ...draft, values })}
        />
      )}
      {draft.kind === "force" && (
        <Select
          label="In place of"
          value={String(draft.seat)}
          options={seats}
          onChange={(seat) => onChange({ ...draft, seat: Number(seat) })}
        />
      )}
    </>
  );
}
