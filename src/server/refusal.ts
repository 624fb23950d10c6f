import type { FastifyError } from "fastify";
import { InputError } from "../engine/errors.ts";

/** A request that cannot be met, with the HTTP status to say so and a message for the player. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function shuttingDown(): Refusal {
  return new Refusal(503, "The server is shutting down.");
}

/** What to tell the caller of anything that was thrown. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof InputError) return new Refusal(400, error.message);
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode < 500) return new Refusal(statusCode, message);
  reportFault("answering a request", error);
  return new Refusal(500, "Houserules met a fault of its own. The server's output has the details.");
}

const FULL_DISK = "the server's disk is full. Try again once the host has made room";

/** A write to the store, whose failure is put into words for the player. */
export function saving<T>(write: Promise<T>): Promise<T> {
  return write.catch((fault: Error) => {
    if (fault instanceof InputError) throw fault;
    const cause = fault.message.includes("disk is full") ? FULL_DISK : fault.message;
    throw new Refusal(503, `That could not be saved, so nothing has changed: ${cause}.`);
  });
}

/** For the host's terminal. Players never see a fault's own words, which may hold a secret. */
export function reportFault(during: string, fault: unknown): void {
  console.error(`A fault while ${during}:`, fault);
}
