/** The moments at which any player may answer with a card. */
import { offerToAll } from "../../../engine/offer.ts";
import type { Procedure, QuestionSpec } from "../../../engine/procedure.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Moment } from "../files/twist-file.ts";
import { victimName } from "../model/map.ts";
import { isAlive, isPlaying, nameOf } from "../model/monsters.ts";
import { clockwiseFrom, type Monster, type Table, type Victim } from "../model/state.ts";
import { cardsFor, keyOfPlay, mayHold, type Occasion, type Play, playTwist, showPlay } from "./twists.ts";

export interface Trigger extends Occasion {
  figure: Monster;
  /** The name of the card that was last played on it. */
  answeredWith?: string;
}

export interface Taking extends Trigger {
  deed: "slaying" | "rescue";
  victim: Victim;
}

/** How an attack roll stands. */
export interface Rolling extends Trigger {
  dice: number[];
  needed: number;
  /** The targets that it hits. */
  struck: Monster[];
  succeeded: boolean;
  failed: boolean;
}

export interface MomentQuestion<About> extends QuestionSpec<Table, Play | "pass", About> {
  /** Offers the moment until everyone has had their chance, or its cause is gone. */
  offer(table: Table, about: About): Procedure;
}

interface MomentSpec<About> {
  id: string;
  situation(table: Table, about: About): string;
  /** The kind of card that this seat could play, if any. */
  momentFor(about: About, isOwn: boolean): Moment | undefined;
  couldHelp(about: About, seat: Seat): boolean;
  /** The moment follows a roll of this seat's that has failed. */
  hasFailed?(about: About, seat: Seat): boolean;
}

function momentQuestion<About extends Trigger>({
  id,
  situation,
  momentFor,
  couldHelp,
  hasFailed,
}: MomentSpec<About>): MomentQuestion<About> {
  const made: MomentQuestion<About> = {
    id,
    key: (option) => (option === "pass" ? option : keyOfPlay(option)),
    text: () => "Play a plot twist?",
    detail: (table, about) =>
      `${about.answeredWith ? `After ${about.answeredWith}: ` : ""}${situation(table, about)}`,
    show: (table, option) =>
      option === "pass" ? { label: "Pass", kind: "decline" } : showPlay(table, { twist: option.twist }),
    subject: ({ figure }) => figure.id,
    secret: true,
    interruption: {
      id,
      unasked: () => "pass",
      couldHelp: (_table, about, seat) => couldHelp(about, seat),
      reroll: (options, about, seat) =>
        hasFailed?.(about, seat)
          ? options.find((play) => play !== "pass" && play.twist.does.reroll)
          : undefined,
    },
    *offer(table, about) {
      const { state } = table;
      const { figure } = about;
      let asked: Array<{ seat: Seat; options: Array<Play | "pass"> }> = [];
      for (const seat of clockwiseFrom(table, state.active + 1)) {
        const moment = momentFor(about, seat === figure.side && !figure.insane);
        if (!moment || !mayHold(table, seat, moment) || !isPlaying(table, seat)) continue;
        const options = cardsFor(table, seat, moment).map((twist): Play | "pass" => ({ twist, figure }));
        options.push("pass");
        asked.push({ seat, options });
      }
      while (isAlive(figure) && !about.stopped && !state.outcome) {
        const taker = yield* offerToAll(made, asked, about);
        if (!taker || taker.option === "pass") return;
        yield* playTwist(table, taker.seat, taker.option, about);
        about.answeredWith = taker.option.twist.name;
        asked = asked.slice(asked.findIndex(({ seat }) => seat === taker.seat) + 1);
      }
    },
  };
  return made;
}

export const victimMoment = momentQuestion<Taking>({
  id: "victim-twist",
  situation: (table, { figure, deed, victim }) =>
    `${nameOf(table, figure)} is about to ${deed === "rescue" ? deed : "slay"} the ${victimName(table, victim)}`,
  momentFor: ({ deed }, isOwn) => `${isOwn ? "own" : "opponent"}-${deed}`,
  couldHelp: () => true,
});

export const rollMoment = momentQuestion<Rolling>({
  id: "roll-twist",
  situation: (table, { figure, dice, needed, succeeded }) =>
    `${nameOf(table, figure)} ${succeeded ? "hits" : "misses"} with ${dice.join(" + ")}, needing ${needed}`,
  momentFor: () => "attack-roll",
  couldHelp: ({ figure, failed, struck }, seat) =>
    (failed && seat === figure.side) || struck.some(({ side }) => side === seat),
  hasFailed: ({ figure, succeeded }, seat) => !succeeded && seat === figure.side,
});

export const moveMoment = momentQuestion<Trigger>({
  id: "move-twist",
  situation: (table, { figure }) => `${nameOf(table, figure)} has moved`,
  momentFor: (_about, isOwn) => (isOwn ? undefined : "opponent-move"),
  // Asking after every move would nag, so these cards are armed unless a player chooses always to be asked.
  couldHelp: () => false,
});

export const INTERRUPTIONS = [
  { id: victimMoment.id, name: "Plot twists when a victim is taken" },
  { id: rollMoment.id, name: "Plot twists on an attack roll" },
  { id: moveMoment.id, name: "Plot twists after an opponent's move" },
];
