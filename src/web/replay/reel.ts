import jsonPatch from "fast-json-patch";
import { must } from "../../engine/errors.ts";
import { copyData } from "../../engine/plain-data.ts";
import type { LogLine } from "../../engine/record/chronicle.ts";
import type { Replay } from "../../server/replays.ts";
import type { GameTable } from "../table/contract.ts";

/** A view is kept at every so many frames, so that any other is a few patches away. */
const KEY_FRAMES = 32;

/** The board after any number of a replay's lines. */
export class Reel {
  readonly lines: LogLine[];
  readonly #replay: Replay;
  /** For each line: its frame, and how many lines of the frame come after it. */
  readonly #places: Array<{ frame: number; later: number }>;
  readonly #keyViews: object[];

  constructor(replay: Replay) {
    this.#replay = replay;
    this.lines = replay.frames.flatMap(({ lines }) => lines);
    this.#places = replay.frames.flatMap(({ lines }, frame) =>
      lines.map((_, at) => ({ frame, later: lines.length - at - 1 })),
    );
    this.#keyViews = [replay.start];
  }

  roundAt(shown: number): number {
    return this.#replay.frames[this.#places[shown - 1]?.frame ?? -1]?.round ?? 0;
  }

  /** The first line of the round after this one; or of this round, or else the one before. */
  nextRound(shown: number, direction: 1 | -1): number {
    let at = shown + direction;
    while (at > 1 && at < this.lines.length && this.roundAt(at) === this.roundAt(at - 1)) at += direction;
    return at;
  }

  viewsAt(shown: number, table: GameTable): { view: unknown; before: unknown } {
    const { frame = -1, later = 0 } = this.#places[shown - 1] ?? {};
    const [before, after] = [this.#viewAfter(Math.max(0, frame)), this.#viewAfter(frame + 1)];
    const pending = this.lines.slice(shown, shown + later).flatMap(({ event }) => event ?? []);
    return { view: (pending.length > 0 && table.partway?.(before, after, pending)) || after, before };
  }

  #viewAfter(frames: number): object {
    const key = Math.min(Math.floor(frames / KEY_FRAMES), this.#keyViews.length - 1);
    const view = copyData(must(this.#keyViews[key], "key view"));
    for (let at = key * KEY_FRAMES; at < frames; at++) {
      jsonPatch.applyPatch(view, copyData(must(this.#replay.frames[at], "frame").patch));
      if ((at + 1) % KEY_FRAMES === 0) this.#keyViews[(at + 1) / KEY_FRAMES] = copyData(view);
    }
    return view;
  }
}
