/** The JSON that passes between the server and the web app. Errors are `ApiError`, with a 4xx or 5xx status. */
import type { Operation } from "fast-json-patch";
import type { BotId } from "../bots/bots.ts";
import type { Setup } from "../engine/contract/game.ts";
import type { Orders } from "../engine/contract/standing-orders.ts";
import type { PromptView } from "../engine/play/prompt-view.ts";
import type { LogLine } from "../engine/record/chronicle.ts";
import type { Luck } from "../engine/record/history.ts";
import type { RuleChange, RuleChoices } from "../engine/rule-choices.ts";
import type { Sentence } from "../engine/sentence.ts";
import type { Outcome, Seat, Viewer } from "../engine/table.ts";

export interface ApiError {
  error: string;
}

/** GET /api/session. A server `isPrivate` if only its own computer can reach it. */
export type Caller =
  { role: "host"; isPrivate?: true } | { role: "member"; id: string; name: string } | { role: "visitor" };

export interface FileSent {
  name: string;
  base64: string;
}

/** GET /api/games gives a GameSummary for each game, and GET /api/games/:game its GameDetails. */
export type { GameDetails, GameSummary } from "../formats/catalogue.ts";

/** A person at the screen of whoever is asking, a person elsewhere, or a bot. */
export type Player = "here" | "invited" | BotId;

/** POST /api/tables gives `{ id }`. Left out: the first scenario, its own rules, and a person against bots. */
export interface NewTable {
  game: string;
  scenario?: string;
  /** For each seat, a force's id, or null to keep the scenario's. */
  forces?: Array<string | null>;
  players?: Player[];
  /** Raises the most that a force may cost to this. */
  budget?: number;
  /** The id of a map to play on, in place of the scenario's own. */
  map?: string;
  ruleSet?: string;
  changes?: RuleChange[];
  /** People type in the faces of real dice; bots' dice are still rolled for them. */
  ownDice?: boolean;
  /** The game waits until every invited seat is taken, and those who join choose their forces. */
  lobby?: boolean;
}

/** GET /api/tables gives one for each stored game, latest first. DELETE /api/tables/:id removes one. */
export interface TableSummary {
  id: string;
  game: string;
  scenario: string;
  seats: SeatInfo[];
  round: number;
  outcome: Outcome | null;
  /** It is waiting for whoever asked: to play, or to answer a request. */
  isYourTurn: boolean;
  /** ISO 8601. */
  updatedAt: string;
}

export interface SeatInfo {
  /** Its force's name. */
  name: string;
  player: Player;
  /** The name that an invited player gave. */
  person?: string;
  /** An invited seat that nobody has joined. */
  isEmpty?: true;
  /** A bot is playing for its person. */
  hasStandIn?: true;
  hasResigned?: true;
}

export type Asking = "always" | "when-it-helps" | "never";

/** How far a screen has got in the log. Each is a `log.cursor` that it was sent. */
export interface Bookmark {
  /** It holds the set-up, and the lines up to here. */
  cursor?: string;
  /** It holds nothing, but its player has watched up to here. */
  seen?: string;
}

/** GET /api/tables/:id/log?seat=&before= gives the page of lines that ends just before that one. */
export interface LogPage {
  /** The number of the first line. */
  from: number;
  lines: LogLine[];
}

/** Something that a player asks of the people at other screens. */
export interface RequestView {
  number: number;
  seat: Seat;
  /** It follows "asks to". */
  wish: string;
  /** The line of the log that it goes back to, or the lines that it would add. */
  lines: Sentence[];
  waitingFor: Seat[];
}

/**
 * GET /api/tables/:id?seat=&cursor=&seen=
 * Without `seat`, a spectator's. Here and below, a link's token goes in the header `x-table-token`.
 */
export interface Snapshot {
  id: string;
  game: string;
  viewer: Viewer;
  seats: SeatInfo[];
  isHost: boolean;
  /** The empty seats that this link may join. */
  mayClaim: Seat[];
  /** For the host: who has been issued a link. */
  links: LinkHolder[];
  /** False while it waits for people to join and choose their forces. */
  hasBegun: boolean;
  canDownload: boolean;
  /** The id of the table that follows this one, where the same links work. */
  rematch: string | null;
  /** People sharing a screen must pass it between turns. */
  hasSecrets: boolean;
  ownDice: boolean;
  /** The id of the campaign that it was started from. */
  campaign: string | null;
  /** Sent only to a request without a `cursor`. */
  setup?: Setup;
  rules: RuleChoices;
  round: number;
  view: unknown;
  /**
   * The lines after the request's `cursor`. If they cannot follow on from it, the latest lines instead, with
   * `unseen`: the first that is to be played back.
   */
  log: LogPage & { cursor: string; unseen?: number };
  /** The seats whose answer or dice the game is waiting for. */
  waitingFor: Seat[];
  /** The viewer's own prompt, looked one level ahead. */
  prompt: PromptView | null;
  /** Dice that the viewer must roll and type in. */
  roll: { purpose: string; count: number; sides: number } | null;
  /** Goes with an answer or a roll, so that a repeated or stale one is refused with status 409. */
  ticket: string;
  canUndo: boolean;
  undoNeedsAgreement: boolean;
  request: RequestView | null;
  /** Referee edits and rule changes are possible now. */
  betweenActions: boolean;
  /** The viewer's setting for each of the game's interruptions. */
  asking: Record<string, Asking>;
  /** The option keys that the viewer has armed. */
  armed: string[];
  /** The viewer's standing orders. */
  orders: Orders | null;
  /** What standing orders are for, such as a battle, is under way. */
  isOccasionForOrders: boolean;
  /** An interruption that is open to the seats in `waitingFor` all at once, in words that anyone may read. */
  moment: { text: string; detail?: string; subject?: string } | null;
  /**
   * Where people share a screen and there are secrets: the one whose prompt or roll hides nothing, so that the
   * others need not look away. A spectator's snapshot then has that `prompt` or `roll`.
   */
  inSight: Seat | null;
  outcome: Outcome | null;
  /** Each seat's dice, once the game is over. */
  luck: Luck[] | null;
  /** Something the players should be told that is not part of the game, such as a bot's failure. */
  trouble: string | null;
}

/** With a spectator's ticket, it is made for the seat that is `inSight`. */
export type Move =
  | { type: "answer"; ticket: string; keys: string[] }
  | { type: "roll"; ticket: string; faces: number[] }
  /** "Do it for me": the greedy bot answers this set-up prompt and the like ones after it, or all of set-up. */
  | { type: "delegate"; ticket: string; all: boolean };

/** Where people play elsewhere, the first five and turning own dice on may become a `request` to them. */
export type SeatCommand =
  | { type: "undo" }
  | { type: "rewind"; line: number }
  | { type: "edit"; edit: unknown }
  | { type: "change-rules"; changes: RuleChange[] }
  | { type: "end-now" }
  | { type: "set-own-dice"; ownDice: boolean }
  | { type: "set-asking"; interruption: string; asking: Asking }
  /** An armed option is taken for its player, in place of declining, when an interruption goes by unanswered. */
  | { type: "arm"; keys: string[] }
  | { type: "set-orders"; orders: Orders | null }
  | { type: "resign" };

/** A snapshot without its costly parts, which is enough to tell whether the viewer has any news. */
export type Outline = Omit<Snapshot, "setup" | "log" | "prompt">;

export interface SnapshotChanges extends Pick<Snapshot, "prompt"> {
  /** Each line's `board` leads from the view before it to its own, as a JSON Patch of `{ view }`. */
  log: Omit<Snapshot["log"], "lines"> & { lines: Array<Omit<LogLine, "view"> & { board: Operation[] }> };
  /** Leads from the last snapshot's outline, with the last of those views, to this one's. */
  outline: Operation[];
}

export type Command =
  | Move
  | SeatCommand
  /** Lets the open `moment` go by for every person at this screen who has yet to answer it. */
  | { type: "carry-on"; ticket: string }
  | { type: "say"; text: string }
  | { type: "reply"; request: number; accepts: boolean }
  | { type: "hand-over"; seat: Seat }
  | { type: "take-back"; seat: Seat };

/** POST /api/tables/:id/commands gives a Snapshot, once what the command did has been stored. */
export interface CommandRequest {
  seat: Viewer;
  cursor?: string;
  command: Command;
}

/** What is sent to the WebSocket at /api/tables/:id/socket. */
export type ClientMessage =
  /** Comes first, and again to look through other eyes. */
  | ({ type: "watch"; token?: string; seat: Viewer } & Bookmark)
  | { type: "command"; id: number; command: Command }
  | { type: "ping" };

export type ServerMessage =
  /** On watching, and whenever the log cannot follow on from the last. */
  | { type: "snapshot"; snapshot: Snapshot }
  /** Whenever else something changes that this viewer can see. */
  | ({ type: "changes" } & SnapshotChanges)
  /** On watching, all that are kept; after that, the new ones. */
  | { type: "chat"; remarks: Remark[] }
  | { type: "presence"; presence: Presence }
  /** The command is stored, and the snapshot that shows it has been sent. */
  | { type: "done"; id: number }
  | ({ type: "refused"; id: number | null; status: number } & ApiError)
  /** The table cannot be watched, and the socket closes. */
  | ({ type: "dismissed"; status: number } & ApiError)
  | { type: "pong" };

export interface Remark {
  number: number;
  /** ISO 8601. */
  at: string;
  /** Null for the host. */
  seat: Viewer;
  text: string;
  /** It tells what they did, and follows their name. */
  isNotice?: true;
}

export interface Presence {
  /** The seats whose people have the table open. */
  present: Seat[];
  spectators: number;
  /** Other people's seats that this screen may hand to a bot. */
  replaceable: Seat[];
}

/** A club link watches as a spectators' does, and may also join any invited seat that has never had a player. */
export type LinkHolder = Seat | "spectators" | "club";

/** POST /api/tables/:id/links takes `{ holder }`, and replaces any link that they had. */
export interface IssuedLink {
  /** The link is /tables/ID#TOKEN. */
  token: string;
}

/** POST /api/tables/:id/join gives the IssuedLink of the player's own, and an invitation stops working. */
export interface JoinRequest {
  seat: Seat;
  person: string;
  /** A force's id, while the game has not begun. */
  force?: string;
}

/** POST /api/seats takes a list of these, and gives a TableSummary for each that still works. */
export interface HeldLink extends IssuedLink {
  id: string;
}

/** POST /api/tables/:id/preview gives the PromptView after the draft's answers, and changes nothing. */
export interface PreviewRequest {
  seat: Seat;
  draft: string[];
}

/** GET /api/tables/:id/lines/:line?seat= */
export interface PastView {
  view: unknown;
}

// POST /api/tables/:id/begin stops waiting for people to join, and bots stand in for them.
// POST /api/tables/:id/rematch gives `{ id }` of a new table set up the same way.
// GET /api/tables/:id/download gives the saved game as a file.
