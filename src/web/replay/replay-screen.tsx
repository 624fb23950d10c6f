import "../table/table.css";
import "./replay.css";
import { type CSSProperties, type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { plainText } from "../../engine/sentence.ts";
import type { Viewer } from "../../engine/table.ts";
import type { GameDetails } from "../../server/protocol.ts";
import type { Replay } from "../../server/replays.ts";
import { KeyButton } from "../table/buttons.tsx";
import type { GameTable, TableProps } from "../table/contract.ts";
import { Log } from "../table/log.tsx";
import { PromptBar } from "../table/prompt-bar.tsx";
import { dwellOn, SPEEDS, type Speed } from "../table/use-playback.ts";
import { Header } from "../table-screen/header.tsx";
import { optionsFrom, Select } from "../ui/fields.tsx";
import { useShortcut } from "../ui/hooks.ts";
import { seatName, verdictOf } from "../ui/seats.tsx";
import { Reel } from "./reel.ts";

export interface ReplayScreenProps {
  replay: Replay;
  game: GameDetails;
  table: GameTable;
  onViewer(viewer: Viewer): void;
  /** Links and buttons about where the game came from. */
  children: ReactNode;
}

const SPEED_NAMES = optionsFrom<Exclude<Speed, "instant">>({ slow: "Slow", normal: "Normal", fast: "Fast" });
const SPECTATOR = "spectator";

export function ReplayScreen({ replay, game, table, onViewer, children }: ReplayScreenProps): ReactNode {
  const { setup, rules, seats, viewer, outcome } = replay;
  const reel = useMemo(() => new Reel(replay), [replay]);
  const { lines } = reel;
  const [wanted, setShown] = useState(1);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState<Exclude<Speed, "instant">>("normal");
  const [selected, select] = useState<string | null>(null);
  const shown = Math.min(wanted, lines.length);
  const line = lines[shown - 1];
  const isOver = shown === lines.length;
  const { view, before } = useMemo(() => reel.viewsAt(shown, table), [reel, shown, table]);

  const goTo = useCallback((count: number): void => {
    setPlaying(false);
    setShown(Math.max(1, count));
  }, []);
  const pickLine = useCallback((at: number): void => goTo(at + 1), [goTo]);
  useShortcut("Home", () => goTo(1));
  useShortcut("End", () => goTo(lines.length));

  useEffect(() => {
    if (!isPlaying || !line) return;
    if (isOver) return setPlaying(false);
    const timer = setTimeout(() => setShown(shown + 1), dwellOn(line, table, speed));
    return () => clearTimeout(timer);
  }, [isPlaying, isOver, line, shown, table, speed]);

  function playOrPause(): void {
    if (isOver) setShown(1);
    setPlaying(!isPlaying);
  }

  const shared: TableProps = {
    ...{ view, setup, rules, seats, viewer, selected, select },
    decision: null,
    playing: line?.event ? { event: line.event, line: shown - 1, before } : null,
    log: { lines, shown },
    refereeing: false,
    armed: [],
    arm() {},
  };
  const { roundName = "Round" } = table;
  const round = reel.roundAt(shown);
  const ending = outcome
    ? `${verdictOf(seats, outcome)}. ${outcome.reason}`
    : "The record stops here, before the end.";

  return (
    <div className="table replay" data-game={game.id} style={{ "--tempo": SPEEDS[speed] } as CSSProperties}>
      <title>{`Replay · ${setup.name} · Houserules`}</title>
      <Header
        title={`${game.name} · ${setup.name}`}
        {...{ round, roundName, seats }}
        standings={seats.map((_, seat) => table.standing(view, seat, setup, rules))}
      />
      <main>
        <div className="stage">
          <table.Board {...shared} />
        </div>
        <input
          type="range"
          className="replay-track"
          aria-label="Place in the game"
          aria-valuetext={`Line ${shown} of ${lines.length}`}
          min={1}
          max={lines.length}
          value={shown}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <PromptBar
          seat={line?.seat}
          text={isOver || !line ? ending : plainText(line.sentence)}
          detail={`Line ${shown} of ${lines.length}`}
          buttons={
            <>
              <KeyButton shortcut="[" disabled={shown <= 1} onPress={() => goTo(reel.nextRound(shown, -1))}>
                − {roundName}
              </KeyButton>
              <KeyButton shortcut="," disabled={shown <= 1} onPress={() => goTo(shown - 1)}>
                Back
              </KeyButton>
              <KeyButton primary shortcut="P" onPress={playOrPause}>
                {isPlaying ? "Pause" : "Play"}
              </KeyButton>
              <KeyButton shortcut="." disabled={isOver} onPress={() => goTo(shown + 1)}>
                Next
              </KeyButton>
              <KeyButton shortcut="]" disabled={isOver} onPress={() => goTo(reel.nextRound(shown, 1))}>
                + {roundName}
              </KeyButton>
            </>
          }
        />
      </main>
      <aside aria-label="Details and log">
        <section className="card row replay-options" aria-label="Replay">
          <Select<typeof speed> label="Speed" value={speed} options={SPEED_NAMES} onChange={setSpeed} />
          {replay.hasSecrets && (
            <Select
              label="Seen by"
              value={String(viewer ?? SPECTATOR)}
              options={[
                { id: SPECTATOR, name: "A spectator" },
                ...seats.map((_, seat) => ({ id: String(seat), name: seatName(seats, seat) })),
              ]}
              onChange={(id) => onViewer(id === SPECTATOR ? null : Number(id))}
            />
          )}
          {children}
        </section>
        <table.Panel {...shared} />
        <Log
          lines={lines}
          first={0}
          onWantEarlier={() => {}}
          shown={shown}
          picked={shown - 1}
          onPick={pickLine}
        />
      </aside>
    </div>
  );
}
