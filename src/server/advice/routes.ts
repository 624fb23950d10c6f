import type { FastifyInstance } from "fastify";
import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import type { Seat } from "../../engine/table.ts";
import { readData } from "../../formats/reading/read.ts";
import { FOR_ANYONE } from "../http/access.ts";
import { count, keys, name } from "../requests.ts";
import type { TableRequest } from "../sitting/party.ts";
import type { Tables } from "../tables/tables.ts";
import { isQuick, type Question } from "../threads/advice-task.ts";
import type { BotPool } from "../threads/bot-pool.ts";
import { situationOf } from "../threads/bot-task.ts";
import type { HintRequest } from "./protocol.ts";
import { SeatQueues } from "./seat-queues.ts";

const hintRequest: z.ZodType<HintRequest> = z.strictObject({ seat: count });

const oddsRequest = z
  .strictObject({
    seat: count,
    keys: keys.min(1).optional(),
    trial: name.optional(),
    closer: z.boolean().default(false),
  })
  .refine(
    ({ keys, trial }) => (keys === undefined) !== (trial === undefined),
    "Give either keys or a trial.",
  );

/** Like a preview, they are open to whoever may look through that seat's eyes. */
export function addAdviceRoutes(
  app: FastifyInstance,
  { tables, bots }: { tables: Tables; bots: BotPool },
): void {
  const queues = new SeatQueues();

  async function advise(request: TableRequest, seat: Seat, question: Question): Promise<unknown> {
    const { id } = request.params;
    const situation = await tables.readAs(request, seat, (sitting) => {
      const isTrial = question.kind === "odds" && "trial" in question.asked;
      if (!isTrial && !sitting.promptFor(seat))
        throw new InputError(`Seat ${seat} has nothing to decide just now.`);
      return situationOf(sitting.match, seat);
    });
    const advice = await queues.inTurn(
      `${id} ${seat} ${isQuick(question)}`,
      () => !request.socket.destroyed,
      () => bots.advise({ ...situation, ...question }),
    );
    if ("refused" in advice) throw new InputError(advice.refused);
    return advice.given;
  }

  app.post("/api/tables/:id/odds", FOR_ANYONE, (request: TableRequest) => {
    const { seat, keys = [], trial, closer } = readData(request.body, oddsRequest);
    return advise(request, seat, { kind: "odds", asked: trial === undefined ? { keys } : { trial }, closer });
  });

  app.post("/api/tables/:id/hint", FOR_ANYONE, (request: TableRequest) =>
    advise(request, readData(request.body, hintRequest).seat, { kind: "hint" }),
  );
}
