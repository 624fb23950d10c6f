import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { valueAt } from "../../formats/reading/data.ts";
import type { FieldProblem } from "../../formats/reading/read.ts";
import type { ContentItem, SavedItem } from "../../server/content/protocol.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { messageOf, api as tables } from "../api.ts";
import { useCaller } from "../club/caller.ts";
import { contentApi } from "../content-api.ts";
import { problemText } from "../forms/wording.ts";
import { Confirm } from "../ui/dialog.tsx";
import { Alert } from "../ui/page.tsx";
import { listAddress, useMayAdd } from "./content-list.tsx";
import type { KindForm } from "./contract.ts";
import type { Draft } from "./use-draft.ts";

interface SaveBarProps {
  game: GameDetails;
  kind: KindForm;
  /** Null until a new item is first saved. */
  item: ContentItem | null;
  draft: Draft;
  problems: readonly FieldProblem[];
  onSaved(item: ContentItem): void;
}

/** All that can be done with an open item. Saving and playing stay in sight. */
export function SaveBar({ game, kind, item, draft, problems, onSaved }: SaveBarProps): ReactNode {
  const [api, home] = [contentApi(game.id, kind.kind), listAddress(game.id, kind.kind)];
  const [, navigate] = useLocation();
  const caller = useCaller();
  const mayAdd = useMayAdd(kind.kind);
  const mayChange =
    mayAdd && (!item || caller.role === "host" || (caller.role === "member" && caller.id === item.owner));
  const [status, setStatus] = useState<{ isBusy?: boolean; error?: string }>({});
  // A new item's page is replaced by its own as it is saved.
  const [warnings, setWarnings] = useState(valueAt(history.state, ["warnings"]) as string[] | undefined);
  const [isDoomed, setDoomed] = useState(false);

  const attempt = (work: () => Promise<unknown>) => (): void => {
    setStatus({ isBusy: true });
    work().then(
      () => setStatus({}),
      (cause: unknown) => setStatus({ error: messageOf(cause) }),
    );
  };

  async function store(asCopy: boolean): Promise<SavedItem> {
    const { data, revision } = draft;
    const name = asCopy && data.name === item?.name ? { name: `${data.name} copy` } : {};
    const saved = await (item && !asCopy
      ? api.update(item.id, revision, data)
      : api.create({ ...data, ...name }));
    draft.drop();
    return saved;
  }

  /** A new item, or a copy, has a page of its own. */
  function show(saved: ContentItem, notes: string[]): void {
    setWarnings(notes);
    if (saved.id === item?.id) onSaved(saved);
    else navigate(`${home}/${encodeURIComponent(saved.id)}`, { replace: !item, state: { warnings: notes } });
  }

  async function save(asCopy = false): Promise<void> {
    const saved = await store(asCopy);
    show(saved, saved.warnings);
  }

  async function play(table: NonNullable<KindForm["table"]>): Promise<void> {
    // Trying out a change to something ready-made should not alter it for everyone.
    const saved = item && !draft.isChanged ? item : await store(item?.origin === "shipped" || !mayChange);
    try {
      const { id } = await tables.create({ game: game.id, ...table(saved.id, saved.data) });
      show(saved, []);
      navigate(`/tables/${id}`);
    } catch (cause) {
      show(saved, [messageOf(cause)]);
    }
  }

  async function remove({ id }: ContentItem): Promise<void> {
    await api.remove(id);
    draft.drop();
    navigate(home, { replace: true });
  }

  const button = (label: string, onClick: (() => void) | undefined, look = ""): ReactNode => (
    <button type="button" className={`button ${look}`} disabled={!onClick || status.isBusy} onClick={onClick}>
      {label}
    </button>
  );
  const [problem] = problems;
  const isCorrection = item !== null && item.origin !== "own";
  const { table } = kind;
  return (
    <>
      {item && (
        <div className="row">
          {mayAdd &&
            button(
              "Save as a copy",
              attempt(() => save(true)),
            )}
          {draft.isChanged ? (
            button("Discard changes", () => draft.change(item.data))
          ) : (
            <Downloads
              address={(isWhole) => api.downloadAddress(item.id, isWhole)}
              isShared={kind.namesOthers}
            />
          )}
          {mayChange &&
            item.origin !== "shipped" &&
            button(isCorrection ? "Restore the original" : "Delete", () => setDoomed(true), "quiet")}
        </div>
      )}
      <div className="start-bar stack tight">
        <Alert>{status.error ?? (draft.isChanged ? undefined : warnings?.join(" "))}</Alert>
        <div className="row">
          <p role="status" className={problem ? "push save-status form-problem" : "push save-status muted"}>
            {problem
              ? problemText(kind.wording, problem)
              : draft.isChanged
                ? "Not saved yet"
                : warnings && "Saved"}
            {problems.length > 1 && ` (And ${problems.length - 1} more.)`}
          </p>
          <div className="row">
            {button("Undo", draft.undo, "quiet")}
            {button("Redo", draft.redo, "quiet")}
            {table &&
              (mayAdd || !draft.isChanged) &&
              button(
                "Play",
                attempt(() => play(table)),
              )}
            {mayChange &&
              button(
                isCorrection ? "Save correction" : "Save",
                draft.isChanged || !item ? attempt(save) : undefined,
                "primary",
              )}
          </div>
        </div>
      </div>
      {isDoomed && item && (
        <Confirm
          title={isCorrection ? `Restore ${item.name}?` : `Delete ${item.name}?`}
          action={isCorrection ? "Take back the correction" : "Delete for good"}
          onConfirm={attempt(() => remove(item))}
          onClose={() => setDoomed(false)}
        >
          <p>Games that have begun keep their own copies.</p>
        </Confirm>
      )}
    </>
  );
}

function Downloads({
  address,
  isShared,
}: {
  address(isWhole: boolean): string;
  isShared?: boolean;
}): ReactNode {
  return (
    <>
      <a className="button" href={address(false)} download>
        Download as YAML
      </a>
      {isShared && (
        <a className="button" href={address(true)} download>
          Download with all that it uses
        </a>
      )}
    </>
  );
}
