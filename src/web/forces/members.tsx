import type { ReactNode } from "react";
import { sum } from "../../engine/lists.ts";
import { slug } from "../../engine/names.ts";
import type { Fields } from "../../engine/plain-data.ts";
import type { Listed } from "../collection/api.ts";
import type { Draft } from "../workshop/use-draft.ts";
import type { ForceKit } from "./contract.ts";

export function membersIn(force: Fields, list: string): unknown[] {
  const members = force[list];
  return Array.isArray(members) ? members : [];
}

interface MembersProps {
  game: string;
  kit: ForceKit;
  draft: Draft;
  entries: readonly Listed[];
}

/** Each of a force's lists of figures. */
export function Members({ game, kit, draft, entries }: MembersProps): ReactNode {
  function find(typed: string, from = game): Listed | undefined {
    const wanted = slug(typed);
    return entries.find((entry) => entry.id === wanted && entry.game === from);
  }
  return Object.entries(kit.lists).map(([list, title]) => {
    const members = membersIn(draft.data, list);
    const lines = members.map((member) => kit.lineOf(member, find, list));
    const cost = sum(lines.map((line) => line.cost));
    return (
      <section key={list} aria-label={title}>
        <h2 className="eyebrow">
          {title}
          {cost > 0 && ` · ${cost} ${kit.unit}`}
        </h2>
        {lines.length === 0 && <p className="muted">Nobody yet.</p>}
        <ul>
          {[...lines.entries()].map(([at, line]) => (
            <li key={at} className="builder-line">
              <span className="push">
                {line.name} <span className="muted">{line.detail}</span>
              </span>
              {line.cost > 0 && <b>{line.cost}</b>}
              <button
                type="button"
                className="button quiet"
                aria-label={`Remove ${line.name}`}
                onClick={() => draft.change({ ...draft.data, [list]: members.toSpliced(at, 1) })}
              >
                ×
              </button>
            </li>
          ))}
        </ul>
      </section>
    );
  });
}
