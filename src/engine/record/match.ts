import type { Game, Setup } from "../contract/game.ts";
import { fitsRoll } from "../dice.ts";
import { InputError, must } from "../errors.ts";
import { unknownName } from "../names.ts";
import { unaskedAnswer } from "../offer.ts";
import { missingPlugins } from "../own/own-rules.ts";
import { copyData } from "../plain-data.ts";
import { type Prepared, prepared } from "../play/boxes.ts";
import type { RolledDice } from "../play/input.ts";
import { refuseObjections } from "../play/objections.ts";
import { Position, tableOn, wants } from "../play/position.ts";
import type { Prompt, Roll } from "../procedure.ts";
import { isForced, keysOf } from "../question.ts";
import type { RuleChoices } from "../rule-choices.ts";
import type { GameEvent, GameState, Seat } from "../table.ts";
import { stateAfter } from "./history.ts";
import {
  type Cause,
  type Entry,
  type GameRecord,
  type Intervention,
  isInput,
  RECORD_FORMAT,
  RECORD_VERSION,
} from "./record.ts";
import { Recorder } from "./recorder.ts";

/** An answer or a roll that is refused, and has left the match as it was. */
export class IllegalMove extends InputError {}

/** A position that is being recorded, and so can be saved, undone, rewound and refereed. */
export class Match {
  readonly game: Game;
  readonly content: unknown;
  readonly #prepared: Prepared;
  readonly #recorder: Recorder;
  #position: Position;
  #events: GameEvent[] = [];
  #opensMove = false;
  #isFrozen = false;
  /** Dice from an action that had to restart, kept for the same purposes. */
  #spareDice: RolledDice[] = [];

  /** Resumes a record, which it takes over. Call `advance` next. */
  constructor(game: Game, record: GameRecord) {
    this.game = game;
    this.#prepared = prepared(game, record.setup);
    this.content = this.#prepared.content;
    this.#recorder = new Recorder(record);
    this.#position = this.#restore();
  }

  static start(game: Game, setup: Setup, rules: RuleChoices): Match {
    const box = prepared(game, setup).boxWith(rules);
    const start = game.start(box.content);
    refuseObjections(game, tableOn(box, start));
    return new Match(game, {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      game: game.id,
      dataVersion: game.migrations.length + 1,
      setup,
      rules,
      start,
      entries: [],
      checkpoint: { entries: 0, state: start, rules },
    });
  }

  get record(): GameRecord {
    return this.#recorder.record;
  }

  /** Whatever is done to it is recorded. Undoing, rewinding and intervening replace it. */
  get position(): Position {
    return this.#position;
  }

  /** Why it can only be looked at, if its rules need a plugin that is not loaded. */
  get lacks(): string | undefined {
    return missingPlugins(this.game, this.record.checkpoint.rules);
  }

  /** The index of the first entry added or replaced since this was last called. */
  takeUnstored(): number {
    return this.#recorder.takeUnstored();
  }

  /**
   * Plays on until a player is needed or the game is over. Where `dice` gives none, players roll their own.
   * `waives` says which interruptions their owners do not want to be asked, and `armed` what they answer then.
   */
  advance(
    dice: ((roll: Roll) => number[] | undefined) | null,
    waives: (prompt: Prompt) => boolean = () => false,
    armed: (seat: Seat) => readonly string[] = () => [],
  ): void {
    const position = this.#position;
    if (this.#isFrozen) return;
    while (!position.isOver) {
      const { request } = position;
      if (request === undefined) {
        position.begin();
      } else if (request.kind === "roll") {
        const faces = this.#spareDice.find((spare) => wants(request, spare))?.faces ?? dice?.(request);
        if (!faces) return;
        position.roll(faces);
      } else {
        const prompt = position.prompts.find((p) => isForced(p) || (p.question.interruption && waives(p)));
        if (!prompt) return;
        position.pick(
          prompt,
          isForced(prompt) ? prompt.options[0] : unaskedAnswer(prompt, armed(prompt.seat)),
        );
      }
    }
  }

  /** One move of a player's: answers to consecutive prompts, taken all or none, and undone as one. */
  answer(seat: Seat, keys: readonly string[]): void {
    if (this.#isFrozen) throw new IllegalMove(this.lacks);
    const before = this.record.entries.length;
    for (const [at, key] of keys.entries()) {
      // Or the refusal of a later answer would tell the secret, and take back the move that found it out.
      if (at > 0 && this.record.entries.at(-1)?.reveals) {
        this.#cutTo(before);
        throw new IllegalMove("A move ends where it reveals a secret: give the later answers separately.");
      }
      this.#opensMove = at === 0;
      const taken = this.#position.answer(seat, key);
      this.#opensMove = false;
      if (taken) continue;
      const prompt = this.#position.promptFor(seat);
      if (at > 0) this.#cutTo(before);
      if (!prompt) throw new IllegalMove(`Seat ${seat} has nothing to decide just now.`);
      throw new IllegalMove(unknownName("legal answer", key, keysOf(prompt)));
    }
  }

  /** Takes the faces of dice rolled at a real table. */
  roll(faces: number[]): void {
    const roll = this.#position.request;
    if (roll?.kind !== "roll") throw new IllegalMove("No dice are wanted just now.");
    if (!fitsRoll(roll, faces)) {
      throw new IllegalMove(
        `This roll needs ${roll.count}d${roll.sides}: that many faces, each from 1 to ${roll.sides}.`,
      );
    }
    this.#position.roll(faces);
  }

  /** The entries that `undo` would take back; none if it cannot. */
  undoneBy(seats: readonly Seat[]): Entry[] {
    return this.record.entries.slice(this.#undoPoint(seats) ?? Infinity);
  }

  /** Takes back the last move of any of these seats. Other seats keep their secret plans. */
  undo(seats: readonly Seat[]): void {
    const point = this.#undoPoint(seats);
    if (point === undefined)
      throw new InputError("Undo goes back only as far as the last die or revealed secret.");
    const [undone, ...later] = this.record.entries.slice(point);
    this.#cutTo(point);
    if (undone?.cause.kind !== "answer" || !undone.cause.secret) return;
    for (const { cause, opens } of later) {
      if (cause.kind !== "answer" || cause.seat === undone.cause.seat) continue;
      this.#opensMove = opens === true;
      this.#position.feed(cause);
    }
    this.#opensMove = false;
  }

  /** By agreement, goes back to just after the first `count` entries, dice and secrets notwithstanding. */
  rewind(count: number): void {
    this.#cutTo(count);
    this.#recorder.note({ kind: "rewind" });
  }

  /** Nothing has been chosen or rolled since the checkpoint. */
  get isBetweenActions(): boolean {
    const { entries, checkpoint } = this.record;
    const isUnchosen = ({ cause, opens }: Entry): boolean =>
      !isInput(cause) || (cause.kind === "answer" && cause.only === true && !opens);
    return !this.#position.isOver && entries.slice(checkpoint.entries).every(isUnchosen);
  }

  /** By agreement, edits the table, changes the rules or ends the game. Only ending may cut an action short. */
  intervene(cause: Intervention): void {
    const { events, state, rules } = this.rehearse(cause);
    const { checkpoint, entries } = this.record;
    const notes = entries.slice(checkpoint.entries).filter((entry) => entry.cause.kind === "rewind");
    this.#recorder.truncate(checkpoint.entries);
    for (const note of notes) this.#recorder.note(note.cause);
    this.#recorder.append({ cause, ...(events.length > 0 && { events }) }, state, rules);
    this.#position = this.#restore();
  }

  /** What an intervention would come to, or why it cannot be made. Nothing is changed. */
  rehearse(cause: Intervention): { events: GameEvent[]; state: GameState; rules: RuleChoices } {
    if (this.#position.isOver) throw new InputError("The game is over.");
    if ((cause.kind === "edit" || cause.kind === "rules") && !this.isBetweenActions) {
      throw new InputError("Finish or undo the action under way first.");
    }
    const { checkpoint } = this.record;
    const rules = cause.kind === "rules" ? cause.rules : checkpoint.rules;
    const events: GameEvent[] = [];
    const table = tableOn(this.#prepared.boxWith(rules), copyData(checkpoint.state), (event) =>
      events.push(event),
    );
    if (cause.kind === "rules") refuseObjections(this.game, table);
    if (cause.kind === "edit") this.game.referee.apply(table, cause.edit);
    if (cause.kind === "end") this.game.endNow(table);
    if (cause.kind === "resign") table.state.outcome = copyData(cause.outcome);
    return { events, state: table.state, rules };
  }

  #undoPoint(seats: readonly Seat[]): number | undefined {
    const { entries } = this.record;
    if (this.#isFrozen) return undefined;
    for (let at = entries.length - 1; at >= 0; at--) {
      const { cause, opens, reveals } = must(entries[at], "entry");
      if (reveals || (cause.kind !== "answer" && cause.kind !== "begin")) return undefined;
      if (opens && cause.kind === "answer" && seats.includes(cause.seat)) return at;
    }
    return undefined;
  }

  #cutTo(count: number): void {
    this.#recorder.truncate(count);
    this.#position = this.#restore();
  }

  /** Replays the record's last action from its checkpoint; if today's rules disagree, that action restarts. */
  #restore(): Position {
    this.#isFrozen = this.lacks !== undefined;
    if (this.#isFrozen) return new Position(this.#prepared.boxWith({}), stateAfter(this.record));
    const { checkpoint, entries } = this.record;
    const causes = entries.slice(checkpoint.entries).map(({ cause }) => cause);
    const inputs = causes.some(({ kind }) => kind === "begin") ? causes.filter(isInput) : null;
    const previous = entries[checkpoint.entries - 1]?.cause;
    const kept = previous?.kind === "restart" ? previous.dice : [];
    const rolled = causes.filter((cause) => cause.kind === "roll");
    this.#spareDice = [...kept];
    for (const dice of rolled) this.#spendSpare(dice);

    let live = false;
    const retold: GameEvent[] = [];
    const position = Position.follow(
      this.#prepared.boxWith(checkpoint.rules),
      { checkpoint: checkpoint.state, inputs },
      {
        onEvent: (event) => this.#events.push(event),
        onCause: (cause) => (live ? this.#log(cause) : retold.push(...this.#takeEvents())),
      },
    );
    live = true;
    const stillUnderWay = inputs === null || position?.request !== undefined;
    if (position && stillUnderWay && this.#recorder.matches(position.table.state, retold)) return position;
    const dice = [...rolled, ...this.#spareDice];
    this.#recorder.append({ cause: { kind: "restart", dice } }, checkpoint.state, checkpoint.rules);
    return this.#restore();
  }

  #spendSpare({ seat, purpose, faces }: RolledDice): void {
    const at = this.#spareDice.findIndex(
      (spare) => spare.seat === seat && spare.purpose === purpose && spare.faces.length === faces.length,
    );
    if (at >= 0) this.#spareDice.splice(at, 1);
  }

  #takeEvents(): GameEvent[] {
    return copyData(this.#events.splice(0));
  }

  #log(cause: Cause): void {
    const { request, table } = this.#position;
    const events = this.#takeEvents();
    const plansCommitted = cause.kind === "answer" && cause.secret && request?.kind !== "together";
    if (cause.kind === "roll") this.#spendSpare(cause);
    if (request === undefined) this.#spareDice = [];
    this.#recorder.append(
      {
        cause,
        ...(events.length > 0 && { events }),
        ...(this.#opensMove && { opens: true }),
        ...((plansCommitted || events.some((event) => event.reveals)) && { reveals: true }),
      },
      table.state,
      request === undefined ? table.rules.choices : undefined,
    );
  }
}
