import "../table/table.css";
import type { CSSProperties, ReactNode } from "react";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { GameDetails, Snapshot } from "../../server/protocol.ts";
import { Advice } from "../advice/context.tsx";
import { api } from "../api.ts";
import { isAskedHere, requestBar } from "../online/bars.tsx";
import { CompanyCards } from "../online/cards.tsx";
import { ChatToast } from "../online/chat.tsx";
import { Card } from "../table/card.tsx";
import type { GameTable, TableProps } from "../table/contract.ts";
import { Log } from "../table/log.tsx";
import type { BarProps } from "../table/prompt-bar.tsx";
import { PromptBar } from "../table/prompt-bar.tsx";
import type { Session, SessionState } from "../table/session.ts";
import { isOnline, isOpenToAll, waitedForHere } from "../table/sharing.ts";
import type { Speed } from "../table/use-playback.ts";
import { SPEEDS, usePlayback } from "../table/use-playback.ts";
import { dueTips } from "../tips/due.ts";
import { TipCard } from "../tips/tip-card.tsx";
import { useTips } from "../tips/use-tips.ts";
import { useRemembered } from "../ui/hooks.ts";
import { seatsHere } from "../ui/seats.tsx";
import { EndScreen } from "./end-screen.tsx";
import { Header } from "./header.tsx";
import { DiceToast, Notices } from "./notices.tsx";
import { pastBar, playbackBar, refereeBar, resultBar } from "./pause-bars.tsx";
import { playBar } from "./play-bar.tsx";
import { type DialogName, TableDialog } from "./table-dialog.tsx";
import { Tools } from "./tools.tsx";
import { useDecision } from "./use-decision.ts";
import { viewAt } from "./view-at.ts";

interface TableScreenProps {
  session: Session;
  state: SessionState;
  game: GameDetails;
  table: GameTable;
  /** It is on the wall at a club night. */
  isBigScreen?: boolean;
}

export function TableScreen({ session, state, game, table, isBigScreen }: TableScreenProps): ReactNode {
  const { snapshot, setup, lines, shown } = state;
  const { seats, viewer, outcome } = snapshot;
  const [speed, setSpeed] = useRemembered<Speed>("speed", "normal");
  const [dialog, setDialog] = useState<DialogName | null>(hasInvitationsToMake(snapshot) ? "players" : null);
  const [resultSeen, setResultSeen] = useState(false);
  const [refereeing, setRefereeing] = useState(false);
  const [selected, select] = useState<string | null>(null);
  const [past, setPast] = useState<{ line: number; view: unknown } | null>(null);
  const { decision, settled } = useDecision(session, snapshot);
  const passing = usePlayback(session, state, table, speed);

  const lookBack = useCallback(
    (line: number): void => {
      const kept = session.getState().lines[line]?.view;
      (kept ? Promise.resolve({ view: kept }) : api.pastView(session.id, line, viewer)).then(
        ({ view }) => setPast({ line, view }),
        (error: unknown) => session.report(error),
      );
    },
    [session, viewer],
  );

  const side = useRef<HTMLElement>(null);
  useEffect(() => {
    if (refereeing) side.current?.scrollTo({ top: 0 });
  }, [refereeing]);

  const behind = shown < lines.length;
  // The server is ahead of playback, and the header must not be.
  const [roundWatched, setRoundWatched] = useState(snapshot.round);
  if (!behind && roundWatched !== snapshot.round) setRoundWatched(snapshot.round);
  const at = past?.line ?? shown - 1;
  const line = past || state.fresh ? lines[at] : undefined;
  const then = useMemo(() => viewAt(lines, at, table), [lines, at, table]);
  const view = past ? (then?.view ?? past.view) : (behind && then?.view) || snapshot.view;
  const shared: TableProps = {
    view,
    setup,
    rules: snapshot.rules,
    seats,
    viewer,
    decision: behind || passing || past || refereeing || snapshot.request ? null : decision,
    playing: line?.event ? { event: line.event, line: at, before: then?.before ?? view } : null,
    log: { lines, shown },
    selected,
    select,
    refereeing,
    armed: snapshot.armed,
    arm: (keys) => void session.send({ type: "arm", keys }),
  };
  const isPlaying = seatsHere(seats).length > 0 && !isBigScreen && !outcome && !past && !refereeing;
  const isAsked = shared.decision || (snapshot.roll && !behind);
  const tips = useTips(
    () => (isPlaying ? dueTips(game, shared, snapshot) : []),
    isAsked ? `${snapshot.ticket} ${decision?.trail.length}` : null,
  );
  const standings = seats.map((_, seat) => table.standing(view, seat, setup, snapshot.rules));
  const online = isOnline(snapshot);
  const orders = viewer !== null && !outcome && !seats[viewer]?.hasStandIn ? game.standingOrders : undefined;
  const giveOrders = (): void => setDialog("orders");

  async function rewind(): Promise<void> {
    await session.send({ type: "rewind", line: at });
    setPast(null);
    setResultSeen(false);
  }

  function bar(): BarProps {
    if (past) {
      const onRewind = viewer === null ? undefined : () => setDialog("rewind");
      return pastBar({ line, at, shown, lookBack, rewind: onRewind, leave: () => setPast(null) });
    }
    if (behind) return playbackBar(seats, line, () => session.showLines(Infinity));
    if (snapshot.request) return requestBar(session, snapshot, snapshot.request);
    if (outcome) return resultBar(seats, outcome, () => setResultSeen(false));
    if (refereeing)
      return refereeBar(
        () => setDialog("end-now"),
        () => setRefereeing(false),
      );
    return playBar({
      session,
      snapshot,
      game,
      table,
      shared,
      giveOrders: orders && online && snapshot.isOccasionForOrders ? giveOrders : undefined,
    });
  }

  const isYourTurn = snapshot.request ? isAskedHere(snapshot) : waitedForHere(snapshot).length > 0;
  const isWanted = snapshot.request
    ? isYourTurn
    : outcome || snapshot.prompt || snapshot.roll || isOpenToAll(snapshot);
  const isStill = !passing && settled && !behind && !state.sending && !state.offline;
  const screen = (
    <div
      className={isBigScreen ? "table big-screen" : "table"}
      data-game={game.id}
      style={{ "--tempo": SPEEDS[speed] } as CSSProperties}
    >
      <title>{`${online && isYourTurn ? "Your turn · " : ""}${setup.name} · ${game.name} · Houserules`}</title>
      <Header
        title={`${game.name} · ${setup.name}`}
        round={roundWatched}
        roundName={table.roundName}
        acting={behind || past ? [line?.seat ?? []].flat() : snapshot.waitingFor}
        presence={state.presence}
        {...{ seats, standings }}
      >
        <Tools
          onOpen={setDialog}
          refereeing={refereeing}
          onReferee={viewer !== null && !outcome ? () => setRefereeing(!refereeing) : undefined}
        />
      </Header>
      <main
        data-prompt={shared.decision?.prompt.id}
        data-still={isStill}
        data-ready={isStill && Boolean(isWanted)}
      >
        <div className={past ? "stage past" : "stage"}>
          <table.Board {...shared} />
          <Notices session={session} state={state} />
          <ChatToast state={state} />
          {line && !past && <DiceToast key={at} line={line} />}
        </div>
        <PromptBar {...bar()} />
      </main>
      {isPlaying && <TipCard tips={tips} />}
      <aside aria-label="Details and log" ref={side}>
        {refereeing && !outcome && (
          <Card title="Referee">
            {snapshot.betweenActions ? (
              <table.Referee {...shared} edit={(edit) => session.send({ type: "edit", edit })} />
            ) : (
              <p>Finish or undo the action under way first.</p>
            )}
          </Card>
        )}
        <CompanyCards {...{ session, state, isBigScreen, orders }} onOrders={giveOrders} />
        <table.Panel {...shared} />
        <Log
          lines={lines}
          first={state.first}
          onWantEarlier={() => session.fetchEarlierLines()}
          shown={shown}
          picked={past?.line}
          onPick={lookBack}
        />
      </aside>

      <TableDialog
        name={dialog}
        {...{ session, state, game, orders, speed, tips }}
        onOpen={setDialog}
        onSpeed={setSpeed}
        onRewind={rewind}
        onEndNow={() => session.send({ type: "end-now" }).then(() => setRefereeing(false))}
      />
      {outcome && !behind && !resultSeen && !snapshot.request && (
        <EndScreen
          roundName={table.roundName}
          {...{ snapshot, outcome, standings }}
          onClose={() => setResultSeen(true)}
        />
      )}
    </div>
  );
  return (
    <Advice snapshot={snapshot} decision={shared.decision} isPresent={!behind && !past}>
      {screen}
    </Advice>
  );
}

function hasInvitationsToMake({ isHost, seats, links }: Snapshot): boolean {
  return (
    isHost && seats.some(({ isEmpty, hasStandIn }, seat) => isEmpty && !hasStandIn && !links.includes(seat))
  );
}
