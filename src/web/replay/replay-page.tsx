import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Viewer } from "../../engine/table.ts";
import type { Replay } from "../../server/replays.ts";
import { api, call } from "../api.ts";
import { loadTable } from "../games/index.ts";
import { FileButton } from "../ui/file-button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Alert, Page } from "../ui/page.tsx";
import { GameContext } from "../ui/rule-link.tsx";
import { sent } from "../ui/sent-file.ts";
import { ReplayScreen, type ReplayScreenProps } from "./replay-screen.tsx";

/** One of a study's games. */
export function SampleReplay({ id, arm, number }: { id: string; arm: string; number: string }): ReactNode {
  const path = `studies/${id}/arms/${arm}/games/${number}`;
  return (
    <Opening
      key={path}
      waiting="The bots are playing this game again…"
      load={(query) => call("GET", path + query)}
    >
      <Link className="button quiet" href={`/studies/${id}`}>
        Back to the study
      </Link>
      <a className="button quiet" href={`/api/${path}/download`} download>
        Download
      </a>
    </Opening>
  );
}

/** A game that was played on this server. */
export function TableReplay({ id }: { id: string }): ReactNode {
  return (
    <Opening
      key={id}
      waiting="Reading the game…"
      load={async (query) => replayIn(await api.download(id), query)}
    >
      <Link className="button quiet" href={`/tables/${id}`}>
        Back to the table
      </Link>
    </Opening>
  );
}

async function replayIn(file: File, query: string): Promise<Replay> {
  return call("POST", `replays${query}`, await sent(file));
}

/** A saved game from the user's own disk. */
export function FileReplay(): ReactNode {
  const [opened, setOpened] = useState<{ file: File; count: number }>();
  const button = (
    <FileButton
      label="Open a saved game"
      accept=".json"
      onFile={(file) => setOpened({ file, count: (opened?.count ?? 0) + 1 })}
    />
  );
  if (!opened)
    return (
      <Lobby text="Step through a game that was downloaded from a table, or saved by the lab or the command line.">
        {button}
      </Lobby>
    );
  return (
    <Opening key={opened.count} waiting="Reading the game…" load={(query) => replayIn(opened.file, query)}>
      {button}
    </Opening>
  );
}

function Lobby({ text, error, children }: { text?: string; error?: string; children: ReactNode }): ReactNode {
  return (
    <Page title="Replay">
      <div className="stack">
        <h1>Watch a replay</h1>
        {error ? <Alert>{error}</Alert> : <p role="status">{text}</p>}
        <div className="row">{children}</div>
      </div>
    </Page>
  );
}

interface OpeningProps {
  waiting: string;
  load(query: string): Promise<Replay>;
  children: ReactNode;
}

function Opening({ waiting, load, children }: OpeningProps): ReactNode {
  const [viewer, setViewer] = useState<Viewer>(null);
  const { value, error } = useLoaded(viewer === null ? "" : `?seat=${viewer}`, async (query) =>
    withTable(await load(query)),
  );
  if (!value) return <Lobby {...{ error, children }} text={waiting} />;
  return (
    <GameContext value={value.game}>
      <ReplayScreen {...value} onViewer={setViewer}>
        {children}
      </ReplayScreen>
    </GameContext>
  );
}

async function withTable(replay: Replay): Promise<Pick<ReplayScreenProps, "replay" | "game" | "table">> {
  const [game, table] = await Promise.all([api.game(replay.game), loadTable(replay.game)]);
  return { replay, game, table };
}
