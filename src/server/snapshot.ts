/** All that a viewer is sent. Every byte, hashes included, is made from what that viewer may know. */

import { createHash } from "node:crypto";
import { InputError } from "../engine/errors.ts";
import { hasPrivateKnowledge } from "../engine/game.ts";
import { luckOf, stateAfter } from "../engine/history.ts";
import { previewPrompt } from "../engine/prompt-view.ts";
import { keysOf } from "../engine/question.ts";
import type { Outcome, Seat, Viewer } from "../engine/table.ts";
import type { SeatInfo, Snapshot, TableSummary } from "./protocol.ts";
import { askingOf } from "./seating.ts";
import type { Sitting } from "./sitting.ts";

export interface Outlook {
  id: string;
  viewer: Viewer;
  trouble: string | null;
}

export function snapshotOf(sitting: Sitting, outlook: Outlook, cursor: string | undefined): Snapshot {
  const { viewer } = outlook;
  const { game, position, record } = sitting.match;
  const outline = outlineOf(sitting, outlook);
  const chronicle = sitting.chronicle(viewer);
  const prompt = sitting.promptFor(actorFor(sitting, viewer));
  return {
    ...outline,
    version: digest(outline),
    ...(cursor === undefined && { setup: game.secrets?.setup(record.setup, viewer) ?? record.setup }),
    log: { ...chronicle.since(cursor), cursor: chronicle.cursor },
    prompt: (prompt && previewPrompt(position, prompt.seat)) ?? null,
  };
}

/** A snapshot's version, without the cost of looking ahead through its prompt. */
export function versionOf(sitting: Sitting, outlook: Outlook): string {
  return digest(outlineOf(sitting, outlook));
}

/** Stands for the viewer's situation: their own moves so far, their log, their board and what they are asked. */
export function ticketOf(sitting: Sitting, viewer: Viewer): string {
  const prompt = sitting.promptFor(actorFor(sitting, viewer));
  return digest([
    viewer === null ? null : sitting.chair(viewer).moves,
    sitting.chronicle(viewer).cursor,
    sitting.match.position.viewFor(viewer),
    prompt && [prompt.question.id, prompt.question.subject?.(prompt.about), keysOf(prompt)],
    sitting.rollFor(actorFor(sitting, viewer)),
    momentOf(sitting),
  ]);
}

/** Whose prompt or roll a viewer is shown. */
function actorFor(sitting: Sitting, viewer: Viewer): Viewer {
  return viewer ?? sitting.seatInSight;
}

function momentOf({ match: { position } }: Sitting): Snapshot["moment"] {
  const { request, table } = position;
  const prompt = request?.kind === "offer" ? request.prompts[0] : undefined;
  if (!prompt) return null;
  const { question, about, seat } = prompt;
  return {
    text: question.text(table, about, seat),
    detail: question.detail?.(table, about, seat),
    subject: question.subject?.(about),
  };
}

export function entriesThrough(sitting: Sitting, viewer: Viewer, line: number): number {
  const entries = sitting.chronicle(viewer).entriesThrough(line);
  if (entries === undefined) throw new InputError(`The log has no line ${line}.`);
  return entries;
}

export function viewAtLine(sitting: Sitting, viewer: Viewer, line: number): unknown {
  const { game, content, record } = sitting.match;
  return game.view(content, stateAfter(record, entriesThrough(sitting, viewer, line)), viewer);
}

export function summaryOf(sitting: Sitting): Omit<TableSummary, "id" | "updatedAt"> {
  const { game, record, position } = sitting.match;
  return {
    game: game.id,
    scenario: record.setup.name,
    seats: seatsOf(sitting),
    round: position.table.state.round,
    outcome: outcomeOf(sitting),
  };
}

function outlineOf(
  sitting: Sitting,
  { id, viewer, trouble }: Outlook,
): Omit<Snapshot, "version" | "setup" | "log" | "prompt"> {
  sitting.admit(viewer);
  const { match, seating } = sitting;
  const { game, position, record } = match;
  const chair = viewer === null ? undefined : sitting.chair(viewer);
  const roll = sitting.rollFor(actorFor(sitting, viewer));
  return {
    id,
    game: game.id,
    viewer,
    seats: seatsOf(sitting),
    hasSecrets: hasPrivateKnowledge(game),
    ownDice: seating.ownDice,
    campaign: seating.campaign,
    rules: record.checkpoint.rules,
    round: position.table.state.round,
    view: position.viewFor(viewer),
    waitingFor:
      position.request?.kind === "roll" ? [position.request.seat] : position.prompts.map(({ seat }) => seat),
    roll: roll ? { purpose: roll.purpose, count: roll.count, sides: roll.sides } : null,
    ticket: ticketOf(sitting, viewer),
    canUndo: viewer !== null && match.canUndo(seatsUndoneBy(sitting, viewer)),
    betweenActions: mayIntervene(sitting, viewer),
    asking: Object.fromEntries(game.interruptions.map(({ id }) => [id, askingOf(chair, id)])),
    armed: chair?.armed ?? [],
    moment: momentOf(sitting),
    inSight: sitting.seatInSight,
    outcome: outcomeOf(sitting),
    luck: position.isOver ? seating.chairs.map((_, seat) => luckOf(record, seat)) : null,
    trouble,
  };
}

/** Whose last move this seat's undo may take back. */
export function seatsUndoneBy({ match, seating }: Sitting, viewer: Seat): Seat[] {
  const people = seating.chairs.flatMap(({ player }, seat) => (player === "here" ? seat : []));
  if (!people.includes(viewer)) return [];
  return hasPrivateKnowledge(match.game) ? [viewer] : people;
}

/** Where there are secrets, whether another seat has begun to answer is one of them. */
export function mayIntervene(sitting: Sitting, viewer: Viewer): boolean {
  const { match } = sitting;
  if (!hasPrivateKnowledge(match.game)) return match.isBetweenActions;
  const { request } = match.position;
  return request !== undefined && "seat" in request && request.seat === viewer && match.isBetweenActions;
}

function seatsOf(sitting: Sitting): SeatInfo[] {
  const { game, record } = sitting.match;
  const { seats } = game.secrets?.setup(record.setup, null) ?? record.setup;
  return seats.map(({ force }, seat) => ({ name: force.name, player: sitting.chair(seat).player }));
}

function outcomeOf({ match: { position } }: Sitting): Outcome | null {
  return position.isOver ? position.table.state.outcome : null;
}

function digest(data: unknown): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("base64url").slice(0, 16);
}
