import {
  type Loss,
  labelled,
  type OddsGuide,
  type Story,
  totalLosses,
  weightOf,
} from "../../engine/contract/odds-guide.ts";
import { must } from "../../engine/errors.ts";
import { counted } from "../../engine/sentence.ts";
import { exploded } from "./base/explosions.ts";
import { damaged } from "./base/harm.ts";
import { attacked, threw } from "./base/to-hit.ts";
import type { Table, Unit } from "./model/state.ts";
import { groupName, isMinifig, nameOf } from "./model/units.ts";

function unitOf({ state }: Table, id: string): Unit {
  return must(
    state.units.find((unit) => unit.id === id),
    `unit ${id}`,
  );
}

/** The members of a squad are counted and not named, or no two runs of a volley would read the same. */
function lossesInWords(table: Table, losses: readonly Loss[]): string[] {
  const phrases = new Map<string, number>();
  for (const { piece, amount, isFatal } of losses) {
    const unit = unitOf(table, piece);
    const points = isMinifig(table, unit) ? "HP" : "Size";
    const alone = isFatal ? "is out of action" : `loses ${counted(amount, points, points)}`;
    const phrase =
      unit.squad === null
        ? `${nameOf(table, unit)} ${alone}`
        : `of ${groupName(table, unit)} ${isFatal ? "out of action" : "wounded"}`;
    phrases.set(phrase, (phrases.get(phrase) ?? 0) + Number(unit.squad !== null));
  }
  return [...phrases].map(([phrase, count]) => (count > 0 ? `${count} ${phrase}` : phrase)).sort();
}

function lossesIn({ before, after, events }: Story<Table>): Loss[] {
  return totalLosses(
    events.filter(damaged.is).map(({ unit, lost }) => ({
      piece: unit,
      amount: lost,
      isFatal: unitOf(after, unit).status === "out" && unitOf(before, unit).status !== "out",
    })),
  );
}

export const odds: OddsGuide<Table> = {
  upshot(story) {
    const { before, after, events } = story;
    const attacks = events.filter(attacked.is);
    const losses = lossesIn(story);
    const [isThrown, isBlast] = [events.some(threw.is), events.some(exploded.is)];
    if (attacks.length + losses.length === 0 && !isThrown && !isBlast) return undefined;
    // With real bricks, one seat answers for whoever is attacking.
    const seat = after.state.phase === "no-board" ? after.state.active : story.seat;
    const own = losses.filter(({ piece }) => unitOf(before, piece).seat === seat);
    const theirs = losses.filter((loss) => !own.includes(loss));
    const blows = attacks.filter((blow) => blow.seat === seat);
    // A feat's blast needs no roll to hit.
    const isHit = blows.length > 0 ? blows.some(({ hit }) => hit) : isBlast && !isThrown;
    const missed = blows.length > 0 ? "Miss" : isThrown ? "Falls short" : "No blow is struck";
    const verdict = isHit ? (theirs.length > 0 ? "Hit" : "Hit, for no harm") : missed;
    return {
      label: labelled(verdict, [...lossesInWords(before, theirs), ...lossesInWords(before, own)]),
      goals: {
        "to hit": isHit,
        "to wound": theirs.length > 0,
        "to take one out": theirs.some(({ isFatal }) => isFatal),
      },
      rank: Number(isHit) + weightOf(theirs) - weightOf(own) / 1000,
    };
  },
};
