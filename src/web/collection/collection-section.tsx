import { type ReactNode, useMemo, useState } from "react";
import { Link } from "wouter";
import type { GameDetails } from "../../server/protocol.ts";
import { contentApi } from "../content-api.ts";
import { useLoaded, useOpener } from "../ui/hooks.ts";
import { Alert, Page } from "../ui/page.tsx";
import { listAddress, NEW } from "../workshop/content-list.tsx";
import type { Section } from "../workshop/contract.ts";
import { kindSection } from "../workshop/item-page.tsx";
import { collectionApi, type Listed } from "./api.ts";
import type { FigureKit } from "./contract.ts";
import { FigureSearch } from "./figure-search.tsx";
import { ImportPanel } from "./import-panel.tsx";

/** A workshop's section for one kind of figure: the collection, and the editor. */
export function collectionSection(kit: FigureKit, hasSheet = true): Section {
  const editing = kindSection(kit, kit.Editor);
  return {
    ...editing,
    Page: ({ game, id }) =>
      id === undefined ? (
        <Collection {...{ game, kit, hasSheet }} />
      ) : (
        "Page" in editing && <editing.Page {...{ game, id }} />
      ),
  };
}

function Collection({
  game,
  kit,
  hasSheet,
}: {
  game: GameDetails;
  kit: FigureKit;
  hasSheet: boolean;
}): ReactNode {
  const home = listAddress(game.id, kit.kind);
  const forces = kit.forcesAddress ?? listAddress(game.id, "forces");
  const [imports, setImports] = useState(0);
  const [typed, setTyped] = useState("");
  const opener = useOpener(home);
  const { value: all, error } = useLoaded(`${game.id}/${imports}`, () => collectionApi.list(game.id));
  const entries = useMemo(() => all?.filter(({ kind }) => kind === kit.kind), [all, kit]);
  const hasOwn = entries?.some(({ origin }) => origin !== "shipped") ?? false;

  function actions({ id, name, figure }: Listed): ReactNode {
    if (!figure) {
      return (
        <Link href={`${home}/${encodeURIComponent(id)}`} className="button" aria-label={`Edit ${name}`}>
          Edit
        </Link>
      );
    }
    const copy = (): void => opener.open(() => contentApi(game.id, kit.kind).create(figure));
    return (
      <button type="button" className="button" aria-label={`Copy ${name}`} onClick={copy}>
        Copy
      </button>
    );
  }

  return (
    <Page title={`${game.name} collection`}>
      <div className="stack tight">
        <Link href={`/games/${game.id}/workshop`}>← Workshop</Link>
        <h1>{kit.title}</h1>
        <div className="row">
          <Link href={`${home}/${NEW}`} className="button primary">
            New {kit.noun}
          </Link>
          <Link href={`${forces}/${NEW}`} className="button">
            Build a force
          </Link>
          {hasSheet && (
            <a className="button" href={collectionApi.downloadAddress(game.id, !hasOwn)} download>
              {hasOwn ? "Download yours as CSV" : "Download as CSV"}
            </a>
          )}
        </div>
        <Alert>{error ?? opener.error}</Alert>
      </div>
      <div className="collection">
        <ImportPanel
          game={game.id}
          formats={kit.formats}
          forceAddress={(id) => `${forces}/${encodeURIComponent(id)}`}
          onImported={({ figures: [first, ...others] }) => {
            setImports((count) => count + 1);
            setTyped(first?.kind === kit.kind && others.length === 0 ? first.name : "");
          }}
        />
        {entries ? (
          <FigureSearch {...{ entries, typed, actions }} lookOf={() => kit} onType={setTyped} />
        ) : (
          !error && <p className="muted">Loading the collection…</p>
        )}
      </div>
    </Page>
  );
}
