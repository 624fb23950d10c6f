import { type ReactNode, useState } from "react";
import type { CampaignState } from "../../engine/campaign/record.ts";
import type { EntryView } from "../../server/campaigns/protocol.ts";
import { Dialog } from "../ui/dialog.tsx";
import { TextField, Toggle } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { campaignApi } from "./api.ts";
import type { CampaignPage } from "./contract.ts";
import { useDesk } from "./desk.ts";
import { FormDialog } from "./form-dialog.tsx";

interface CorrectionProps {
  entry: EntryView;
  page: CampaignPage;
  onClose(): void;
}

export function CorrectionDialog(props: CorrectionProps): ReactNode {
  const { id } = useDesk().campaign;
  const { value, error } = useLoaded(id, () => campaignApi.before(id, props.entry.number));
  if (value) return <Correction {...props} before={value} />;
  return (
    error && (
      <Dialog title={`Correct entry ${props.entry.number}`} onClose={props.onClose}>
        <Alert>{error}</Alert>
      </Dialog>
    )
  );
}

function Correction({
  entry,
  page,
  before,
  onClose,
}: CorrectionProps & { before: CampaignState }): ReactNode {
  const desk = useDesk();
  const result = page.result?.type === entry.step.type ? page.result : undefined;
  const [first] = useState(() => result?.fitted(entry.step, before.members));
  const [step, setStep] = useState(first);
  const [note, setNote] = useState(entry.note);
  const [struck, setStruck] = useState(entry.struck);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const dice = entry.dice.map((roll, at) => ({
    ...roll,
    faces: typed[at]?.match(/\d+/g)?.map(Number) ?? roll.faces,
  }));
  const isPossible = (at: number): boolean =>
    dice[at]?.faces.length === entry.dice[at]?.faces.length &&
    !dice[at]?.faces.some((face) => face < 1 || face > (dice[at]?.sides ?? 0));

  const correction = {
    note,
    struck,
    ...(step !== first && { step }),
    ...(Object.keys(typed).length > 0 && { dice }),
  };
  return (
    <FormDialog
      title={`Correct entry ${entry.number}`}
      action="Correct it"
      wide
      disabled={![...dice.keys()].every(isPossible)}
      onSubmit={() => desk.correct(entry.number, correction)}
      onClose={onClose}
    >
      <p>
        <strong>{entry.title}.</strong>{" "}
        <span className="muted">All that follows is worked out again, with the dice already rolled.</span>
      </p>
      <Toggle
        label="Strike it out: it stays in the ledger but counts for nothing"
        value={struck}
        onChange={setStruck}
      />
      {result && step && !struck && <result.Form {...before} step={step} onChange={setStep} />}
      {dice.length > 0 && !struck && (
        <details className="fold">
          <summary>The dice</summary>
          <div className="stack tight">
            {[...entry.dice.entries()].map(([at, roll]) => (
              <label key={at} className="field">
                <span>{roll.for}</span>
                <input
                  size={8}
                  aria-invalid={!isPossible(at)}
                  value={typed[at] ?? roll.faces.join(" ")}
                  onChange={({ target }) => setTyped({ ...typed, [at]: target.value })}
                />
              </label>
            ))}
          </div>
        </details>
      )}
      <TextField label="Note" value={note} onChange={setNote} />
    </FormDialog>
  );
}
