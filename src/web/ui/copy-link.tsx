import "./copy-link.css";
import { type ReactNode, useRef, useState } from "react";

export function CopyLink({ label, link }: { label: string; link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    field.current?.select();
    // The clipboard's own interface is missing over plain http, which is how most clubs serve.
    if (document.execCommand("copy")) setCopied(link);
  }
  return (
    <div className="row copy-link">
      <input ref={field} readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
      <button type="button" className="button" aria-label={`Copy ${label}`} onClick={copy}>
        {copied === link ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
