import type { Prompt } from "../../engine/procedure.ts";
import { keysOf } from "../../engine/question.ts";
import { pickOne, stream } from "../../engine/random.ts";
import type { Chance } from "../chance.ts";
import { Refusal, reportFault } from "../refusal.ts";
import type { BotTurn, Sitting } from "../sitting/sitting.ts";
import type { BotPool } from "../threads/bot-pool.ts";
import { situationOf } from "../threads/bot-task.ts";
import type { StoredTable } from "./stored-table.ts";

export interface Driving {
  bots: BotPool;
  chance: Chance;
  /** How long a bot waits to try again after its move could not be played. */
  retryMs: number;
}

/** Keeps a table's bots moving, one answer at a time. */
export class BotDriver {
  readonly #table: StoredTable;
  readonly #driving: Driving;
  readonly #tell: (trouble: string | null) => void;
  #isDriving = false;
  #isWanted = false;
  #isStopped = false;
  #stall: { trouble: string; retry: NodeJS.Timeout } | undefined;

  /** `tell` is given what the players should know when a bot fails, and null once it is moving again. */
  constructor(table: StoredTable, driving: Driving, tell: (trouble: string | null) => void) {
    this.#table = table;
    this.#driving = driving;
    this.#tell = tell;
  }

  get isDriving(): boolean {
    return this.#isDriving;
  }

  /** Call whenever a bot may have something to answer. */
  wake(): void {
    this.#isWanted = true;
    if (!this.#isDriving) void this.#drive();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#stall?.retry);
  }

  async #drive(): Promise<void> {
    this.#isDriving = true;
    clearTimeout(this.#stall?.retry);
    try {
      while (this.#isWanted && !this.#isStopped) {
        this.#isWanted = false;
        await this.#answerOne();
        if (this.#stall) this.#tell(null);
        this.#stall = undefined;
      }
    } catch (fault) {
      const isDeleted = fault instanceof Refusal && fault.status === 404;
      if (!this.#isStopped && !isDeleted) this.#stallOn(fault);
    }
    this.#isDriving = false;
  }

  async #answerOne(): Promise<void> {
    const thinking = await this.#table.read((sitting) => {
      const [turn] = sitting.botTurns;
      return turn && { prompt: turn.prompt, key: this.#think(sitting, turn) };
    });
    if (!thinking) return;
    const { prompt } = thinking;
    const key = await thinking.key;
    if (this.#isStopped) return;
    await this.#table.change((sitting) => {
      // An undo, a rewind or a reload makes every prompt anew, so a stale answer finds its own gone.
      const isWanted = sitting.botTurns.some((turn) => turn.prompt === prompt);
      return isWanted ? () => sitting.answerForBot(prompt.seat, key) : undefined;
    });
    this.#isWanted = true;
  }

  #think({ match }: Sitting, { bot, prompt }: BotTurn): Promise<string> {
    const { bots, chance } = this.#driving;
    const { seat } = prompt;
    const seed = chance.botSeed(match.record, seat);
    return bots
      .think({ ...situationOf(match, seat), bot, seed })
      .catch((fault: unknown) => this.#guess(prompt, seed, fault));
  }

  #guess(prompt: Prompt, seed: number, fault: unknown): string {
    if (!this.#isStopped) {
      reportFault(`a bot thought about "${prompt.question.id}" at table ${this.#table.id}`, fault);
      this.#tell("A bot failed to decide, so it chose at random. The server's output has the details.");
    }
    return pickOne(stream(seed, "guess"), keysOf(prompt));
  }

  #stallOn(fault: unknown): void {
    const reason = fault instanceof Refusal ? fault.message : "The server's output has the details.";
    const trouble = `A bot's move could not be played, and will be tried again. ${reason}`;
    if (trouble !== this.#stall?.trouble) reportFault(`a bot moved at table ${this.#table.id}`, fault);
    this.#stall = { trouble, retry: setTimeout(() => this.wake(), this.#driving.retryMs) };
    this.#tell(trouble);
  }
}
