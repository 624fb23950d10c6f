import "./workshop.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { slug } from "../../engine/names.ts";
import { type ContentListing, MEMBERS_KINDS } from "../../server/content/protocol.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { useCaller } from "../club/caller.ts";
import { contentApi } from "../content-api.ts";
import { FileButton } from "../ui/file-button.tsx";
import { useLoaded, useOpener } from "../ui/hooks.ts";
import { Alert, Page, Pending } from "../ui/page.tsx";
import type { KindWords } from "./contract.ts";

/** The id in the address of the page for making an item. */
export const NEW = "new";

/** A longer list gets a box to search it. */
const LONGEST_UNSEARCHED = 12;

export function listAddress(game: string, kind: string): string {
  return `/games/${game}/workshop/${kind}`;
}

/** Whether this visitor may add items of a kind. */
export function useMayAdd(kind: string): boolean {
  return useCaller().role === "host" || MEMBERS_KINDS.includes(kind);
}

/** Every item of one kind, each of which opens at its id under this page's address. */
export function ContentList({ game, words }: { game: GameDetails; words: KindWords }): ReactNode {
  const { kind, title, noun, blurb } = words;
  const [api, home] = [contentApi(game.id, kind), listAddress(game.id, kind)];
  const opener = useOpener(home);
  const mayAdd = useMayAdd(kind);
  const [typed, setTyped] = useState("");
  const { value: items, error } = useLoaded(api.path, api.list);
  if (!items) return <Pending error={error} />;
  const shown = items.filter(({ name }) => slug(name).includes(slug(typed)));
  return (
    <Page title={`${game.name} workshop`}>
      <div className="stack tight">
        <Link href={`/games/${game.id}/workshop`}>← Workshop</Link>
        <h1>{title}</h1>
        <p className="muted">{blurb}</p>
        <div className="row">
          {mayAdd && (
            <>
              <Link href={`${home}/${NEW}`} className="button primary">
                New {noun}
              </Link>
              <FileButton
                label="Import YAML"
                accept=".yaml,.yml"
                onFile={(file) => opener.open(() => api.import(file))}
              />
            </>
          )}
          {items.length > LONGEST_UNSEARCHED && (
            <input
              type="search"
              aria-label={`Search the ${title.toLowerCase()}`}
              placeholder="Search"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </div>
        <Alert>{opener.error}</Alert>
      </div>
      <Items title="Yours" home={home} items={shown.filter(({ origin }) => origin === "own")} />
      <Items title="Ready-made" home={home} items={shown.filter(({ origin }) => origin !== "own")} />
      {shown.length === 0 && typed && <p className="muted">None has that in its name.</p>}
    </Page>
  );
}

function Items({ title, home, items }: { title: string; home: string; items: ContentListing[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>{title}</h2>
      <ul className="workshop-items">
        {items.map(({ id, name, summary, origin }) => (
          <li key={id}>
            <Link href={`${home}/${encodeURIComponent(id)}`} className="card">
              <strong>{name}</strong> {origin === "corrected" && <span className="badge">Corrected</span>}
              <p className="muted">{summary}</p>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
