import type { Hex } from "../../../boards/hex/grid.ts";
import { judge } from "../../../engine/judgement.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { knockOut } from "../base/victory.ts";
import { armyOf, blocksIn, blocksOf, kindOf, realmOf, seatsInPlay } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { hexName, placeName } from "../model/land.ts";
import { afterAction, afterDeploying } from "../model/points.ts";
import type { Block, War } from "../model/state.ts";
import { houseRule } from "./section.ts";

const ID = "capital";

type Candidate = { castle: Block; at: string } | "none";

const nameCapital = question<War, Candidate>({
  id: "name-capital",
  secret: true,
  setUp: true,
  key: (option) => (option === "none" ? option : option.at),
  text: () => "Name your Capital, if you want one",
  detail: () => "Everyone will know where it is. If an opponent takes it, you lose.",
  show: (war, option) =>
    option === "none"
      ? { label: "No Capital" }
      : { label: `Name ${placeName(war, option.castle.hex)}`, place: option.at, kind: "choice", rule: ID },
  whyNot: () => ({ "*": "A Capital must be a city with a B4 castle." }),
});

/** Only a strong castle is worth the risk. */
export const nameCapitalJudge = judge(
  nameCapital,
  () => (option) => (option === "none" ? 2.5 : option.castle.steps),
);

const namesCapital = openEvent<{ hex: string }>(
  "names-capital",
  ({ seat, hex, rule }, tell) => say`${tell.place(hex)} is the ${tell.rule(rule)} of ${tell.army(seat)}.`,
);

const capitalFalls = openEvent<{ hex: string }>(
  "capital-falls",
  ({ seat, hex, rule }, tell) => say`${tell.army(seat)} lose ${tell.place(hex)}, their ${tell.rule(rule)}.`,
);

export const capital = houseRule({
  id: ID,
  name: "Capital",
  summary:
    "At set-up a player may name a city with a B4 castle as their Capital. A player whose Capital is taken loses.",
  rulings: [
    "It is taken once only enemy blocks are in the hex. Passing through it while it is empty is not enough, nor is treasure.",
    "With 3 or more players, the loser's blocks leave the map and play goes on.",
    "Everyone knows where a Capital is. A scenario may name them in advance.",
  ],
  hooks: () => [
    afterDeploying.on("always", (war, { player }) => proclaim(war, player)),
    afterAction.on("always", topple),
  ],
});

export function capitalOf(war: War, seat: Seat): Hex | undefined {
  return realmOf(war, seat).marks[ID];
}

function* proclaim(war: War, seat: Seat): Procedure {
  const castles = blocksOf(war, seat).filter((block) => {
    const { role, rating } = kindOf(war, block);
    return role === "castle" && rating === "B4" && war.content.board.cityAt[block.hex];
  });
  const candidates = castles
    .filter(({ hex }, at) => castles.findIndex((other) => other.hex === hex) === at)
    .map((castle) => ({ castle, at: hexName(war, castle.hex) }));
  if (capitalOf(war, seat) === undefined && candidates.length > 0) {
    const choice = yield* nameCapital.ask(seat, [...candidates, "none"], null);
    if (choice !== "none") realmOf(war, seat).marks[ID] = choice.castle.hex;
  }
  const hex = capitalOf(war, seat);
  if (hex === undefined) return;
  const castle = castles.find((block) => block.hex === hex);
  if (castle) castle.remembered = true;
  namesCapital.emit(war, ID, seat, { hex: hexName(war, hex) });
}

function topple(war: War): void {
  const fallen: Array<{ seat: Seat; hex: Hex }> = [];
  for (const seat of seatsInPlay(war)) {
    const hex = capitalOf(war, seat);
    if (hex === undefined) continue;
    const holders = blocksIn(war, hex).filter((block) => !kindOf(war, block).isTreasure);
    if (holders.length > 0 && holders.every(({ owner }) => owner !== seat)) fallen.push({ seat, hex });
  }
  if (fallen.length === 0) return;
  for (const { seat, hex } of fallen) capitalFalls.emit(war, ID, seat, { hex: hexName(war, hex) });
  const seats = fallen.map(({ seat }) => seat);
  knockOut(
    war,
    ID,
    seats,
    `The Capital of ${listed(seats.map((seat) => armyOf(war, seat).name))} has fallen.`,
  );
}
