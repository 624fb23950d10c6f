import "./copy-link.css";
import { type ReactNode, useRef, useState } from "react";

export function CopyLink({ label, link }: { label: string; link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const word = copied === link ? "Copied" : "Copy";
  function copy(): void {
    field.current?.select();
    // The clipboard's own interface is missing over plain http, which is how most clubs serve.
    if (document.execCommand("copy")) setCopied(link);
  }
  return (
    <div className="row copy-link">
      <input ref={field} readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
      <button type="button" className="button" aria-label={`${word} ${label}`} onClick={copy}>
        {word}
      </button>
    </div>
  );
}
