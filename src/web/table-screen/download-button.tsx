import { type ReactNode, useState } from "react";
import { api, messageOf } from "../api.ts";
import { Alert } from "../ui/page.tsx";

/** A plain link could not show the server the table's token. */
export function DownloadButton({ table, children }: { table: string; children: ReactNode }): ReactNode {
  const [error, setError] = useState<string>();

  function save(file: File): void {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return (
    <>
      <button
        type="button"
        className="button"
        onClick={() => api.download(table).then(save, (cause: unknown) => setError(messageOf(cause)))}
      >
        {children}
      </button>
      <Alert>{error}</Alert>
    </>
  );
}
