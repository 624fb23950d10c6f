import type { ReactNode } from "react";

/** Card text that no rule enforces, marked so that the players know to apply it themselves. */
export function NotEnforced({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <span className="badge not-enforced" title="Apply it by hand, in referee mode">
        Not enforced
      </span>{" "}
      {children}
    </>
  );
}

export function UnenforcedNotes({ notes = [] }: { notes?: readonly string[] }): ReactNode {
  return [...new Set(notes)].map((note) => (
    <p key={note} className="card-note">
      <NotEnforced>{note}</NotEnforced>
    </p>
  ));
}
