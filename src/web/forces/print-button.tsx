import "./print-view.css";
import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";

interface PrintButtonProps {
  label: string;
  name: string;
  /** What the force costs: "300 points". */
  total: string;
  /** Beside Print, for choosing what is printed. */
  tools?: ReactNode;
  children: ReactNode;
}

function arrive(button: HTMLButtonElement | null): void {
  button?.focus();
}

/** Its sheet takes the place of the whole page, so that what is seen is what is printed. */
export function PrintButton({ label, name, total, tools, children }: PrintButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const sheet = (
    <main className="print-view">
      <div className="row print-tools">
        <button ref={arrive} type="button" className="button push" onClick={() => setOpen(false)}>
          Back
        </button>
        {tools}
        <button type="button" className="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <div className="paper stack">
        <h1>
          {name} <small className="paper-total">{total}</small>
        </h1>
        {children}
      </div>
    </main>
  );
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && createPortal(sheet, document.body)}
    </>
  );
}
