/** All that a viewer is sent of the game. Every byte, hashes included, is made from what that viewer may know. */

import { hash } from "node:crypto";
import { hasPrivateKnowledge } from "../../engine/contract/game.ts";
import { InputError } from "../../engine/errors.ts";
import { copyData } from "../../engine/plain-data.ts";
import { previewPrompt } from "../../engine/play/prompt-view.ts";
import { keysOf } from "../../engine/question.ts";
import type { Chronicle } from "../../engine/record/chronicle.ts";
import { luckOf, stateAfter } from "../../engine/record/history.ts";
import type { Viewer } from "../../engine/table.ts";
import type { Bookmark, LinkHolder, LogPage, Outline, SeatInfo, Snapshot } from "../protocol.ts";
import { outcomeOf, seatsOf } from "./listing.ts";
import type { Eyes, Party } from "./party.ts";
import { requestFor } from "./proposals.ts";
import { askingOf, seatsWhere } from "./seating.ts";
import type { Sitting } from "./sitting.ts";
import { undoFor } from "./undo.ts";

export interface Outlook extends Eyes {
  id: string;
  trouble: string | null;
}

/** How many lines a log opens with, and how many more come at a time. */
const PAGE_LINES = 80;
/** The most lines that are played back to someone who missed them. */
const MOST_MISSED_LINES = 150;

export function snapshotOf(
  sitting: Sitting,
  outlook: Outlook,
  bookmark: Bookmark,
  outline = outlineOf(sitting, outlook),
): Snapshot {
  const { viewer } = outlook;
  const { game, position, record } = sitting.match;
  const prompt = sitting.promptFor(actorFor(sitting, outlook));
  return {
    ...outline,
    ...(bookmark.cursor === undefined && {
      setup: game.secrets?.setup(record.setup, viewer) ?? record.setup,
    }),
    log: logOf(sitting.chronicle(viewer), bookmark),
    prompt: (prompt && previewPrompt(position, prompt.seat)) ?? null,
  };
}

/** Boards are most of a log's weight, so only lines that are to be played back have one, and the line before. */
function logOf(chronicle: Chronicle, { cursor, seen = cursor }: Bookmark): Snapshot["log"] {
  const { length } = chronicle;
  const unseen = Math.max(chronicle.linesAt(seen) ?? length, length - MOST_MISSED_LINES);
  if (chronicle.linesAt(cursor) === unseen)
    return { from: unseen, lines: chronicle.slice(unseen), cursor: chronicle.cursor };
  const last = Math.max(0, unseen - 1);
  const { from, lines } = pageBefore(chronicle, last);
  return { from, lines: [...lines, ...chronicle.slice(last)], cursor: chronicle.cursor, unseen };
}

export function pageBefore(chronicle: Chronicle, line: number): LogPage {
  const from = Math.max(0, line - PAGE_LINES);
  return { from, lines: chronicle.words(from, line) };
}

/** Stands for the viewer's situation: their own moves so far, their log and what they are asked. */
export function ticketOf(sitting: Sitting, eyes: Eyes): string {
  const { viewer } = eyes;
  const prompt = sitting.promptFor(actorFor(sitting, eyes));
  return digest([
    // A move made in everyone's sight may show only on the board, and a seat's count of moves is its secret.
    viewer === null ? eyes.party.isHost && viewOf(sitting, null) : sitting.chair(viewer).moves,
    sitting.chronicle(viewer).cursor,
    prompt && [prompt.question.id, prompt.question.subject?.(prompt.about), keysOf(prompt)],
    sitting.rollFor(actorFor(sitting, eyes)),
    momentOf(sitting),
  ]);
}

/** Later moves leave it as it is. A secret plan is on a table of its own, which the log knows nothing of. */
function viewOf(sitting: Sitting, viewer: Viewer): unknown {
  const { position } = sitting.match;
  const isPlanning = position.tableFor(viewer) !== position.table;
  return isPlanning ? copyData(position.viewFor(viewer)) : sitting.chronicle(viewer).view;
}

/** Whose prompt or roll a viewer is shown. */
export function actorFor(sitting: Sitting, { party, viewer }: Eyes): Viewer {
  return viewer ?? (party.isHost ? sitting.seatInSight : null);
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

export function outlineOf(sitting: Sitting, outlook: Outlook): Outline {
  const { id, party, viewer, trouble } = outlook;
  const { match, seating } = sitting;
  const { game, position, record } = match;
  const chair = viewer === null ? undefined : sitting.chair(viewer);
  const roll = sitting.rollFor(actorFor(sitting, outlook));
  const undo = viewer === null ? undefined : undoFor(sitting, viewer);
  return {
    id,
    game: game.id,
    viewer,
    seats: seatsSeenBy(party, seatsOf(sitting)),
    isHost: party.isHost,
    mayClaim: party.mayClaim,
    links: party.isHost ? linkHoldersAt(sitting) : [],
    hasBegun: seating.lobby === null,
    hasSecrets: hasPrivateKnowledge(game),
    canDownload: canDownload(sitting),
    ownDice: seating.ownDice,
    campaign: seating.campaign,
    rematch: seating.rematch,
    rules: record.checkpoint.rules,
    round: position.table.state.round,
    view: viewOf(sitting, viewer),
    waitingFor:
      position.request?.kind === "roll" ? [position.request.seat] : position.prompts.map(({ seat }) => seat),
    roll: roll ? { purpose: roll.purpose, count: roll.count, sides: roll.sides } : null,
    ticket: ticketOf(sitting, outlook),
    canUndo: undo !== undefined,
    undoNeedsAgreement: undo?.needsAgreement ?? false,
    betweenActions: mayIntervene(sitting, viewer),
    request: requestFor(sitting, viewer),
    asking: Object.fromEntries(game.interruptions.map(({ id }) => [id, askingOf(chair, id)])),
    armed: chair?.armed ?? [],
    orders: chair?.orders ? { settings: chair.orders.settings, once: chair.orders.occasion !== null } : null,
    isOccasionForOrders: (game.standingOrders?.occasion(position.table) ?? null) !== null,
    moment: momentOf(sitting),
    inSight: party.isHost ? sitting.seatInSight : null,
    outcome: outcomeOf(sitting),
    luck: position.isOver ? seating.chairs.map((_, seat) => luckOf(record, seat)) : null,
    trouble: match.lacks ?? trouble,
  };
}

/** The saved game holds every secret, those that are kept from all the players too. */
export function canDownload({ match }: Sitting): boolean {
  return match.game.secrets === null || match.position.isOver;
}

/** Where there are secrets, whether another seat has begun to answer is one of them. */
export function mayIntervene(sitting: Sitting, viewer: Viewer): boolean {
  const { match } = sitting;
  if (!hasPrivateKnowledge(match.game)) return match.isBetweenActions;
  const { request } = match.position;
  return request !== undefined && "seat" in request && request.seat === viewer && match.isBetweenActions;
}

/** "Here" is wherever the party is. */
export function seatsSeenBy(party: Pick<Party, "seats">, seats: readonly SeatInfo[]): SeatInfo[] {
  return seats.map((info, seat) => {
    if (party.seats.includes(seat)) return { ...info, player: "here" };
    return info.player === "here" ? { ...info, player: "invited" } : info;
  });
}

function linkHoldersAt({ seating }: Sitting): LinkHolder[] {
  const groups = (["spectators", "club"] as const).filter((group) => seating.links[group] !== null);
  return [...seatsWhere(seating, ({ link }) => link !== null), ...groups];
}

function digest(data: unknown): string {
  return hash("sha256", JSON.stringify(data), "base64url").slice(0, 16);
}
