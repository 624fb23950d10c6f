import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button, FileTrigger } from "react-aria-components";
import { Link } from "wouter";
import { counted, listed } from "../../engine/sentence.ts";
import type { ImportReport } from "../../server/collection/protocol.ts";
import { messageOf } from "../api.ts";
import { Alert } from "../ui/page.tsx";
import { collectionApi } from "./api.ts";

const MOST_BYTES = 50_000_000;

interface ImportPanelProps {
  game: string;
  formats: string;
  /** The page of the force with this id. */
  forceAddress(id: string): string;
  onImported(report: ImportReport): void;
}

/** Takes files that are picked, or dropped anywhere on the page, and text that is pasted. */
export function ImportPanel({ game, formats, forceAddress, onImported }: ImportPanelProps): ReactNode {
  const [text, setText] = useState("");
  const [status, setStatus] = useState<{ isBusy?: boolean; error?: string; report?: ImportReport }>({});

  async function bringIn(files: readonly File[]): Promise<boolean> {
    if (status.isBusy || files.length === 0) return false;
    setStatus({ isBusy: true });
    try {
      if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_BYTES)
        throw new Error(`That is over the limit of ${MOST_BYTES / 1e6} MB at a time.`);
      const report = await collectionApi.import(game, files);
      setStatus({ report });
      onImported(report);
      return report.skipped.length === 0;
    } catch (cause) {
      setStatus({ error: messageOf(cause) });
      return false;
    }
  }

  /** The text stays in its box unless all of it went in, so that it can be mended. */
  async function bringText(pasted: string): Promise<void> {
    setText(pasted);
    if (await bringIn([new File([pasted], "Pasted text")])) setText("");
  }

  const isOver = useDrops(
    (files) => void bringIn(files),
    (pasted) => void bringText(pasted),
  );
  return (
    <section
      className={isOver ? "card stack tight import-panel over" : "card stack tight import-panel"}
      aria-label="Import"
    >
      <h2>Import</h2>
      <p className="muted">Drop files on this page, or paste. It reads {formats}.</p>
      <textarea
        aria-label="Text to import"
        placeholder="Paste here"
        rows={3}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="row">
        <button
          type="button"
          className="button primary"
          disabled={status.isBusy || text.trim() === ""}
          onClick={() => bringText(text)}
        >
          Import the text
        </button>
        <FileTrigger allowsMultiple onSelect={(files) => bringIn([...(files ?? [])])}>
          <Button className="button" isDisabled={status.isBusy}>
            Choose files
          </Button>
        </FileTrigger>
      </div>
      <Alert>{status.error}</Alert>
      <div role="status" className="stack tight">
        {status.isBusy && <p className="muted">Reading…</p>}
        {status.report && <Report report={status.report} forceAddress={forceAddress} />}
      </div>
    </section>
  );
}

/** Gives whether files are being held over the page. A paste into a field is left to that field. */
function useDrops(onFiles: (files: File[]) => void, onText: (text: string) => void): boolean {
  const [isOver, setOver] = useState(false);
  const handle = useEffectEvent((event: Event): void => {
    const { type, target } = event;
    const data = event instanceof DragEvent ? event.dataTransfer : (event as ClipboardEvent).clipboardData;
    const hasFiles = data?.types.includes("Files") ?? false;
    setOver(hasFiles && type === "dragover");
    if (hasFiles) {
      event.preventDefault();
      if (type === "drop" || type === "paste") onFiles([...(data?.files ?? [])]);
    } else if (
      type === "paste" &&
      !(target as Element).closest("input, textarea") &&
      data?.getData("text").trim()
    ) {
      onText(data.getData("text"));
    }
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop", "paste"])
      window.addEventListener(type, handle, listening);
    return () => listening.abort();
  }, []);
  return isOver;
}

const OUTCOMES = { added: "added", changed: "replaced", unchanged: "here already" };

function Report({
  report,
  forceAddress,
}: { report: ImportReport } & Pick<ImportPanelProps, "forceAddress">): ReactNode {
  const { files, figures, forces, skipped, warnings } = report;
  const tallies = Object.entries(OUTCOMES).flatMap(([wanted, words]) => {
    const count = figures.filter(({ outcome }) => outcome === wanted).length;
    return count > 0 ? `${counted(count, "figure")} ${words}` : [];
  });
  return (
    <>
      <p>
        <strong>
          {tallies.length > 0 ? `${listed(tallies)}.` : forces.length === 0 && "Nothing was imported."}
        </strong>{" "}
        <span className="muted">Read as {listed([...new Set(files.map(({ format }) => format))])}.</span>
      </p>
      {forces.map(({ id, name, outcome }) => (
        <p key={id}>
          The force <Link href={forceAddress(id)}>{name}</Link> is {OUTCOMES[outcome]}.
        </p>
      ))}
      <Remarks
        title={`${skipped.length} skipped`}
        lines={skipped.map(({ name, reason, place }) => `${place}: ${name}: ${reason}`)}
      />
      <Remarks title={counted(warnings.length, "warning")} lines={warnings} />
    </>
  );
}

const FEW_REMARKS = 5;

function Remarks({ title, lines }: { title: string; lines: string[] }): ReactNode {
  const [isOpen, setOpen] = useState(lines.length <= FEW_REMARKS);
  if (lines.length === 0) return null;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul className="remarks" tabIndex={0} aria-label={title}>
        {[...(isOpen ? lines : []).entries()].map(([key, line]) => (
          <li key={key}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
