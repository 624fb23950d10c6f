import "./forms.css";
import unknown from "icon:help";
import { type ReactNode, useState } from "react";
import type { Outlines } from "../../server/content/protocol.ts";
import { call } from "../api.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Alert } from "../ui/page.tsx";
import { useSettled } from "../ui/use-settled.ts";
import { spoken } from "./wording.ts";

export interface NameFieldProps {
  label: string;
  value: string | undefined;
  onChange(value: string | undefined): void;
}

/** Picks any icon of the set, by searching their names. */
export function IconField({ label, value, onChange }: NameFieldProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const name = value ? spoken(value) : "Choose…";
  function pick(icon: string | undefined): void {
    setOpen(false);
    onChange(icon);
  }
  return (
    <div className="form-field">
      <span>{label}</span>
      <button type="button" className="button" aria-label={`${label}: ${name}`} onClick={() => setOpen(true)}>
        {value && <Icon outline={{ icon: value, otherwise: unknown }} />} {name}
      </button>
      {isOpen && (
        <IconSearch first={value?.split("-")[0] ?? "head"} onPick={pick} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}

interface SearchProps {
  first: string;
  onPick(icon: string | undefined): void;
  onClose(): void;
}

function IconSearch({ first, onPick, onClose }: SearchProps): ReactNode {
  const [typed, setTyped] = useState("");
  const { value, error } = useLoaded(useSettled(typed) || first, (like) =>
    call<Outlines>("GET", `icons?like=${encodeURIComponent(like)}`),
  );
  const found = Object.entries(value ?? {});
  const footer = (
    <button type="button" className="button" onClick={() => onPick(undefined)}>
      Use the usual icon
    </button>
  );
  return (
    <Dialog title="Choose an icon" wide onClose={onClose} footer={footer}>
      <input
        type="search"
        aria-label="Search the icons"
        placeholder="Search 4,000 icons: wolf, sword, robot…"
        maxLength={80}
        autoFocus
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Alert>{error}</Alert>
      <div className="icon-choices">
        {found.map(([name, outline]) => (
          <button key={name} type="button" className="button" onClick={() => onPick(name)}>
            <Icon outline={outline ?? unknown} />
            {spoken(name)}
          </button>
        ))}
        {value && found.length === 0 && <p className="muted whole">No icon has that in its name.</p>}
      </div>
    </Dialog>
  );
}
