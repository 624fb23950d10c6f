import { must } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { listed, say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import type { Seat } from "../../../engine/table.ts";
import { blocksIn, realmOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { enlist, isFighter, leaderOf, sideOf, troopsOf } from "../model/fighters.ts";
import { hexName, placeName } from "../model/land.ts";
import { afterRound, battleOpens } from "../model/points.ts";
import { type Battle, type Contest, type Fighter, type Losses, SIDES, type War } from "../model/state.ts";
import { claimSpoil } from "./artifacts.ts";
import { answerCall } from "./calling.ts";
import { nextToAct, takeTurn } from "./combat-turn.ts";
import { reveal } from "./fog.ts";
import { renewLimits } from "./hexsides.ts";
import { regroupOne } from "./regroup.ts";
import { obeyOrders, underOrders } from "./retreats.ts";
import { combatRule } from "./sections.ts";
import { dismiss } from "./summoning.ts";
import { thirdArmies } from "./third-armies.ts";

const USUAL_ROUNDS = 3;

export const battles = combatRule({
  id: "battles",
  name: "Battles",
  summary:
    "Battles are fought one at a time: first those that Player 1 began, in the order they like, then Player 2's, and so on. A battle ends when one side is gone. If it lasts 3 rounds, every attacker must then retreat, with fresh hexside limits and without being fired on.",
  unconfirmed:
    "The attacker's choice of order and the 3 rounds are recalled. How the attackers withdraw is our reading.",
  settings: {
    rounds: setting.number("Rounds before the attackers withdraw", USUAL_ROUNDS, { min: 1, max: 9 }),
  },
});

export function lastRound(choices: RuleChoices): number {
  return Number(choices[battles.id]?.settings.rounds ?? USUAL_ROUNDS);
}

export const nextBattle = question<War, { contest: Contest; at: string }>({
  id: "next-battle",
  inSight: true,
  key: ({ at }) => at,
  text: () => "Choose which of your attacks to fight next",
  show: (war, { contest, at }) => ({
    label: `Fight for ${placeName(war, contest.hex)}`,
    place: at,
    kind: "battle",
  }),
});

export const battleBegins = openEvent<{ hex: string; attackers: Seat[]; defenders: Seat[] }>(
  "battle-begins",
  ({ hex, attackers, defenders, rule }, tell) =>
    say`${tell.rule(rule, "Battle")} for ${tell.place(hex)}: ${listed(attackers.map(tell.army))} against ${listed(defenders.map(tell.army))}.`,
);

export const roundBegins = openEvent<{ round: number }>(
  "round-begins",
  ({ round }) => say`Combat round ${round}.`,
);

const mustWithdraw = openEvent<object>(
  "must-withdraw",
  ({ rule }, tell) => say`The last round is over, so the attackers ${tell.rule(rule, "must withdraw")}.`,
);

export const battleEnds = openEvent<{ hex: string }>("battle-ends", ({ seat, hex }, tell) =>
  seat === null
    ? say`Nobody is left in the battle for ${tell.place(hex)}.`
    : say`${tell.army(seat)} win the battle for ${tell.place(hex)}.`,
);

/** One short stretch of the Combat phase: a battle's opening, a block's turn, a retreat, a regroup. */
export function* combatPhase(war: War): Procedure {
  const { battle } = war.state;
  if (!battle) return yield* openBattle(war);
  const ordered = underOrders(war);
  if (ordered.length > 0) return yield* obeyOrders(war, ordered);
  if (battle.calling) return yield* answerCall(war, battle, battle.calling);
  if (isDecided(battle)) return yield* aftermath(war, battle);
  if (SIDES.some((side) => troopsOf(war, side).length === 0)) return decide(war, battle);
  yield* fight(war, battle);
}

function isDecided({ stage }: Pick<Battle, "stage">): boolean {
  return stage === "parting" || stage === "regroup";
}

/** Hexes do not change hands while a spell or a forced retreat is only half done. */
export function isInMidDeed(war: War): boolean {
  const { battle } = war.state;
  return battle !== null && (battle.calling !== null || underOrders(war).length > 0);
}

/** Whose attack it is: the first attacker still in the game. */
function attackerOf(war: War, { parties }: Contest): Seat {
  const present = parties.filter(({ seat }) => !realmOf(war, seat).out);
  return must(present.find(({ side }) => side === "attack") ?? present[0], "party to a contest").seat;
}

function* openBattle(war: War): Procedure {
  const { state } = war;
  const seat = state.order.find((each) =>
    state.contests.some((contest) => attackerOf(war, contest) === each),
  );
  if (seat === undefined) {
    state.phase = "income";
    return;
  }
  const attacks = state.contests
    .filter((contest) => attackerOf(war, contest) === seat)
    .map((contest) => ({ contest, at: hexName(war, contest.hex) }));
  const { contest, at } =
    attacks.length > 1 ? yield* nextBattle.ask(seat, attacks, null) : must(attacks[0], "attack");

  const none = (): Losses => ({ hits: 0, spells: 0, retreats: 0, routs: 0 });
  const losses = { attack: none(), defence: none() };
  state.contests = state.contests.filter((other) => other !== contest);
  state.battle = { ...contest, round: 1, stage: "turns", losses, calling: null, spoils: [], winner: null };
  renewLimits(war);
  const fighters = blocksIn(war, contest.hex).map((block) =>
    enlist(block, must(sideOf(contest, block.owner), "side"), "start"),
  );

  const [defenders = [], attackers = []] = SIDES.map((side) =>
    contest.parties.filter((party) => party.side === side).map((party) => party.seat),
  );
  battleBegins.emit(war, battles.id, seat, { hex: at, attackers, defenders });
  yield* battleOpens.run(war, {});
  for (const block of fighters) block.cameFrom = null;
  reveal(
    war,
    fighters.filter(({ fight }) => !fight.reserve),
  );
}

function* fight(war: War, battle: Battle): Procedure {
  if (battle.stage === "turns") {
    const ready = nextToAct(war, battle);
    if (ready.length > 0) return yield* takeTurn(war, ready);
    const fighters = war.state.blocks.filter(isFighter);
    for (const { fight } of fighters) fight.reserve = false;
    reveal(war, fighters);
    battle.stage = "defence";
  } else if (battle.stage === "defence" || battle.stage === "attack") {
    yield* afterRound.run(war, { side: battle.stage });
    battle.stage = battle.stage === "defence" ? "attack" : "round-over";
  } else if (battle.round < lastRound(war.rules.choices)) {
    battle.round++;
    battle.stage = "turns";
    renewLimits(war);
    for (const { fight } of war.state.blocks.filter(isFighter)) fight.acted = false;
    roundBegins.emit(war, battles.id, null, { round: battle.round });
  } else {
    mustWithdraw.emit(war, battles.id, null, {});
    orderOut(war, troopsOf(war, "attack"), battles.id);
  }
}

function orderOut(war: War, blocks: readonly Fighter[], rule: string): void {
  renewLimits(war);
  reveal(war, blocks);
  for (const { fight } of blocks) fight.ordered = { rule, orElse: "eliminated" };
}

function decide(war: War, battle: Battle): void {
  const side = SIDES.find((each) => troopsOf(war, each).length > 0);
  const leader = side && leaderOf(war, side);
  for (const block of war.state.blocks.filter(isFighter))
    if (block.fight.origin === "summoned") dismiss(war, block);
  battle.winner = (side && leaderOf(war, side)) ?? leader ?? null;
  battle.stage = "parting";
  battleEnds.emit(war, battles.id, battle.winner, { hex: hexName(war, battle.hex) });
  if (side)
    orderOut(
      war,
      troopsOf(war, side).filter(({ owner }) => owner !== battle.winner),
      thirdArmies.id,
    );
}

function* aftermath(war: War, battle: Battle): Procedure {
  const { state } = war;
  const { winner } = battle;
  if (battle.stage === "parting") {
    for (const block of state.blocks) block.fight = null;
    renewLimits(war);
    battle.stage = "regroup";
  } else if (winner !== null && battle.spoils.length > 0 && !realmOf(war, winner).out) {
    yield* claimSpoil(war, battle, winner);
  } else if (winner === null || !(yield* regroupOne(war, battle.hex, winner))) {
    for (const block of state.blocks) block.moved = false;
    renewLimits(war);
    state.battle = null;
  }
}
