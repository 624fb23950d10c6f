import { type ReactNode, useState } from "react";
import { slug } from "../../../engine/names.ts";
import { MOST, writeDefinition } from "../../../engine/own/definition.ts";
import type { Words } from "../../../engine/own/words.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import type { GameDetails } from "../../../server/protocol.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DefinitionForm } from "./definition-form.tsx";
import { freshDefinition } from "./drafts.ts";
import { wordingOf } from "./try-reading.ts";

type Written = Fields & { name: string };

interface ListProps {
  value: readonly Written[] | undefined;
  /** Undefined once there are none. */
  onChange(value: Written[] | undefined): void;
}

/** For a figure's `own-powers`. */
export function OwnPowersField({
  game,
  ...list
}: ListProps & { game: Pick<GameDetails, "words"> }): ReactNode {
  return game.words && <DefinitionList words={game.words} as="power" most={MOST.powers} {...list} />;
}

/** Declarative rules that are written in place, each of which opens in a dialog. */
export function DefinitionList({
  words,
  as,
  most,
  value = [],
  onChange,
}: ListProps & { words: Words; as: "rule" | "power"; most: number }): ReactNode {
  const [open, setOpen] = useState<{ at: number; written: Written } | null>(null);
  const title = as === "power" ? "power of its own" : "rule of its own";
  const isTwin = value.some(
    ({ name }, at) => at !== open?.at && slug(String(name)) === slug(open?.written.name ?? ""),
  );
  const problem = !slug(open?.written.name ?? "")
    ? "Give it a name."
    : isTwin
      ? "Another has this name."
      : "";
  return (
    <div className="stack tight">
      {[...value.entries()].map(([at, written]) => (
        <div key={at} className="own-row">
          <p className="push">
            <strong>{written.name}.</strong> {wordingOf(words, written, as)}
          </p>
          <button
            type="button"
            className="button"
            aria-label={`Edit ${written.name}`}
            onClick={() => setOpen({ at, written })}
          >
            Edit
          </button>
          <button
            type="button"
            className="button quiet"
            aria-label={`Remove ${written.name}`}
            onClick={() => onChange(value.length > 1 ? value.toSpliced(at, 1) : undefined)}
          >
            ×
          </button>
        </div>
      ))}
      {value.length < most && (
        <button
          type="button"
          className="button own-add"
          onClick={() => setOpen({ at: value.length, written: writeDefinition(freshDefinition(words, "")) })}
        >
          Add a {title}
        </button>
      )}
      {open && (
        <Dialog
          title={`A ${title}`}
          wide
          holdsWork
          onClose={() => setOpen(null)}
          footer={
            <>
              <span className="muted push">{problem}</span>
              <button
                type="button"
                className="button primary"
                disabled={problem !== ""}
                onClick={() => {
                  onChange(value.toSpliced(open.at, 1, open.written));
                  setOpen(null);
                }}
              >
                Done
              </button>
            </>
          }
        >
          <DefinitionForm
            words={words}
            as={as}
            value={open.written}
            onChange={(written) => setOpen({ ...open, written })}
          />
        </Dialog>
      )}
    </div>
  );
}
