import { hits } from "../../../engine/dice.ts";
import { must } from "../../../engine/errors.ts";
import type { OptionDisplay, Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { MonsterFile } from "../../clix/monsters/monster-file.ts";
import type { Moment } from "../files/twist-file.ts";
import type { Twist } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { isAlive, nameOf } from "../model/monsters.ts";
import { speedValue } from "../model/points.ts";
import { type Monster, playerAt, type Scene, type Table, type Victim } from "../model/state.ts";
import { dealDamage, heal } from "./damage.ts";
import { cardRule, unconfirmed } from "./sections.ts";
import { giveTokens, removeTokens } from "./tokens.ts";
import { moveVictim } from "./victims.ts";

const RULE = "plot-twists";

/** A card that can be played now, and the monster that it would be played on. */
export interface Play {
  twist: Twist;
  figure?: Monster;
}

/** What a card may change about the thing that it is played on. */
export interface Occasion {
  victim?: Victim;
  stopped?: boolean;
  minion?: { monster: MonsterFile; maker: string };
  boost?: number;
  reroll?(): Procedure;
}

export const twistPlayed = eventKind<{ card: string; name: string; figure: string | null; reveals: true }>(
  "twist",
  ({ seat, rule, name, figure }, tell) =>
    say`${tell.side(seat)} plays ${tell.rule(rule, name)}${figure ? ` on ${tell.name(figure)}` : ""}.`,
);

const twistRolled = eventKind<{ name: string; dice: number[]; needed: number; works: boolean }>(
  "twist-roll",
  ({ name, dice, needed, works }) =>
    say`${name}: ${{ dice }} needing ${needed}. It ${works ? "works" : "fails"}.`,
);

export function twistOf({ content }: Scene, id: string): Twist {
  return must(content.twists.get(id), `card ${id}`);
}

/** The ids of the cards for a moment, unless it is a phase that has had its one card. */
function stillPlayable({ state, content }: Table, moment: Moment): readonly string[] {
  return state.turn.cardsIn.some((phase) => phase === moment) ? [] : (content.playedAt.get(moment) ?? []);
}

/** The cards in a crypt that are played at this moment. */
export function cardsFor(table: Table, seat: Seat, moment: Moment): Twist[] {
  const ids = stillPlayable(table, moment);
  const { crypt } = playerAt(table, seat);
  return ids.filter((id) => crypt.includes(id)).map((id) => twistOf(table, id));
}

/** Whether, for all that its opponents know, a crypt has a card for this moment. */
export function mayHold(table: Table, seat: Seat, moment: Moment): boolean {
  const { crypt, played } = playerAt(table, seat);
  return crypt.length > 0 && stillPlayable(table, moment).some((id) => !played.includes(id));
}

export function keyOfPlay({ twist, figure }: { twist: Twist; figure?: Monster }): string {
  return figure ? `${twist.id}:${figure.id}` : `play:${twist.id}`;
}

export function showPlay(table: Table, { twist, figure }: Play): OptionDisplay {
  return {
    label: figure ? `${twist.name} on ${nameOf(table, figure)}` : twist.name,
    kind: "card",
    data: { card: twist.id },
  };
}

function* works(table: Table, seat: Seat, { name, roll: needed }: Twist): Procedure<boolean> {
  if (needed === undefined) return true;
  const roll = yield* hits("1d6", { from: needed, to: 6 }, { by: seat, for: RULE });
  twistRolled.emit(table, RULE, seat, { name, dice: roll.dice, needed, works: roll.hits > 0 });
  return roll.hits > 0;
}

export function* playTwist(
  table: Table,
  seat: Seat,
  { twist, figure }: Play,
  occasion: Occasion = {},
): Procedure {
  const { id, name, kind, does } = twist;
  const player = playerAt(table, seat);
  player.crypt = player.crypt.filter((card) => card !== id);
  player.played.push(id);
  if (twist.when === "preview" || twist.when === "suspense") table.state.turn.cardsIn.push(twist.when);
  twistPlayed.emit(table, kind === "clock" ? "ticking-clocks" : RULE, seat, {
    card: id,
    name,
    figure: twist.when?.startsWith("own-") ? null : (figure?.id ?? null),
    reveals: true,
  });
  if (!(yield* works(table, seat, twist))) return;

  if (kind === "clock") table.state.clock = id;
  if (does.victims) table.state.turn.victimMoves += does.victims;
  if (does.speed) occasion.boost = (occasion.boost ?? 0) + does.speed;
  if (does.stop) occasion.stopped = true;
  if (does.minion) occasion.minion = { monster: does.minion, maker: id };
  if (does.flee && occasion.victim) yield* moveVictim(table, occasion.victim, seat, RULE);
  if (does.reroll && occasion.reroll) yield* occasion.reroll();
  if (!figure || !isAlive(figure)) return;
  if (does.heal) heal(table, figure, { rule: RULE, clicks: does.heal });
  if (does.clear) removeTokens(table, figure, RULE);
  if (does.tokens) giveTokens(table, figure, does.tokens, RULE);
  if (does.damage)
    dealDamage(table, { rule: RULE, target: figure, amount: does.damage, kind: "normal", by: seat });
}

export const plotTwists = cardRule({
  id: RULE,
  name: "Plot twists",
  summary:
    "Each card names the moment at which it is played, costs no action, and is used once. Some are for your own preview, suspense phase or move. Others answer a slaying, a rescue, an attack roll or an opponent's move. At any one moment each player may play one card: opponents clockwise, and the active player last. Each card resolves at once, and the moment closes if its cause is gone.",
  rulings: [
    "Everyone who might hold a card for the moment is asked at the same time, in secret. If several answer, the first in order plays; those after keep their cards and are asked again.",
    "You can arm a card beforehand. It is then played for you when its moment goes by.",
    "A move that fails to break away does not resolve.",
  ],
  unconfirmed: unconfirmed({
    recalled: "that a card names its moment and costs no action",
    ours: "the order of playing. Every card here is our own invention",
  }),
  hooks: () => [speedValue.add("always", (_table, { boost }) => boost)],
});
