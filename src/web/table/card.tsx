import type { ReactNode } from "react";

/** One card of the side panel. */
export function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card">
      <h2 className="eyebrow">{title}</h2>
      {children}
    </section>
  );
}
